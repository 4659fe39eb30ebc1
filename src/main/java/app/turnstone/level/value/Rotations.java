package app.turnstone.level.value;

import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;

/** Converts between the game's Euler angles (degrees, turned about Z, then X, then Y) and quaternions. */
public final class Rotations {
    private Rotations() {}

    public static Quaterniond quaternion(Vec3 euler) {
        return new Quaterniond()
                .rotationYXZ(Math.toRadians(euler.y()), Math.toRadians(euler.x()), Math.toRadians(euler.z()));
    }

    /** Angles in [0, 360). Straight up or down, where yaw and roll coincide, it is all yaw, as upright objects have it. */
    public static Vec3 euler(Quaterniondc rotation) {
        Matrix3d m = new Matrix3d().set(rotation);
        double sine = -m.getRowColumn(1, 2);
        if (Math.abs(sine) > 1 - 1e-10) {
            return new Vec3(sine > 0 ? 90 : 270, degrees(Math.atan2(-m.getRowColumn(2, 0), m.getRowColumn(0, 0))), 0);
        }
        return new Vec3(
                degrees(Math.asin(sine)),
                degrees(Math.atan2(m.getRowColumn(0, 2), m.getRowColumn(2, 2))),
                degrees(Math.atan2(m.getRowColumn(1, 0), m.getRowColumn(1, 1))));
    }

    private static float degrees(double radians) {
        return (float) (Math.rint((Math.toDegrees(radians) + 360) * 1e6) / 1e6 % 360) % 360;
    }

    /** The smallest turn that takes one to the other. */
    public static double degreesBetween(Quaterniondc one, Quaterniondc other) {
        return Math.toDegrees(2 * Math.acos(Math.min(1, Math.abs(new Quaterniond(one).dot(other)))));
    }
}
