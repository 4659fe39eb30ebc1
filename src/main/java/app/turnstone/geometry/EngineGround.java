package app.turnstone.geometry;

import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.Tile;
import java.util.Optional;
import org.joml.Vector3f;

/** The ground as the game's engine holds it, which is what foliage and navigation are baked on. */
public final class EngineGround {
    /** The engine keeps heights in fewer steps than the file does, which moves them by up to 3 cm. */
    private static final int STEPS = 32_766;

    /** One 4 m square. Its corners come from the south-west: along x first, then along z. */
    public static final class Cell {
        public final double minX;
        public final double minZ;

        private final double[] heights = new double[4];
        private final double[] normals = new double[12];

        private Cell(Tile tile, int row, int column) {
            minX = tile.coord().minX() + column * HeightTile.SPACING;
            minZ = tile.coord().minZ() + row * HeightTile.SPACING;
            double[] near = new double[16];
            HeightTile samples = tile.heights();
            for (int z = 0; z < 4; z++) {
                for (int x = 0; x < 4; x++) {
                    near[4 * z + x] = sample(samples, row - 1 + z, column - 1 + x);
                }
            }
            for (int corner = 0; corner < 4; corner++) {
                int at = 5 + corner % 2 + 4 * (corner / 2);
                double alongX = (near[at - 3]
                                + 2 * near[at + 1]
                                + near[at + 5]
                                - near[at - 5]
                                - 2 * near[at - 1]
                                - near[at + 3])
                        / 32;
                double alongZ = (near[at + 3]
                                + 2 * near[at + 4]
                                + near[at + 5]
                                - near[at - 5]
                                - 2 * near[at - 4]
                                - near[at - 3])
                        / 32;
                double up = 1 / Math.sqrt(alongX * alongX + 1 + alongZ * alongZ);
                heights[corner] = near[at];
                normals[3 * corner] = -alongX * up;
                normals[3 * corner + 1] = up;
                normals[3 * corner + 2] = -alongZ * up;
            }
        }

        public double heightAt(double x, double z) {
            return HeightTile.interpolate(
                    (x - minX) / HeightTile.SPACING,
                    (z - minZ) / HeightTile.SPACING,
                    heights[0],
                    heights[1],
                    heights[2],
                    heights[3]);
        }

        /** Blended from the Sobel slopes at its corners. It is not that of the triangle. */
        public Vector3f normalAt(double x, double z, Vector3f into) {
            double u = (x - minX) / HeightTile.SPACING;
            double v = (z - minZ) / HeightTile.SPACING;
            return into.set(blend(0, u, v), blend(1, u, v), blend(2, u, v)).normalize();
        }

        private double blend(int axis, double u, double v) {
            return (normals[axis] * (1 - u) + normals[3 + axis] * u) * (1 - v)
                    + (normals[6 + axis] * (1 - u) + normals[9 + axis] * u) * v;
        }
    }

    private EngineGround() {}

    public static Cell cell(Tile tile, int row, int column) {
        return new Cell(tile, row, column);
    }

    /** Nothing where there is no tile, or a hole. */
    public static Optional<Cell> cellAt(Ground ground, double x, double z) {
        Tile tile = ground.tileAt(x, z);
        return (tile == null || !ground.isSolid(x, z))
                ? Optional.empty()
                : Optional.of(new Cell(
                        tile,
                        Ground.cell(z - tile.coord().minZ()),
                        Ground.cell(x - tile.coord().minX())));
    }

    /** In metres. Past the tile's edge, the edge's own. */
    public static double sample(HeightTile heights, int row, int column) {
        int raw = heights.raw(
                Math.max(0, Math.min(HeightTile.CELLS, row)), Math.max(0, Math.min(HeightTile.CELLS, column)));
        return Math.rint(raw * ((double) STEPS / HeightTile.MAX_RAW)) * (2048.0 / STEPS) - 1024;
    }
}
