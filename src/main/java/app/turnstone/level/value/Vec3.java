package app.turnstone.level.value;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A position, size or triple of Euler angles. The game's axes: +X east, +Y up, +Z north. */
public record Vec3(float x, float y, float z) {
    public static final Vec3 ZERO = new Vec3(0, 0, 0);
    public static final Vec3 ONE = new Vec3(1, 1, 1);

    public static Vec3 of(double x, double y, double z) {
        return new Vec3((float) x, (float) y, (float) z);
    }

    public static Vec3 of(Vector3dc v) {
        return of(v.x(), v.y(), v.z());
    }

    public static Vec3 all(double value) {
        return of(value, value, value);
    }

    public Vector3d toVector() {
        return new Vector3d(x, y, z);
    }

    public Vec3 plus(Vec3 other) {
        return new Vec3(x + other.x, y + other.y, z + other.z);
    }

    public Vec3 minus(Vec3 other) {
        return new Vec3(x - other.x, y - other.y, z - other.z);
    }

    public Vec3 times(double factor) {
        return of(x * factor, y * factor, z * factor);
    }

    public Vec3 withY(double height) {
        return new Vec3(x, (float) height, z);
    }

    public double length() {
        return Vector3d.length(x, y, z);
    }

    public boolean isFinite() {
        return Float.isFinite(x) && Float.isFinite(y) && Float.isFinite(z);
    }
}
