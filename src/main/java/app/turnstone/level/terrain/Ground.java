package app.turnstone.level.terrain;

import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.hierarchy.Volume;
import app.turnstone.level.value.Vec3;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The terrain that the game runs on: always tiles, since it converts legacy terrain as it loads. */
public final class Ground {
    public static final Ground NONE = new Ground(List.of());

    /** How far past a hole volume's faces the game still cuts cells. */
    private static final float HOLE_MARGIN = 2.83f;

    private final Map<TileCoord, Tile> tiles = new LinkedHashMap<>();

    /** The tiles by the last four bits of their x and y. Reading heights is too hot a path for hashing. */
    private final @Nullable Tile[] wrapped = new Tile[256];

    /** Of two tiles in one place the first counts. */
    public Ground(Collection<Tile> tiles) {
        tiles.forEach(tile -> this.tiles.putIfAbsent(tile.coord(), tile));
        this.tiles.forEach((coord, tile) -> wrapped[wrap(coord)] = tile);
    }

    private static int wrap(TileCoord coord) {
        return (coord.x() & 15) << 4 | (coord.y() & 15);
    }

    public Collection<Tile> tiles() {
        return Collections.unmodifiableCollection(tiles.values());
    }

    public @Nullable Tile tile(TileCoord coord) {
        return tiles.get(coord);
    }

    public @Nullable Tile tileAt(double x, double z) {
        TileCoord coord = TileCoord.at(x, z);
        Tile tile = wrapped[wrap(coord)];
        // The map gets a key of its own, so that the usual path need not allocate one.
        return tile == null || tile.coord().equals(coord) ? tile : tiles.get(TileCoord.at(x, z));
    }

    /** 0 where there is no tile, as in the game. */
    public double heightAt(double x, double z) {
        Tile tile = tileAt(x, z);
        return tile == null
                ? 0
                : tile.heights()
                        .heightAt(x - tile.coord().minX(), z - tile.coord().minZ());
    }

    /** Whether there is a tile here, and no hole in it. */
    public boolean isSolid(double x, double z) {
        Tile tile = tileAt(x, z);
        return tile != null
                && !tile.holes()
                        .isHole(
                                cell(z - tile.coord().minZ()),
                                cell(x - tile.coord().minX()));
    }

    /** The upward unit normal, smoothed over one cell. */
    public Vector3d normalAt(double x, double z) {
        return new Vector3d(heightAt(x - 2, z) - heightAt(x + 2, z), 4, heightAt(x, z - 2) - heightAt(x, z + 2))
                .normalize();
    }

    /** In degrees from level. */
    public double slopeAt(double x, double z) {
        return Math.toDegrees(Math.acos(normalAt(x, z).y));
    }

    /** With the cells cut out that these hole volumes cover. */
    public Ground cutBy(List<Volume> volumes) {
        return volumes.isEmpty()
                ? this
                : new Ground(
                        tiles.values().stream().map(tile -> cut(tile, volumes)).toList());
    }

    private static Tile cut(Tile tile, List<Volume> volumes) {
        byte[] holes = tile.holes().bytes().array().clone();
        for (Volume volume : volumes) {
            Vec3 half = volume.halfBounds();
            double x = volume.position().x() - tile.coord().minX();
            double z = volume.position().z() - tile.coord().minZ();
            if (x + half.x() < 0
                    || z + half.z() < 0
                    || x - half.x() >= TileCoord.SIDE
                    || z - half.z() >= TileCoord.SIDE) {
                continue;
            }
            Vec3 size = Vec3.of(volume.scale().toVector().absolute()).plus(Vec3.all(2 * HOLE_MARGIN));
            Volume grown = new Volume(Volume.Form.BOX, volume.position(), volume.rotation(), size);
            for (int row = cell(z - half.z()); row <= cell(z + half.z()); row++) {
                for (int column = cell(x - half.x()); column <= cell(x + half.x()); column++) {
                    double cellX = (column + 0.5) * HeightTile.SPACING;
                    double cellZ = (row + 0.5) * HeightTile.SPACING;
                    if (grown.contains(
                            tile.coord().minX() + cellX,
                            tile.heights().heightAt(cellX, cellZ),
                            tile.coord().minZ() + cellZ)) {
                        HoleTile.put(holes, row, column, true);
                    }
                }
            }
        }
        return Arrays.equals(holes, tile.holes().bytes().array())
                ? tile
                : tile.withHoles(new HoleTile(Bytes.wrap(holes)));
    }

    /** The row or column of the cell that lies this many metres into a tile. */
    public static int cell(double metres) {
        return Math.max(0, Math.min(HeightTile.CELLS - 1, (int) (metres / HeightTile.SPACING)));
    }

    /** The materials that are painted at a place, each with its weight. None where there is no tile. */
    public Map<Guid, Integer> paintAt(double x, double z) {
        Map<Guid, Integer> weights = new LinkedHashMap<>();
        Tile tile = tileAt(x, z);
        for (int layer = 0; tile != null && layer < tile.materials().size(); layer++) {
            int weight = tile.splats()
                    .weight(cell(z - tile.coord().minZ()), cell(x - tile.coord().minX()), layer);
            if (weight > 0 && !tile.materials().get(layer).isNone()) {
                weights.merge(tile.materials().get(layer), weight, (a, b) -> Math.min(255, a + b));
            }
        }
        return weights;
    }
}
