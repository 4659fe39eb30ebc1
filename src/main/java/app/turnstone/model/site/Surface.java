package app.turnstone.model.site;

import app.turnstone.geometry.Ray;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import org.joml.Vector3dc;

/**
 * A place that something can stand on.
 *
 * @param normal of length 1
 * @param name such as "the ground", or the label of the thing that it belongs to
 */
public record Surface(Vec3 point, Vector3dc normal, Kind kind, String name) {
    /** What it is the surface of. */
    public enum Kind {
        GROUND,
        ROAD,
        THING,
        PLANE
    }

    /** The ground at a place; where there is no tile, the plane at height 0 on which the game puts things. */
    public static Surface ground(Ground ground, double x, double z) {
        return new Surface(Vec3.of(x, ground.heightAt(x, z), z), ground.normalAt(x, z), Kind.GROUND, "the ground");
    }

    public static Surface plane(Vec3 point) {
        return new Surface(point, Ray.UP, Kind.PLANE, "the work plane");
    }

    public Surface at(Vec3 next) {
        return new Surface(next, normal, kind, name);
    }

    /** A wall or a ceiling, which nothing stands on unless it is turned to it. */
    public boolean isSteep() {
        return kind == Kind.THING && normal.y() < 0.35;
    }

    /** The same surface at another place nearby. A wall stays as it is. */
    public Surface shiftedTo(Ground ground, double x, double z) {
        if (kind == Kind.GROUND) {
            return ground(ground, x, z);
        }
        return isSteep()
                ? this
                : at(Vec3.of(
                        x, point.y() - (normal.x() * (x - point.x()) + normal.z() * (z - point.z())) / normal.y(), z));
    }
}
