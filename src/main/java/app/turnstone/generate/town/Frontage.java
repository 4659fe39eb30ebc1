package app.turnstone.generate.town;

import app.turnstone.level.value.Vec3;
import java.awt.geom.Rectangle2D;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/**
 * A stretch of kerb, in a place's own space.
 *
 * @param start its left end, for someone who looks from the street at the lots
 * @param way the side of the street that it lies on: 0 north, 1 east, 2 south or 3 west
 */
record Frontage(Vec3 start, int way, double length) {
    /** From a space with x along the kerb from its start, and z away from the street. */
    Matrix4d space() {
        return new Matrix4d().translation(start.toVector()).rotateY(way * Math.PI / 2);
    }

    static Rectangle2D area(Matrix4dc space, double left, double near, double right, double far) {
        Vector3d one = space.transformPosition(new Vector3d(left, 0, near));
        Vector3d other = space.transformPosition(new Vector3d(right, 0, far));
        return new Rectangle2D.Double(
                Math.min(one.x, other.x),
                Math.min(one.z, other.z),
                Math.abs(one.x - other.x),
                Math.abs(one.z - other.z));
    }
}
