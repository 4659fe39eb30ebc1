package app.turnstone.things;

import app.turnstone.level.value.Rotations;
import app.turnstone.level.value.Vec3;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;

/**
 * Where a thing is, how it is turned and how large it is. For every kind, no rotation means upright and facing north,
 * and the scale's y is its height, although the files store objects lying on their backs.
 */
public record Pose(Vec3 position, Quaterniondc rotation, Vec3 scale) {
    public static Pose at(Vec3 position) {
        return new Pose(position, new Quaterniond(), Vec3.ONE);
    }

    public Pose withPosition(Vec3 next) {
        return new Pose(next, rotation, scale);
    }

    public Pose withRotation(Quaterniondc next) {
        return new Pose(position, next, scale);
    }

    public Pose withScale(Vec3 next) {
        return new Pose(position, rotation, next);
    }

    /** Pitch, yaw and roll in degrees. */
    public Vec3 angles() {
        return Rotations.euler(rotation);
    }

    /** Upright, facing this many degrees east of north. */
    public Pose withYaw(double degrees) {
        return withRotation(new Quaterniond().rotationY(Math.toRadians(degrees)));
    }

    public Pose moved(Vec3 by) {
        return withPosition(position.plus(by));
    }

    public Pose turned(Quaterniondc by, Vec3 pivot) {
        Vec3 arm = Vec3.of(by.transform(position.minus(pivot).toVector()));
        return new Pose(pivot.plus(arm), by.mul(rotation, new Quaterniond()), scale);
    }

    /** Grows along its own axes, and moves away from the pivot along those of {@code frame}. */
    public Pose scaled(Vec3 factors, Vec3 pivot, Quaterniondc frame) {
        Vector3d arm = frame.transform(
                frame.transformInverse(position.minus(pivot).toVector()).mul(factors.toVector()));
        return new Pose(
                pivot.plus(Vec3.of(arm)), rotation, Vec3.of(scale.toVector().mul(factors.toVector())));
    }

    /** From the thing's own space to the world. */
    public Matrix4d matrix() {
        return new Matrix4d().translationRotateScale(position.toVector(), rotation, scale.toVector());
    }

    public boolean isFinite() {
        return position.isFinite() && scale.isFinite() && rotation.isFinite();
    }

    /** Whether the two differ in rotation by more than rounding, so that stored angles can keep their bits. */
    boolean turnsFrom(Pose other) {
        return !rotation.equals(other.rotation, 1e-9);
    }

    /** Of a record whose model has Z up. */
    public static Pose ofZUp(Vec3 position, Quaterniondc stored, Vec3 scale) {
        return new Pose(
                position, stored.rotateX(Math.PI / 2, new Quaterniond()), new Vec3(scale.x(), scale.z(), scale.y()));
    }

    Quaterniond rotationZUp() {
        return rotation.rotateX(-Math.PI / 2, new Quaterniond());
    }

    Vec3 scaleZUp() {
        return new Vec3(scale.x(), scale.z(), scale.y());
    }

    /** Carried along by a matrix, with its scaling. A mirror image comes out as a negative x scale. */
    public Pose transformed(Matrix4dc by) {
        Matrix4d all = by.mul(matrix(), new Matrix4d());
        Vector3d size = all.getScale(new Vector3d()).mul(all.determinant3x3() < 0 ? -1 : 1, 1, 1);
        Quaterniond turn = all.scale(1 / size.x, 1 / size.y, 1 / size.z, new Matrix4d())
                .getUnnormalizedRotation(new Quaterniond())
                .normalize();
        return new Pose(
                Vec3.of(all.getTranslation(new Vector3d())),
                turn,
                Vec3.of(size.mul(1000).round().div(1000)));
    }
}
