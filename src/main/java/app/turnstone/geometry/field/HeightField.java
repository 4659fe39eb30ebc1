package app.turnstone.geometry.field;

import app.turnstone.base.Refusal;
import app.turnstone.geometry.Box;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** A value at each point of a square grid over the map, row by row from the south-west. It is changed in place. */
public final class HeightField {
    /** An Insane level's tiles twice over, each way. */
    private static final long MAX_POINTS = 4200L * 4200;

    public final double west;
    public final double south;
    public final double spacing;
    public final int width;
    public final int depth;
    public final float[] values;

    private HeightField(double west, double south, double spacing, long width, long depth) {
        if (Math.max(width, depth) > MAX_POINTS || width * depth > MAX_POINTS) {
            throw new Refusal("That is too much ground to work on at once. Choose a smaller area");
        }
        this.west = west;
        this.south = south;
        this.spacing = spacing;
        this.width = (int) width;
        this.depth = (int) depth;
        values = new float[this.width * this.depth];
    }

    /** Of zeros, on the multiples of {@code spacing} that cover an area. */
    public static HeightField over(Box area, double spacing) {
        double west = Math.floor(area.minX() / spacing) * spacing;
        double south = Math.floor(area.minZ() / spacing) * spacing;
        return new HeightField(
                west,
                south,
                spacing,
                Math.max(2, (long) (Math.ceil((area.maxX() - west) / spacing) + 1)),
                Math.max(2, (long) (Math.ceil((area.maxZ() - south) / spacing) + 1)));
    }

    /** Of zeros, on the same grid. */
    public HeightField blank() {
        return new HeightField(west, south, spacing, width, depth);
    }

    public HeightField copy() {
        return blank().set(index -> values[index]);
    }

    public Box area() {
        return Box.column(west, south, west + (width - 1) * spacing, south + (depth - 1) * spacing);
    }

    public double x(int index) {
        return west + index % width * spacing;
    }

    public double z(int index) {
        return south + Math.floorDiv(index, width) * spacing;
    }

    /** That of the nearest point of the grid. */
    public int index(double x, double z) {
        return clamped((int) Math.round((x - west) / spacing), (int) Math.round((z - south) / spacing));
    }

    public boolean isEdge(int index) {
        int column = index % width;
        return index < width || index >= values.length - width || column == 0 || column == width - 1;
    }

    /** Gives each point a value from its index, on all cores. The function may read no other point of this field. */
    public HeightField set(IntToDoubleFunction value) {
        IntStream.range(0, depth).parallel().forEach(row -> {
            for (int index = row * width; index < (row + 1) * width; index++) {
                values[index] = (float) value.applyAsDouble(index);
            }
        });
        return this;
    }

    /** The same from each point's x and z. */
    public HeightField fill(DoubleBinaryOperator value) {
        return set(index -> value.applyAsDouble(x(index), z(index)));
    }

    /** Visits the index of each point in an area. */
    public void within(Box area, IntConsumer visitor) {
        int first = (int) Math.max(0, Math.ceil((area.minX() - west) / spacing));
        int last = (int) Math.min(width - 1, Math.floor((area.maxX() - west) / spacing));
        int top = (int) Math.min(depth - 1, Math.floor((area.maxZ() - south) / spacing));
        for (int row = (int) Math.max(0, Math.ceil((area.minZ() - south) / spacing)); row <= top; row++) {
            for (int column = first; column <= last; column++) {
                visitor.accept(row * width + column);
            }
        }
    }

    /** Between the four points around a place. Past an edge, the edge goes on. */
    public double at(double x, double z) {
        double u = Math.max(0, Math.min(width - 1, (x - west) / spacing));
        double v = Math.max(0, Math.min(depth - 1, (z - south) / spacing));
        int column = Math.min(width - 2, (int) u);
        int row = Math.min(depth - 2, (int) v);
        int index = row * width + column;
        double near = values[index] + (values[index + 1] - values[index]) * (u - column);
        double far = values[index + width] + (values[index + width + 1] - values[index + width]) * (u - column);
        return near + (far - near) * (v - row);
    }

