package app.turnstone.geometry;

import app.turnstone.level.value.Vec3;
import java.util.stream.Stream;
import org.joml.Matrix4x3fc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** A box along the world's axes. */
public record Box(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
    /** Holds nothing, and adds nothing to a union. */
    public static final Box NONE = new Box(
            Float.MAX_VALUE, Float.MAX_VALUE, Float.MAX_VALUE, -Float.MAX_VALUE, -Float.MAX_VALUE, -Float.MAX_VALUE);

    public static Box around(Vec3 centre, Vec3 half) {
        return new Box(
                centre.x() - half.x(),
                centre.y() - half.y(),
                centre.z() - half.z(),
                centre.x() + half.x(),
                centre.y() + half.y(),
                centre.z() + half.z());
    }

    /** A rectangle of the map, at every height. */
    public static Box column(double minX, double minZ, double maxX, double maxZ) {
        return new Box((float) minX, -Float.MAX_VALUE, (float) minZ, (float) maxX, Float.MAX_VALUE, (float) maxZ);
    }

    public static Box of(Stream<Vec3> points) {
        return points.filter(Vec3::isFinite)
                .map(point -> around(point, Vec3.ZERO))
                .reduce(NONE, Box::union);
    }

    /** The box around this one once it is moved by a matrix. */
    public Box transformed(Matrix4x3fc matrix) {
        Vector3f min = new Vector3f();
        Vector3f max = new Vector3f();
        matrix.transformAab(minX, minY, minZ, maxX, maxY, maxZ, min, max);
        return isEmpty() ? NONE : new Box(min.x, min.y, min.z, max.x, max.y, max.z);
    }

    public Vec3 size() {
        return new Vec3(maxX - minX, maxY - minY, maxZ - minZ);
    }

    /** Bit 0 of the index is x, bit 1 is y and bit 2 is z. */
    public Vec3 corner(int index) {
        return new Vec3((index & 1) == 0 ? minX : maxX, (index & 2) == 0 ? minY : maxY, (index & 4) == 0 ? minZ : maxZ);
    }

    public boolean isEmpty() {
        return !(minX <= maxX);
    }

    public Box union(Box other) {
        return new Box(
                Math.min(minX, other.minX),
                Math.min(minY, other.minY),
                Math.min(minZ, other.minZ),
                Math.max(maxX, other.maxX),
                Math.max(maxY, other.maxY),
                Math.max(maxZ, other.maxZ));
    }

    public Box grown(double by) {
        float margin = (float) by;
        return new Box(minX - margin, minY - margin, minZ - margin, maxX + margin, maxY + margin, maxZ + margin);
    }

    public boolean intersects(Box other) {
        return minX <= other.maxX
                && other.minX <= maxX
                && minY <= other.maxY
                && other.minY <= maxY
                && minZ <= other.maxZ
                && other.minZ <= maxZ;
    }

    public Vec3 centre() {
        return new Vec3((minX + maxX) / 2, (minY + maxY) / 2, (minZ + maxZ) / 2);
    }

    /** Half its diagonal. */
    public double radius() {
        return Vector3d.distance(minX, minY, minZ, maxX, maxY, maxZ) / 2;
    }

    /** 0 inside. */
    public double distanceTo(Vector3dc point) {
        return Vector3d.length(
                Math.max(0, Math.max(minX - point.x(), point.x() - maxX)),
                Math.max(0, Math.max(minY - point.y(), point.y() - maxY)),
                Math.max(0, Math.max(minZ - point.z(), point.z() - maxZ)));
    }
}
