package app.turnstone.ui.viewport.world;

import app.turnstone.geometry.Box;
import app.turnstone.level.value.Vec3;
import app.turnstone.render.Viewpoint;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The camera of the 3D view: where it is and what it sees. Angles are in degrees; a positive pitch looks down. */
final class WorldCamera {
    /** From the top of the view to its bottom. */
    double fieldOfView = Viewpoint.FIELD_OF_VIEW;

    final Vector3d position = new Vector3d(0, 256, 0);
    private final Quaterniond rotation = new Quaterniond();
    private final FrustumIntersection frustum = new FrustumIntersection();
    private double yaw;
    private double pitch;
    private double width = 1;
    private double height = 1;
    private final Vector3d settledAt = new Vector3d(position);
    private boolean travelling;

    double yaw() {
        return yaw;
    }

    double pitch() {
        return pitch;
    }

    void look(double nextYaw, double nextPitch) {
        yaw = nextYaw % 360;
        pitch = Math.max(-89.9, Math.min(89.9, nextPitch));
        rotation.rotationYXZ(Math.toRadians(yaw), Math.toRadians(pitch), 0);
    }

    /** A direction given as right, up and forward. */
    Vector3d toWorld(double right, double up, double forward) {
        return rotation.transform(new Vector3d(right, up, forward));
    }

    Vector3d toView(Vec3 point) {
        return rotation.transformInverse(point.toVector().sub(position));
    }

    /** Pixels that a metre takes up a metre away. */
    double focalLength() {
        return height / 2 / Math.tan(Math.toRadians(fieldOfView / 2));
    }

    /** Whether it has changed its place since the frame before. */
    boolean isTravelling() {
        return travelling;
    }

    /** Call once a frame: after moving, and before {@link #sees}. */
    void settle(double pixelsAcross, double pixelsDown) {
        travelling = !position.equals(settledAt);
        settledAt.set(position);
        width = pixelsAcross;
        height = pixelsDown;
        frustum.set(
                new Matrix4f()
                        .perspectiveLH(
                                (float) Math.toRadians(fieldOfView),
                                (float) (width / height),
                                0.1f,
                                Float.POSITIVE_INFINITY)
                        .rotate(new Quaternionf(rotation).conjugate()),
                false);
    }

    /** For a box of a level that is drawn {@code offset} away from its own coordinates. */
    boolean sees(Box box, Vector3dc offset) {
        float x = (float) (offset.x() - position.x);
        float y = (float) (offset.y() - position.y);
        float z = (float) (offset.z() - position.z);
        return frustum.testAab(
                box.minX() + x, box.minY() + y, box.minZ() + z, box.maxX() + x, box.maxY() + y, box.maxZ() + z);
    }
}
