package app.turnstone.check.file;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Images;
import app.turnstone.check.rule.Fix;
import app.turnstone.level.LegacySize;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.ListedTile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.terrain.LegacyTerrain;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LevelInfo;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes a Level.dat for a map that has lost it, out of what its other files show. */
final class InfoGuess {
    /** Fewer spawn points say little about a map's extent. */
    private static final int ENOUGH_POINTS = 50;

    private record Guess<T>(T value, String why) {}

    private InfoGuess() {}

    /** What a cut file still has is kept. */
    static Fix fix(Level level) {
        byte[] left =
                FileRole.unread(level.part(LevelFile.INFO)).map(Bytes::array).orElse(new byte[0]);
        boolean headed = left.length >= 1 + Long.BYTES && (left[0] == 1 || left[0] == 2);
        long creator =
                headed ? ByteBuffer.wrap(left).order(ByteOrder.LITTLE_ENDIAN).getLong(1) : 0;
        Guess<LevelSize> size = headed && left.length > 9 && left[9] >= 0 && left[9] < LevelSize.values().length
                ? new Guess<>(LevelSize.values()[left[9]], "as the file still said")
                : size(level);
        Guess<LevelType> type = type(level);
        LevelInfo info = new LevelInfo(LevelInfo.EMPTY.version(), creator, size.value, type.value);
        return new Fix(
                "Write a new Level.dat",
                false,
                "Guessed: the size " + size.value.label() + ", " + size.why + "; the type " + type.value.label() + ", "
                        + type.why + "."
                        + (creator == 0
                                ? " Lost: the creator's Steam id, so an .unlocker lets the game's editor open the map."
                                : ""),
                next -> {
                    Level written = next.withPart(Part.present(LevelFile.INFO, info));
                    return creator != 0 || next.has(LevelFile.UNLOCKER)
                            ? written
                            : written.with(LevelFile.UNLOCKER, Bytes.EMPTY);
                });
    }

    private static Guess<LevelSize> size(Level level) {
        Set<TileCoord> tiles =
                level.hierarchy().tiles().stream().map(ListedTile::coord).collect(Collectors.toSet());
        List<LevelSize> covered = Stream.of(LevelSize.values())
                .filter(size -> tiles.containsAll(TileCoord.covering(size)))
                .toList();
        Predicate<LevelSize> possible = size -> level.hasLegacyGround() || covered.isEmpty() || covered.contains(size);
        List<Vec3> points = Stream.of(SpawnKind.values())
                .flatMap(kind -> kind.points(level).stream())
                .map(SpawnPoint::position)
                .toList();
        Predicate<LevelSize> holdsPoints = size -> points.stream()
                        .filter(at -> 2 * Math.max(Math.abs(at.x()), Math.abs(at.z())) <= size.side())
                        .count()
                >= 0.9 * points.size();
        return LegacySize.of(level)
                .filter(size -> level.hasLegacyGround() || (possible.test(size) && holdsPoints.test(size)))
                .map(size -> new Guess<>(size, "which fits Terrain/Heightmap.png"))
                .or(() -> ofPictures(level)
                        .filter(possible.and(holdsPoints))
                        .map(size -> new Guess<>(size, "which fits the ground and the map's pictures")))
                // Conversion lays a ring of tiles around the level, which makes its ground look a size larger.
                .or(() -> covered.stream()
                        .filter(size -> size != LevelSize.TINY
                                && points.size() >= ENOUGH_POINTS
                                && holdsPoints.test(size)
                                && tiles.equals(Set.copyOf(LegacyTerrain.coords(size))))
                        .findFirst()
                        .map(size -> new Guess<>(size, "which fits the tiles and the spawn points")))
                .or(() -> covered.stream()
                        .reduce((smaller, larger) -> larger)
                        .map(size -> new Guess<>(size, "the largest that the tiles cover")))
                .orElseGet(() -> new Guess<>(
                        Stream.of(LevelSize.values())
                                .filter(holdsPoints)
                                .findFirst()
                                .orElse(LevelSize.INSANE),
                        "the smallest that holds the spawn points"));
    }

    /** The game draws them at one pixel for each metre of the level's side. */
    private static Optional<LevelSize> ofPictures(Level level) {
        return Stream.of("Chart.png", "Map.png")
                .map(name -> widthOf(level.get(LevelFile.carried(name))))
                .flatMap(width -> Stream.of(LevelSize.values()).filter(size -> size.side() == width))
                .findFirst();
    }

    private static int widthOf(Blob picture) {
        try {
            return Images.read(picture, Integer.MAX_VALUE, reader -> reader.getWidth(0));
        } catch (IOException absentOrDamaged) {
            return 0;
        }
    }

    private static Guess<LevelType> type(Level level) {
        long starts = SpawnKind.PLAYER.points(level).stream()
                .filter(SpawnPoint::alternate)
                .count();
        if (starts >= 2
                && (2 * starts > SpawnKind.PLAYER.points(level).size()
                        || !level.items(ItemType.ARENA_COMPACTOR).isEmpty())) {
            return new Guess<>(LevelType.ARENA, "since it has arena spawns");
        }
        return level.items(ItemType.HORDE_PURCHASE).isEmpty()
                ? new Guess<>(LevelType.SURVIVAL, "since nothing points to another")
                : new Guess<>(LevelType.HORDE, "since it has horde shops");
    }
}
