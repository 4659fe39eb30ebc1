package app.turnstone.patch.match;

import app.turnstone.base.Guid;
import app.turnstone.level.value.Rotations;
import app.turnstone.level.value.Vec3;
import org.apache.commons.lang3.math.NumberUtils;
import org.joml.Quaterniondc;

/** How far a value can drift when the game's editor saves it, without anyone having touched it. */
public final class SaveNoise {
    /** In metres, on each axis. Real nudges of a centimetre occur. */
    public static final double POSITION = 0.003;

    private static final double DEGREES = 0.1;
    private static final double SCALE = 0.002;

    private SaveNoise() {}

    public static boolean samePlace(Vec3 a, Vec3 b) {
        return a.equals(b)
                || (Math.abs(a.x() - b.x()) <= POSITION
                        && Math.abs(a.y() - b.y()) <= POSITION
                        && Math.abs(a.z() - b.z()) <= POSITION);
    }

    /** Of Euler angles, one of which can jump by degrees while the rotation stays. */
    public static boolean sameTurn(Vec3 a, Vec3 b) {
        return a.equals(b) || sameTurn(Rotations.quaternion(a), Rotations.quaternion(b));
    }

    public static boolean sameTurn(Quaterniondc a, Quaterniondc b) {
        return a.equals(b) || Rotations.degreesBetween(a, b) <= DEGREES;
    }

    public static boolean sameScale(Vec3 a, Vec3 b) {
        return a.equals(b) || (sameSize(a.x(), b.x()) && sameSize(a.y(), b.y()) && sameSize(a.z(), b.z()));
    }

    /** The game invents a GUID for an asset that has none, and another on the next machine. */
    public static boolean sameAsset(Guid a, int legacyA, Guid b, int legacyB) {
        return (a.equals(b) && !a.isNone()) || (legacyA == legacyB && (legacyA != 0 || a.equals(b)));
    }

    /** Of values in the hierarchy, where a number's last digit can change. */
    public static boolean sameText(String a, String b) {
        double one = NumberUtils.toDouble(a, Double.NaN);
        double other = NumberUtils.toDouble(b, Double.NaN);
        return a.equals(b)
                || ((a.contains(".") || b.contains(".")) && Math.abs(one - other) <= 2e-6 * Math.max(1, Math.abs(one)));
    }

    private static boolean sameSize(float a, float b) {
        return Math.abs(a - b) <= SCALE * Math.max(1, Math.abs(a));
    }
}
