package app.turnstone.player;

import app.turnstone.geometry.Box;
import app.turnstone.level.value.Vec3;
import java.util.Optional;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3fc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A ladder in the world. Its matrix turns a cube of side 1 into its box, with the rungs facing along y. */
public record Ladder(Matrix4x3fc matrix) {
    private static final double GRAB_HEIGHT = 0.5;
    private static final double GRAB_REACH = 0.75;

    /** How far in front of a ladder's middle a climber is. */
    private static final double DISTANCE = 0.5;

    public Box box() {
        return Box.around(Vec3.ZERO, Vec3.all(0.5)).transformed(matrix);
    }

    /** The level direction in which one of its two faces looks; zero where it lies flat. */
    public Vector3d front() {
        Vector3d way = new Vector3d(matrix.m10(), 0, matrix.m12());
        return way.length() < 0.3 * Math.abs(matrix.m11()) || way.lengthSquared() == 0 ? way.zero() : way.normalize();
    }

    /** Where the feet of a climber at this height are, on the side that {@code side} points to. */
    public Vec3 mount(double feet, Vector3dc side) {
        Vector3d along = Math.abs(matrix.m21()) >= Math.abs(matrix.m01())
                ? new Vector3d(matrix.m20(), matrix.m21(), matrix.m22())
                : new Vector3d(matrix.m00(), matrix.m01(), matrix.m02());
        double share = along.y == 0 ? 0 : (feet + GRAB_HEIGHT - matrix.m31()) / along.y;
        Vector3d out = front().mul(DISTANCE * Math.signum(front().dot(side)));
        return Vec3.of(matrix.m30() + share * along.x + out.x, feet, matrix.m32() + share * along.z + out.z);
    }

    /** Where a player would climb, if a short ray ahead of the feet meets one of its faces. */
    Optional<Vec3> grab(double x, double y, double z, double yaw) {
        Vector3d ahead = new Vector3d(Math.sin(Math.toRadians(yaw)), 0, Math.cos(Math.toRadians(yaw)));
        Matrix4x3d inverse = new Matrix4x3d(matrix).invert();
        Vector3d from = inverse.transformPosition(new Vector3d(x, y + GRAB_HEIGHT, z));
        Vector3d way = inverse.transformDirection(ahead, new Vector3d());
        double distance = (Math.copySign(0.5, from.y) - from.y) / way.y;
        boolean within = Math.abs(from.y) < 0.5 && from.y * way.y < 0;
        Vector3d hit = within ? from : way.mul(distance).add(from);
        boolean meets = (within || (distance >= 0 && distance <= GRAB_REACH))
                && Math.abs(hit.x) <= 0.5
                && Math.abs(hit.z) <= 0.5;
        return meets ? Optional.of(mount(y, ahead.negate())) : Optional.empty();
    }
}
