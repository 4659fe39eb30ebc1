package app.turnstone.geometry;

import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import java.util.List;
import java.util.Optional;
import org.joml.Intersectiond;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A line of sight through one pixel, with the leeway that makes small things easy to hit.
 *
 * @param direction of length 1
 * @param slack the leeway at the origin, in metres
 * @param spread how much the leeway grows with each metre
 */
public record Ray(Vector3dc origin, Vector3dc direction, double slack, double spread) {
    /** The distance of what is not hit. */
    public static final double MISS = Double.POSITIVE_INFINITY;

    public static final Vector3dc UP = new Vector3d(0, 1, 0);
    public static final Vector3dc DOWN = new Vector3d(0, -1, 0);

    /** East, west, north and south. */
    public static final List<Vector3dc> LEVEL =
            List.of(new Vector3d(1, 0, 0), new Vector3d(-1, 0, 0), new Vector3d(0, 0, 1), new Vector3d(0, 0, -1));

    private static final double REACH = 40_000;
    private static final double CEILING = 1024;

    public Vec3 at(double distance) {
        return Vec3.of(direction.mul(distance, new Vector3d()).add(origin));
    }

    public double leeway(double distance) {
        return slack + spread * distance;
    }

    /** Where it enters a box grown by the leeway; 0 from inside. */
    public double enters(Box box) {
        if (box.isEmpty()) {
            return MISS;
        }
        double margin = leeway(box.distanceTo(origin) + 2 * box.radius());
        Vector2d span = new Vector2d();
        return Intersectiond.intersectRayAab(
                        origin.x(),
                        origin.y(),
                        origin.z(),
                        direction.x(),
                        direction.y(),
                        direction.z(),
                        box.minX() - margin,
                        box.minY() - margin,
                        box.minZ() - margin,
                        box.maxX() + margin,
                        box.maxY() + margin,
                        box.maxZ() + margin,
                        span)
                ? Math.max(0, span.x)
                : MISS;
    }

    /** Where it passes a point within the leeway. */
    public double passes(Vec3 point) {
        double along = point.toVector().sub(origin).dot(direction);
        return along > 0 && at(along).minus(point).length() <= leeway(along) ? along : MISS;
    }

    public Optional<Vec3> onPlane(Vec3 point, Vector3dc normal) {
        double distance = point.toVector().sub(origin).dot(normal) / direction.dot(normal);
        return distance > 0 && distance < REACH ? Optional.of(at(distance)) : Optional.empty();
    }

    /** Where it first goes from above the ground to below it, not counting holes. */
    public double hits(Ground ground) {
        double distance = origin.y() > CEILING && direction.y() < 0 ? (CEILING - origin.y()) / direction.y() : 0;
        double clearance = clearance(ground, distance);
        while (distance < REACH
                && Math.abs(origin.y() + distance * direction.y()) <= Math.max(CEILING, Math.abs(origin.y())) + 1) {
            double next = distance + Math.max(1, Math.min(64, Math.abs(clearance) / 2));
            double nextClearance = clearance(ground, next);
            if (clearance > 0 && nextClearance <= 0) {
                double crossing = crossing(ground, distance, next);
                Vec3 point = at(crossing);
                if (ground.isSolid(point.x(), point.z())) {
                    return crossing;
                }
            }
            distance = next;
            clearance = nextClearance;
        }
        return MISS;
    }

    private double crossing(Ground ground, double from, double to) {
        double above = from;
        double below = to;
        while (below - above > 1e-3) {
            double middle = (above + below) / 2;
            if (clearance(ground, middle) > 0) {
                above = middle;
            } else {
                below = middle;
            }
        }
        return below;
    }

    private double clearance(Ground ground, double distance) {
        return origin.y()
                + distance * direction.y()
                - ground.heightAt(origin.x() + distance * direction.x(), origin.z() + distance * direction.z());
    }

    /** With no leeway. */
    public static Ray of(Vec3 from, Vector3dc direction) {
        return new Ray(from.toVector(), direction, 0, 0);
    }

    /** What is left of it once it has come down to a height; itself if it starts below that or never gets there. */
    public Ray from(double ceiling) {
        double distance = (ceiling - origin.y()) / direction.y();
        return origin.y() > ceiling && direction.y() < 0
                ? new Ray(direction.mul(distance, new Vector3d()).add(origin), direction, leeway(distance), spread)
                : this;
    }

    /** Where it rises above a height; 0 if it only ever is above it. */
    public double leaves(double ceiling) {
        return direction.y() < 0
                ? MISS
                : origin.y() > ceiling ? 0 : direction.y() == 0 ? MISS : (ceiling - origin.y()) / direction.y();
    }

    /** How far along an axis through a point it comes closest to that axis. */
    public double along(Vec3 point, Vector3dc axis) {
        Vector3d offset = origin.sub(point.toVector(), new Vector3d());
        double cosine = axis.dot(direction);
        return (offset.dot(axis) - cosine * offset.dot(direction)) / (1 - cosine * cosine);
    }
}