    /** Like {@link #at}, but with no creases along the grid: a quadratic spline, which rounds peaks off a little. */
    public double smoothAt(double x, double z) {
        double u = (x - west) / spacing;
        double v = (z - south) / spacing;
        int column = (int) Math.round(u);
        int row = (int) Math.round(v);
        double sum = 0;
        for (int down = -1; down <= 1; down++) {
            for (int across = -1; across <= 1; across++) {
                sum += spline(across, u - column)
                        * spline(down, v - row)
                        * values[clamped(column + across, row + down)];
            }
        }
        return sum;
    }

    private static double spline(int neighbour, double offset) {
        double towards = 0.5 + neighbour * offset;
        return neighbour == 0 ? 0.75 - offset * offset : towards * towards / 2;
    }

    /** The rise for each metre east. */
    public double eastward(int index) {
        return (values[beside(index, 1, 0)] - values[beside(index, -1, 0)]) / (2 * spacing);
    }

    /** The rise for each metre north. */
    public double northward(int index) {
        return (values[beside(index, 0, 1)] - values[beside(index, 0, -1)]) / (2 * spacing);
    }

    /** The rise for each metre in the steepest direction. */
    public double slope(int index) {
        double east = eastward(index);
        double north = northward(index);
        return Math.sqrt(east * east + north * north);
    }

    /** A new field, each of whose points has been mixed with its neighbours so many times. */
    public HeightField blurred(int times) {
        HeightField across = blank();
        HeightField result = copy();
        for (int i = 0; i < times; i++) {
            across.set(index -> (result.values[beside(index, -1, 0)]
                            + 2 * result.values[index]
                            + result.values[beside(index, 1, 0)])
                    / 4);
            result.set(index -> (across.values[beside(index, 0, -1)]
                            + 2 * across.values[index]
                            + across.values[beside(index, 0, 1)])
                    / 4);
        }
        return result;
    }

    /** Takes the values for distances in metres, and lowers each to the shortest way there from any other point. */
    public HeightField spread() {
        float straight = (float) spacing;
        float diagonal = (float) (spacing * Math.sqrt(2));
        for (int way : new int[] {1, -1}) {
            for (int n = 0; n < values.length; n++) {
                int index = way > 0 ? n : values.length - 1 - n;
                int column = index % width;
                int row = index / width;
                float orthogonal = Math.min(values[clamped(column - way, row)], values[clamped(column, row - way)]);
                float oblique =
                        Math.min(values[clamped(column - 1, row - way)], values[clamped(column + 1, row - way)]);
                values[index] = Math.min(values[index], Math.min(orthogonal + straight, oblique + diagonal));
            }
        }
        return this;
    }

    /** A new field of the metres to where this one passes through zero, negative where it is negative. */
    public HeightField signedDistance() {
        HeightField distance = blank().set(index -> {
                    boolean positive = values[index] > 0;
                    boolean atZero = (values[beside(index, 1, 0)] > 0) != positive
                            || (values[beside(index, -1, 0)] > 0) != positive
                            || (values[beside(index, 0, 1)] > 0) != positive
                            || (values[beside(index, 0, -1)] > 0) != positive;
                    return atZero ? Math.min(spacing, Math.abs(values[index]) / Math.max(1e-9, slope(index))) : 1e5;
                })
                .spread();
        return distance.set(index -> values[index] > 0 ? distance.values[index] : -distance.values[index]);
    }

    /** The index so many points east and north; at an edge, that of the edge. */
    public int beside(int index, int east, int north) {
        return clamped(index % width + east, index / width + north);
    }

    private int clamped(int column, int row) {
        return Math.max(0, Math.min(depth - 1, row)) * width + Math.max(0, Math.min(width - 1, column));
    }
}
