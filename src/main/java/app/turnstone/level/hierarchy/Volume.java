package app.turnstone.level.hierarchy;

import app.turnstone.level.value.Vec3;
import java.util.List;
import org.joml.Quaterniondc;
import org.joml.Vector3d;

/** The space that a volume item takes up. A box's scale is its full size, and a sphere's is its diameter. */
public record Volume(Form form, Vec3 position, Quaterniondc rotation, Vec3 scale) {
    public enum Form {
        BOX,
        SPHERE
    }

    /** A sphere's radius. */
    public float radius() {
        return Math.max(Math.abs(scale.x()), Math.max(Math.abs(scale.y()), Math.abs(scale.z()))) / 2;
    }

    /** A point on the surface is outside. */
    public boolean contains(double x, double y, double z) {
        if (form == Form.SPHERE) {
            return Vector3d.distance(x, y, z, position.x(), position.y(), position.z()) < radius();
        }
        Vector3d local = new Vector3d(x - position.x(), y - position.y(), z - position.z());
        // Most volumes are not turned, and a bake asks this of millions of points.
        if (rotation.x() != 0 || rotation.y() != 0 || rotation.z() != 0) {
            rotation.transformInverse(local);
        }
        return Math.abs(local.x) < Math.abs(scale.x()) / 2
                && Math.abs(local.y) < Math.abs(scale.y()) / 2
                && Math.abs(local.z) < Math.abs(scale.z()) / 2;
    }

    public boolean contains(Vec3 point) {
        return contains(point.x(), point.y(), point.z());
    }

    /** A point given in the volume's own space, where it runs from -0.5 to 0.5 on each axis. */
    public Vector3d toWorld(double x, double y, double z) {
        return rotation.transform(new Vector3d(x, y, z).mul(scale.toVector())).add(position.toVector());
    }

    /** Half the size of the world-aligned box around it. */
    public Vec3 halfBounds() {
        if (form == Form.SPHERE) {
            return Vec3.all(radius());
        }
        Vector3d half = new Vector3d();
        for (Vector3d axis :
                List.of(new Vector3d(scale.x(), 0, 0), new Vector3d(0, scale.y(), 0), new Vector3d(0, 0, scale.z()))) {
            half.add(rotation.transform(axis).absolute().div(2));
        }
        return Vec3.of(half);
    }
}
