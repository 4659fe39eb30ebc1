package app.turnstone.level.value;

import app.turnstone.base.Refusal;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;

/** A whole number of quarter turns about the origin, clockwise seen from above: north goes to east. */
public enum Turn {
    NONE,
    QUARTER,
    HALF,
    THREE_QUARTERS;

    /** Refuses an angle that is not 0, 90, 180 or 270. */
    public static Turn of(int degrees) {
        return Stream.of(values())
                .filter(turn -> turn.degrees() == degrees)
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        "A map turns by 90, 180 or 270 degrees clockwise, since its ground is a square grid"));
    }

    public int degrees() {
        return 90 * ordinal();
    }

    public Turn reversed() {
        return values()[(4 - ordinal()) % 4];
    }

    /** Whether what ran from west to east now runs from north to south, or back. */
    public boolean swapsAxes() {
        return ordinal() % 2 == 1;
    }

    /** Where a point's x goes. Exact, and never minus zero. */
    public double x(double x, double z) {
        return 0
                + switch (this) {
                    case NONE -> x;
                    case QUARTER -> z;
                    case HALF -> -x;
                    case THREE_QUARTERS -> -z;
                };
    }

    public double z(double x, double z) {
        return x(z, -x);
    }

    public Vec3 point(Vec3 at) {
        return Vec3.of(x(at.x(), at.z()), at.y(), z(at.x(), at.z()));
    }

    /** The size of a box along the world's axes. */
    public Vec3 size(Vec3 size) {
        return swapsAxes() ? new Vec3(size.z(), size.y(), size.x()) : size;
    }

    /** The column that a square of a grid goes to, where square (0, 0) has its lowest corner at the origin. */
    public int column(int column, int row) {
        return (int) Math.floor(x(column + 0.5, row + 0.5));
    }

    public int row(int column, int row) {
        return (int) Math.floor(z(column + 0.5, row + 0.5));
    }

    public Quaterniond rotation(Quaterniondc before) {
        return new Quaterniond().rotationY(Math.toRadians(degrees())).mul(before);
    }
}
