package app.turnstone.level.terrain;

import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.LegacyImage.Pixels;
import app.turnstone.level.value.LevelSize;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;

/** The two overlapping terrains of an old level, and the tiles that the game makes of them. */
public record LegacyTerrain(LevelSize size, Sheet inner, Sheet outer, List<Guid> materials) {
    /** The height of an inner terrain that has no image. */
    private static final float DEFAULT_HEIGHT = 7.68f;

    /** One of the two terrains, centred on the origin. */
    public static final class Sheet {
        private final double width;
        private final int side;
        private final float[] heights;
        private final List<Pixels> weights;

        private Sheet(double width, Pixels image, boolean floats, float fallback, List<Pixels> weights) {
            this.width = width;
            this.weights = weights;
            side = Math.max(2, image.side());
            heights = new float[side * side];
            if (image.side() < 2) {
                Arrays.fill(heights, fallback);
                return;
            }
            ByteBuffer data = ByteBuffer.wrap(image.rgba().array()).order(ByteOrder.LITTLE_ENDIAN);
            for (int z = 0; z < side; z++) {
                for (int x = 0; x < side; x++) {
                    int at = image.offset(x, z);
                    float share = floats ? data.getFloat(at) : (data.get(at) & 255) / 255f;
                    heights[z * side + x] = share > 0 ? 256 * Math.min(1, share) : 0;
                }
            }
        }

        /** {@code floats} says that each pixel is a 32-bit float, as against one byte of red. */
        public static Sheet inner(LevelSize size, Pixels heights, boolean floats, List<Pixels> weights) {
            return new Sheet(size.side(), heights, floats, DEFAULT_HEIGHT, weights);
        }

        public static Sheet outer(LevelSize size, Pixels heights, boolean floats, List<Pixels> weights) {
            return new Sheet(2.0 * size.side(), heights, floats, 0, weights);
        }

        boolean covers(double x, double z) {
            return Math.abs(x) <= width / 2 && Math.abs(z) <= width / 2;
        }

        double heightAt(double x, double z) {
            double u = Math.max(0, Math.min(1, x / width + 0.5)) * (side - 1);
            double v = Math.max(0, Math.min(1, z / width + 0.5)) * (side - 1);
            int column = Math.min(side - 2, (int) u);
            int row = Math.min(side - 2, (int) v);
            int at = row * side + column;
            return HeightTile.interpolate(
                    u - column, v - row, heights[at], heights[at + 1], heights[at + side], heights[at + side + 1]);
        }

        void copyWeights(double x, double z, byte[] splats, int offset) {
            for (int i = 0; i < weights.size() && covers(x, z); i++) {
                Pixels image = weights.get(i);
                if (image.side() > 0) {
                    System.arraycopy(
                            image.rgba().array(),
                            image.offset(cell(x, image), cell(z, image)),
                            splats,
                            offset + 4 * i,
                            4);
                }
            }
        }

        private int cell(double metres, Pixels image) {
            return Math.min(image.side() - 1, (int) ((metres / width + 0.5) * image.side()));
        }
    }

    /** The tiles that cover a level of this size, in the game's order. */
    public static List<TileCoord> coords(LevelSize size) {
        return TileCoord.square(size.side() <= TileCoord.SIDE ? 1 : size.side() / 2 / TileCoord.SIDE + 1);
    }

    /** Without an inner weight image the game converts only the heights. */
    public boolean isPainted() {
        return inner.weights.stream().anyMatch(image -> image.side() > 0);
    }

    public List<Tile> toTiles() {
        return coords(size).parallelStream().map(this::toTile).toList();
    }

    private Tile toTile(TileCoord coord) {
        HeightTile heights = HeightTile.of((row, column) -> {
            double x = coord.minX() + (double) column * HeightTile.SPACING;
            double z = coord.minZ() + (double) row * HeightTile.SPACING;
            return HeightTile.toRaw(sheetAt(x, z).heightAt(x, z));
        });
        if (!isPainted()) {
            return new Tile(coord, heights, SplatTile.PLAIN, HoleTile.SOLID, TerrainMaterials.FRESH);
        }
        byte[] splats = new byte[SplatTile.LENGTH];
        for (int row = 0; row < SplatTile.CELLS; row++) {
            for (int column = 0; column < SplatTile.CELLS; column++) {
                double x = coord.minX() + (column + 0.5) * HeightTile.SPACING;
                double z = coord.minZ() + (row + 0.5) * HeightTile.SPACING;
                sheetAt(x, z).copyWeights(x, z, splats, SplatTile.offset(row, column));
            }
        }
        return new Tile(coord, heights, new SplatTile(Bytes.wrap(splats)), HoleTile.SOLID, materials);
    }

    private Sheet sheetAt(double x, double z) {
        return inner.covers(x, z) && inner.heightAt(x, z) >= outer.heightAt(x, z) ? inner : outer;
    }
}
