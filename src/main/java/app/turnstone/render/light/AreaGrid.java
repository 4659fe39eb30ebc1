package app.turnstone.render.light;

import app.turnstone.geometry.Box;
import java.util.stream.IntStream;

/** Numbers at the middles of the cells of a square grid over an area of the map, in rows from south to north. */
final class AreaGrid {
    private final Box area;
    private final int side;
    private final float[] values;
    private final double columnsPerMetre;
    private final double rowsPerMetre;

    AreaGrid(Box area, int side) {
        this.area = area;
        this.side = side;
        values = new float[side * side];
        columnsPerMetre = side / (area.maxX() - area.minX());
        rowsPerMetre = side / (area.maxZ() - area.minZ());
    }

    double x(int column) {
        return area.minX() + (column + 0.5) * (area.maxX() - area.minX()) / side;
    }

    double z(int row) {
        return area.minZ() + (row + 0.5) * (area.maxZ() - area.minZ()) / side;
    }

    void set(int column, int row, double value) {
        values[row * side + column] = (float) value;
    }

    boolean hasPositive() {
        return IntStream.range(0, values.length).anyMatch(i -> values[i] > 0);
    }

    /** Blended between the four nearest. */
    double at(double x, double z) {
        double u = Math.max(0, Math.min(side - 1.001, (x - area.minX()) * columnsPerMetre - 0.5));
        double v = Math.max(0, Math.min(side - 1.001, (z - area.minZ()) * rowsPerMetre - 0.5));
        int first = ((int) v) * side + (int) u;
        double east = u - (int) u;
        double south = values[first] + east * (values[first + 1] - values[first]);
        double north = values[first + side] + east * (values[first + side + 1] - values[first + side]);
        return south + (v - (int) v) * (north - south);
    }

    /** Each becomes the mean of those within so many cells, along the rows and then along the columns. */
    void blur(int reach) {
        float[] line = new float[side];
        for (int pass = 0; pass < 2 * side; pass++) {
            int first = pass < side ? pass * side : pass - side;
            int step = pass < side ? 1 : side;
            for (int i = 0; i < side; i++) {
                line[i] = values[first + i * step];
            }
            for (int i = 0; i < side; i++) {
                float sum = 0;
                for (int other = i - reach; other <= i + reach; other++) {
                    sum += line[Math.max(0, Math.min(side - 1, other))];
                }
                values[first + i * step] = sum / (2 * reach + 1);
            }
        }
    }
}
