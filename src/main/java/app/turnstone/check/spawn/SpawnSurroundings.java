package app.turnstone.check.spawn;

import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.PlayArea;
import app.turnstone.level.Water;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.hierarchy.Volume;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.Tile;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.Site;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** What a spawn point finds where it lies. */
public final class SpawnSurroundings {
    /** A point may be this far in: slopes and rounding put many a little under the surface. */
    private static final double DEPTH = 1.5;

    private static final double CEILING = 1024;
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

    private final Level level;
    private final Water water;
    private final PlayArea area;
    private final List<Volume> caves;
    private final List<Volume> lethal;
    private final Set<TileCoord> known = new HashSet<>();

    public SpawnSurroundings(Level level) {
        this.level = level;
        water = Water.of(level);
        PlayArea bounds = PlayArea.of(level);
        // Maps use clip volumes that do not block to forbid building in whole towns.
        area = new PlayArea(
                bounds.legacyWalls(),
                bounds.half(),
                level.volumes(ItemType.PLAYER_CLIP, item -> item.bool("Block_Player")));
        caves = level.volumes(ItemType.UNDERGROUND_WHITELIST);
        lethal = level.volumes(ItemType.KILL, item -> item.bool("Kill_Players"));
        for (Tile tile : level.ground().tiles()) {
            Part<HeightTile> heights = level.part(LevelFile.heights(tile.coord()));
            if (level.hasLegacyGround() || (heights.exists() && heights.isReadable())) {
                known.add(tile.coord());
            }
        }
    }

    /** Under solid terrain, and not where the map says that there is a cave. */
    public boolean isBuried(Vec3 at) {
        return isUnderTerrain(at, DEPTH);
    }

    /** Like {@link #isBuried}, but not where a model makes a cellar or a tunnel of it. */
    public boolean isBuried(Vec3 at, Supplier<Site> site) {
        return isBuried(at) && !site.get().isIndoors(at.withY(at.y() + 1), Body::real);
    }

    /** Whether the file of the tile there could be read. */
    public boolean knowsGroundAt(Vec3 at) {
        return known.contains(TileCoord.at(at.x(), at.z()));
    }

    /** By more than so many metres, and not in a hole or a cave. */
    public boolean isUnderTerrain(Vec3 at, double depth) {
        return level.ground().heightAt(at.x(), at.z()) > at.y() + depth
                && knowsGroundAt(at)
                && level.ground().isSolid(at.x(), at.z())
                && caves.stream().noneMatch(cave -> cave.contains(at.withY(at.y() + 0.5)));
    }

    public boolean isSunken(Vec3 at) {
        return water.contains(at.x(), at.y() + DEPTH, at.z());
    }

    public boolean isOutOfBounds(Vec3 at) {
        return at.isFinite() && !area.contains(at.x(), at.y() + 0.5, at.z());
    }

    /** Below the floor or above the ceiling of legacy borders. */
    public boolean isOutOfReach(Vec3 at) {
        return area.legacyWalls() && (at.y() < -DEPTH || at.y() > CEILING);
    }

    /** In the open or in a cave, as against sunk into the ground or lying on the sea bed. */
    boolean isMeantToBeVisited(Vec3 at) {
        return area.contains(at.x(), 0, at.z())
                && (caves.stream().anyMatch(cave -> cave.contains(at.withY(at.y() + 0.5)))
                        || (!isBuried(at) && !water.contains(at.x(), 0.5, at.z())));
    }

    public boolean isLethal(Vec3 at) {
        return lethal.stream().anyMatch(volume -> volume.contains(at.withY(at.y() + 1)));
    }

    public Vec3 onGround(Vec3 at) {
        return at.withY(level.ground().heightAt(at.x(), at.z()));
    }

    /** Adds player spawns spread over the safe ground of a circle. */
    public Level withPlayers(double x, double z, double radius, int count, boolean alternate) {
        int tries = 2000;
        List<Vec3> safe = IntStream.range(0, tries)
                .mapToObj(i -> onGround(Vec3.of(
                        x + radius * Math.sqrt((double) i / tries) * Math.cos(i * GOLDEN_ANGLE),
                        0,
                        z + radius * Math.sqrt((double) i / tries) * Math.sin(i * GOLDEN_ANGLE))))
                .filter(at -> level.ground().isSolid(at.x(), at.z())
                        && level.ground().slopeAt(at.x(), at.z()) < 35
                        && !water.contains(at.x(), at.y(), at.z())
                        && !isOutOfBounds(at)
                        && !isOutOfReach(at)
                        && !isLethal(at))
                .toList();
        if (safe.size() < count) {
            throw new Refusal("There is too little dry, level ground there. Place the spawns by hand");
        }
        List<SpawnPoint> points = IntStream.range(0, count)
                .mapToObj(i -> safe.get(i * safe.size() / count))
                .map(at -> SpawnPoint.player(at, Math.toDegrees(Math.atan2(x - at.x(), z - at.z())), alternate))
                .toList();
        return level.update(
                LevelFile.PLAYERS, file -> file.withPoints(file.points().plusAll(points)));
    }
}
