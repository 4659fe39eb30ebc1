package app.turnstone.store;

import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.edit.placing.ArenaLobby;
import app.turnstone.edit.placing.HordeArea;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.hierarchy.ListedTile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LevelInfo;
import app.turnstone.level.world.Lighting;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.store.disk.Listing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** What a new map starts from: the files of templates/LevelTemplate, laid out for a size and a type. */
public final class LevelTemplate {
    private static final List<String> FILES = List.of(
            "Level.hierarchy",
            "Config.json",
            "English.dat",
            ".unlocker",
            "Environment/Lighting.dat",
            "Spawns/Players.dat",
            "Terrain/TerrainWasAutoConverted.txt");

    /** Written empty, so that the game finds every file that its own save would leave. */
    private static final List<LevelFile<?>> EMPTY_FILES = List.of(
            LevelFile.OBJECTS,
            LevelFile.BUILDABLES,
            LevelFile.VISIBILITY,
            LevelFile.ROAD_MATERIALS,
            LevelFile.ROADS,
            LevelFile.NAV_BOUNDS,
            LevelFile.NAV_FLAGS,
            LevelFile.NAV_ZOMBIES,
            LevelFile.NODES,
            LevelFile.TREES,
            LevelFile.ITEM_TABLES,
            LevelFile.ITEM_POINTS,
            LevelFile.ZOMBIE_TABLES,
            LevelFile.ZOMBIE_POINTS,
            LevelFile.VEHICLES,
            LevelFile.ANIMALS);

    /** The Unity bundles that only the game can supply, with what a map lacks without each. */
    private static final Map<String, String> BUNDLES = new TreeMap<>(Map.of(
            "Environment/Roads.unity3d", "road textures",
            "Environment/Ambience.unity3d", "ambient sound",
            "Charts.unity3d", "the game's chart colours",
            "Terrain/Materials.unity3d", "",
            "Terrain/Details.unity3d", ""));

    /** The height of the template's flat ground in metres, a little above its sea. */
    public static final double GROUND = 32;

    /** The game's own template, from its install folder. */
    public static final String IN_GAME = "Extras/LevelTemplate";

    private LevelTemplate() {}

    /** A flat, playable level. With a game install it also takes that install's bundles. */
    public static Level create(LevelSize size, LevelType type, Optional<Path> game) throws IOException {
        Level level = Level.EMPTY.withPart(
                Part.present(LevelFile.INFO, LevelInfo.EMPTY.withSize(size).withType(type)));
        for (String path : FILES) {
            level = level.withPart(Formats.decode(
                    LevelFile.of(path), Bytes.wrap(IOUtils.resourceToByteArray("/templates/LevelTemplate/" + path))));
        }
        for (LevelFile<?> file : EMPTY_FILES) {
            level = level.withPart(empty(file));
        }
        if (type == LevelType.ARENA) {
            level = level.update(
                    LevelFile.PLAYERS,
                    players -> players.withPoints(players.points().plusAll(arenaStarts())));
        }
        level = withTiles(level);
        return withBundles(
                switch (type) {
                    case HORDE -> HordeArea.add(level);
                    case ARENA -> ArenaLobby.add(level);
                    case SURVIVAL -> level;
                },
                game);
    }

    /** The light that a new map has. */
    public static Lighting lighting() {
        return Formats.decode(
                        LevelFile.LIGHTING,
                        Bytes.wrap(Uncheck.get(() ->
                                IOUtils.resourceToByteArray("/templates/LevelTemplate/" + LevelFile.LIGHTING.path()))))
                .value();
    }

    /** What the level is missing for want of a game install, as a sentence. */
    public static Optional<String> lacks(Level level) {
        List<String> missing = BUNDLES.entrySet().stream()
                .filter(bundle -> !bundle.getValue().isEmpty() && !level.has(LevelFile.of(bundle.getKey())))
                .map(bundle -> bundle.getValue() + " (" + bundle.getKey() + ")")
                .toList();
        return missing.isEmpty()
                ? Optional.empty()
                : Optional.of("Without the game's Extras/LevelTemplate folder, the map lacks "
                        + String.join(", ", missing) + ". The game needs none of them to load it.");
    }

    /** An arena with no starting points hangs its first round. */
    private static List<SpawnPoint> arenaStarts() {
        return IntStream.range(0, 24)
                .mapToObj(i -> SpawnPoint.player(
                        Vec3.of(100 * Math.sin(i * Math.PI / 12), GROUND, 100 * Math.cos(i * Math.PI / 12)),
                        180 + 15.0 * i,
                        true))
                .toList();
    }

    /** Repeats the template's one tile over the whole level. */
    private static Level withTiles(Level template) {
        List<Guid> materials = template.hierarchy().tiles().get(0).materials();
        HeightTile flat = HeightTile.of((row, column) -> HeightTile.toRaw(GROUND));
        Level level = template;
        List<ListedTile> tiles = new ArrayList<>();
        for (TileCoord at : TileCoord.covering(template.info().size())) {
            tiles.add(new ListedTile(at, materials));
            level = level.withPart(Part.present(LevelFile.heights(at), flat)).withPart(empty(LevelFile.splats(at)));
        }
        return level.update(LevelFile.HIERARCHY, hierarchy -> hierarchy.withTiles(tiles));
    }

    private static Level withBundles(Level template, Optional<Path> game) throws IOException {
        Path extras = game.map(folder -> folder.resolve(IN_GAME))
                .filter(Files::isDirectory)
                .orElse(null);
        if (extras == null) {
            return template;
        }
        Collection<DiskFile> available = Listing.of(extras).values();
        Level level = template;
        // The game's road materials go with its road textures.
        for (String path : Stream.concat(BUNDLES.keySet().stream(), Stream.of(LevelFile.ROAD_MATERIALS.path()))
                .toList()) {
            LevelFile<?> file = LevelFile.of(path);
            Optional<DiskFile> source = available.stream()
                    .filter(found -> found.path().endsWith(file.name()))
                    .findFirst();
            level = source.isPresent() ? level.withPart(Formats.decode(file, source.get())) : level;
        }
        return level;
    }

    private static <T> Part<T> empty(LevelFile<T> file) {
        return Part.present(file, file.empty());
    }
}
