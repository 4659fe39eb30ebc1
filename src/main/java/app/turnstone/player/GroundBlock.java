package app.turnstone.player;

import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.Tile;

/** The terrain under one {@link SolidTile}, in a form that is quick to ask. Places are in metres from its lowest corner. */
public final class GroundBlock {
    /** Along a side. */
    public static final int CELLS = SolidTile.SIDE / HeightTile.SPACING;

    private final float[] heights = new float[(CELLS + 1) * (CELLS + 1)];
    private final boolean exists;

    /** A bit for each cell that has ground. */
    private long solid;

    GroundBlock(Ground ground, double minX, double minZ) {
        Tile tile = ground.tileAt(minX + 1, minZ + 1);
        exists = tile != null;
        if (tile != null) {
            int firstRow = Ground.cell(minZ + 1 - tile.coord().minZ());
            int firstColumn = Ground.cell(minX + 1 - tile.coord().minX());
            for (int row = 0; row <= CELLS; row++) {
                for (int column = 0; column <= CELLS; column++) {
                    heights[row * (CELLS + 1) + column] = tile.heights().metres(firstRow + row, firstColumn + column);
                    if (row < CELLS && column < CELLS && !tile.holes().isHole(firstRow + row, firstColumn + column)) {
                        solid |= 1L << (row * CELLS + column);
                    }
                }
            }
        }
    }

    /** Whether a landscape tile lies here. */
    public boolean exists() {
        return exists;
    }

    public boolean isSolid(int column, int row) {
        return (solid >>> (row * CELLS + column) & 1) != 0;
    }

    public float corner(int column, int row) {
        return heights[row * (CELLS + 1) + column];
    }

    public double heightAt(double x, double z) {
        int column = cell(x);
        int row = cell(z);
        return HeightTile.interpolate(
                x / HeightTile.SPACING - column,
                z / HeightTile.SPACING - row,
                corner(column, row),
                corner(column + 1, row),
                corner(column, row + 1),
                corner(column + 1, row + 1));
    }

    /** The upward part of the normal of the steeper of a cell's two triangles. */
    public double flatness(int column, int row) {
        return Math.min(
                up(slopeX(column, row, true), slopeZ(column, row, true)),
                up(slopeX(column, row, false), slopeZ(column, row, false)));
    }

    /** The ground is met under the middle of the body. It is given a thickness, so that no stride passes through a cliff. */
    void addTo(Column into, double x, double z) {
        int column = cell(x);
        int row = cell(z);
        if (isSolid(column, row)) {
            boolean southEast = x / HeightTile.SPACING - column > z / HeightTile.SPACING - row;
            double alongX = slopeX(column, row, southEast);
            double alongZ = slopeZ(column, row, southEast);
            double height = heightAt(x, z);
            into.add(
                    height - 0.05 - 0.3 * (Math.abs(alongX) + Math.abs(alongZ)),
                    height,
                    up(alongX, alongZ),
                    -alongX,
                    -alongZ,
                    Solid.GROUND);
        }
    }

    private double slopeX(int column, int row, boolean southEast) {
        return (corner(column + 1, southEast ? row : row + 1) - corner(column, southEast ? row : row + 1))
                / HeightTile.SPACING;
    }

    private double slopeZ(int column, int row, boolean southEast) {
        return (corner(southEast ? column + 1 : column, row + 1) - corner(southEast ? column + 1 : column, row))
                / HeightTile.SPACING;
    }

    private static double up(double alongX, double alongZ) {
        return 1 / Math.sqrt(1 + alongX * alongX + alongZ * alongZ);
    }

    static int cell(double metres) {
        return Math.max(0, Math.min(CELLS - 1, (int) (metres / HeightTile.SPACING)));
    }
}
