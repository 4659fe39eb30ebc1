package app.turnstone.edit.terrain;

import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.hierarchy.ListedTile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.SplatTile;
import app.turnstone.level.terrain.TerrainMaterials;
import app.turnstone.level.terrain.Tile;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import org.pcollections.TreePVector;

/** Adds and removes tiles, and chooses their materials. Each converts legacy terrain first. */
public final class TileEdits {
    /** In tiles from the centre; far beyond the largest level. */
    public static final int MAX_COORDINATE = 64;

    /** Over how many samples a new tile's edge eases from its neighbour's height to its own. */
    private static final int EASE = 48;

    private TileEdits() {}

    /**
     * Lists a tile with its neighbours' materials, level at the mean height of their edges and meeting each without a
     * crack. Files that a removed tile left behind are taken up again as they are, but for their edges.
     */
    public static Level add(Level original, TileCoord at) {
        Level level = LegacyConversion.ifNeeded(original);
        if (level.ground().tile(at) != null) {
            return level;
        }
        if (Math.max(Math.abs((long) at.x()), Math.abs((long) at.y())) > MAX_COORDINATE) {
            throw new Refusal("Tiles lie within " + MAX_COORDINATE + " of the centre");
        }
        TerrainDraft around = new TerrainDraft(level);
        int x0 = at.x() * HeightTile.CELLS;
        int z0 = at.y() * HeightTile.CELLS;
        DoubleSummaryStatistics edges = new DoubleSummaryStatistics();
        TileWalk.square(
                at,
                HeightTile.SAMPLES,
                (x, z) -> DoubleStream.of(around.height(x, z))
                        .filter(Double::isFinite)
                        .forEach(edges));
        double mean = edges.getAverage();
        HeightTile leftBehind = level.has(LevelFile.heights(at)) ? level.require(LevelFile.heights(at)) : null;
        HeightTile heights = HeightTile.of((row, column) -> {
            double shared = around.height(x0 + column, z0 + row);
            if (!Double.isNaN(shared)) {
                return HeightTile.toRaw(shared);
            }
            return leftBehind != null
                    ? leftBehind.raw(row, column)
                    : HeightTile.toRaw(eased(around, x0, z0, row, column, mean));
        });
        List<Guid> materials = level.ground().tiles().stream()
                .min(Comparator.comparingDouble(tile ->
                        Math.hypot(tile.coord().minX() - at.minX(), tile.coord().minZ() - at.minZ())))
                .map(Tile::materials)
                .orElse(TerrainMaterials.FRESH);
        return withFiles(level, at, heights, level.require(LevelFile.splats(at)))
                .update(
                        LevelFile.HIERARCHY,
                        hierarchy -> hierarchy.withTiles(
                                TreePVector.from(hierarchy.tiles()).plus(new ListedTile(at, materials))));
    }

    /** Takes the tile off the list, and deletes its files. */
    public static Level remove(Level original, TileCoord at) {
        Level level = LegacyConversion.ifNeeded(original);
        for (LevelFile<?> file : LevelFile.ofTile(at)) {
            level = level.without(file);
        }
        return level.update(
                LevelFile.HIERARCHY,
                hierarchy -> hierarchy.withTiles(hierarchy.tiles().stream()
                        .filter(tile -> !tile.coord().equals(at))
                        .toList()));
    }

    /** Sets one layer of the chosen tiles. What is painted in that layer takes on the new material. */
    public static Level setMaterial(Level level, Predicate<TileCoord> chosen, int layer, Guid material) {
        return relist(
                LegacyConversion.ifNeeded(level),
                tile -> chosen.test(tile.coord())
                        ? new ListedTile(
                                tile.coord(), TreePVector.from(tile.materials()).with(layer, material))
                        : tile);
    }

    /** Writes both files even where they are flat or plain, since the game warns of a missing one. */
    public static Level withFiles(Level level, TileCoord at, HeightTile heights, SplatTile splats) {
        return present(present(level, LevelFile.heights(at), heights), LevelFile.splats(at), splats);
    }

    public static Level relist(Level level, UnaryOperator<ListedTile> change) {
        return level.update(
                LevelFile.HIERARCHY,
                hierarchy -> hierarchy.withTiles(
                        hierarchy.tiles().stream().map(change).toList()));
    }

    private static <T> Level present(Level level, LevelFile<T> file, T value) {
        return level.has(file) ? level.with(file, value) : level.withPart(Part.present(file, value));
    }

    private static double eased(TerrainDraft around, int x0, int z0, int row, int column, double own) {
        int last = HeightTile.CELLS;
        double[] heights = {
            around.height(x0, z0 + row),
            around.height(x0 + last, z0 + row),
            around.height(x0 + column, z0),
            around.height(x0 + column, z0 + last)
        };
        int[] distances = {column, last - column, row, last - row};
        double sum = 0;
        double weights = 0;
        for (int side = 0; side < 4; side++) {
            double weight = Double.isNaN(heights[side]) ? 0 : new Dab(EASE, 1, 1).weight(distances[side]);
            sum += weight == 0 ? 0 : weight * (heights[side] - own);
            weights += weight;
        }
        return own + sum / Math.max(1, weights);
    }
}
