package app.turnstone.ui.things.tools;

import app.turnstone.edit.placing.Grounding;
import app.turnstone.geometry.Ray;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.ui.viewport.Pointer;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import javafx.geometry.Point2D;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One drag of a handle. Every pointer is read against the start, so nothing drifts and a drag back changes nothing. */
record GizmoDrag(Gizmo gizmo, Gizmo.Handle handle, Pointer start, Snapping snapping) {
    private static final Vector3dc UP = new Vector3d(0, 1, 0);
    private static final double SCALE_STEP = 0.1;

    /** What the drag does to each thing, and how much that is, in words. */
    record Effect(BiFunction<Thing, Ground, Pose> pose, String amount) {}

    /** Empty while the pointer is where the handle cannot follow, such as in the sky. */
    Optional<Effect> to(Pointer now) {
        boolean snap = snapping.always().get() != now.control();
        return switch (gizmo.mode()) {
            case MOVE -> handle == Gizmo.Handle.CENTRE ? slide(now, snap) : push(now, snap);
            case ROTATE -> turn(now, snap);
            case SCALE -> stretch(now, snap);
        };
    }

    private Optional<Effect> slide(Pointer now, boolean snap) {
        Vec3 pivot = gizmo.pivot();
        return start.ray()
                .onPlane(pivot, UP)
                .flatMap(from -> now.ray().onPlane(pivot, UP).map(to -> {
                    Vec3 free = pivot.plus(to.minus(from));
                    double step = snap ? snapping.metres().get() : 0;
                    Vec3 by = Vec3.of(round(free.x(), step) - pivot.x(), 0, round(free.z(), step) - pivot.z());
                    boolean follows = snapping.followsGround().get();
                    return new Effect(
                            (thing, ground) -> {
                                // What was built of several objects stays in one piece; the rest each keep their own
                                // height.
                                Vec3 foot = thing.kind() == ThingKind.TREE
                                                || thing.asset().isEmpty()
                                        ? thing.position()
                                        : pivot;
                                return thing.pose()
                                        .moved(by.withY(follows ? Grounding.rise(ground, foot, foot.plus(by)) : 0));
                            },
                            String.format(Locale.ROOT, "%.2f m", by.length()));
                }));
    }

    private Optional<Effect> push(Pointer now, boolean snap) {
        Vector3d axis = gizmo.axis(handle);
        double free = along(now.ray(), axis) - along(start.ray(), axis);
        double place = gizmo.pivot().toVector().dot(axis);
        double metres = round(place + free, snap ? snapping.metres().get() : 0) - place;
        Vec3 by = Vec3.of(axis.mul(metres));
        return Math.abs(metres) < Things.MAX_COORDINATE
                ? Optional.of(new Effect(
                        (thing, ground) -> thing.pose().moved(by), String.format(Locale.ROOT, "%+.2f m", metres)))
                : Optional.empty();
    }

    /** How far along an axis through the pivot a ray comes closest to it. */
    private double along(Ray ray, Vector3dc axis) {
        Vector3d offset = ray.origin().sub(gizmo.pivot().toVector(), new Vector3d());
        double cosine = axis.dot(ray.direction());
        return (offset.dot(axis) - cosine * offset.dot(ray.direction())) / (1 - cosine * cosine);
    }

    /** By the angle swept on the screen, which works even where the ring is seen edge-on. */
    private Optional<Effect> turn(Pointer now, boolean snap) {
        Vector3d axis = gizmo.axis(handle);
        return Optional.ofNullable(gizmo.view().project(gizmo.pivot())).map(centre -> {
            Point2D from = start.pixel().subtract(centre);
            Point2D to = now.pixel().subtract(centre);
            double clockwise = Math.toDegrees(Math.atan2(from.crossProduct(to).getZ(), from.dotProduct(to)));
            double degrees = round(
                    axis.dot(start.ray().direction()) < 0 ? clockwise : -clockwise,
                    snap ? snapping.degrees().get() : 0);
            Quaterniond by = new Quaterniond().fromAxisAngleDeg(axis, degrees);
            return new Effect(
                    (thing, ground) ->
                            degrees == 0 ? thing.pose() : thing.pose().turned(by, gizmo.pivot()),
                    String.format(Locale.ROOT, "%+.1f°", degrees));
        });
    }

    private Optional<Effect> stretch(Pointer now, boolean snap) {
        Point2D moved = now.pixel().subtract(start.pixel());
        Vector3d axis = gizmo.axis(handle);
        double free = handle == Gizmo.Handle.CENTRE
                ? Math.exp((moved.getX() - moved.getY()) / 150)
                : along(now.ray(), axis) / along(start.ray(), axis);
        double factor = Math.max(snap ? SCALE_STEP : 0.01, round(free, snap ? SCALE_STEP : 0));
        Vec3 factors = Vec3.of(handle.unit().mul(factor - 1).add(1, 1, 1));
        return Double.isFinite(factor)
                ? Optional.of(new Effect(
                        (thing, ground) ->
                                factor == 1 ? thing.pose() : thing.pose().scaled(factors, gizmo.pivot(), gizmo.frame()),
                        String.format(Locale.ROOT, "× %.2f", factor)))
                : Optional.empty();
    }

    private static double round(double value, double step) {
        return step > 0 ? Math.rint(value / step) * step : value;
    }
}
