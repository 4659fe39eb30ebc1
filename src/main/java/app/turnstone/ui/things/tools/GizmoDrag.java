package app.turnstone.ui.things.tools;

import app.turnstone.base.Words;
import app.turnstone.edit.placing.CornerSnap;
import app.turnstone.edit.placing.Grounding;
import app.turnstone.edit.placing.MovingThings;
import app.turnstone.edit.placing.Slide;
import app.turnstone.geometry.Ray;
import app.turnstone.level.Level;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.Site;
import app.turnstone.model.site.Surface;
import app.turnstone.model.site.Surfaces;
import app.turnstone.things.Pose;
import app.turnstone.things.ThingId;
import app.turnstone.things.Things;
import app.turnstone.ui.viewport.Pointer;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.Viewport;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.geometry.Point2D;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** One drag of a handle. Every pointer is read against the start, so nothing drifts and a drag back changes nothing. */
final class GizmoDrag {
    private static final double SCALE_STEP = 0.1;

    /**
     * What the drag does to the pieces that it moves, and how much that is, in words.
     *
     * @param met the corner or edge that it has snapped to
     */
    record Effect(
            List<MovingThings.Piece> pieces,
            Function<MovingThings.Piece, UnaryOperator<Pose>> move,
            String amount,
            Optional<Vec3> met) {
        Level on(Things things) {
            return MovingThings.moved(things, pieces, move);
        }
    }

    private final Views views;
    private final Gizmo gizmo;
    private final Gizmo.Handle handle;
    private final Pointer start;
    private final Snapping snapping;
    private final Ground ground;
    private final Set<ThingId> moving;
    private final List<MovingThings.Piece> loaded;
    private final List<MovingThings.Piece> bare;
    private final Body lead;
    private final Slide slide;

    /** From the lead's foot to the pointer, in pixels, if it is led by the line of sight. */
    private final Optional<Point2D> grip;

    /** The piece with the thing that was {@code grabbed} leads, or else the largest. There must be a selection. */
    GizmoDrag(
            Views views,
            Gizmo gizmo,
            Gizmo.Handle handle,
            Pointer start,
            Snapping snapping,
            Optional<ThingId> grabbed) {
        this.views = views;
        this.gizmo = gizmo;
        this.handle = handle;
        this.start = start;
        this.snapping = snapping;
        Site site = views.transformOptions().site();
        ground = site.ground();
        moving = views.transformOptions().movingThings().ids();
        loaded = views.transformOptions().movingThings().pieces(site);
        bare = views.transformOptions().movingThings(true).pieces(site);
        lead = loaded.stream()
                .filter(piece -> piece.ids().anyMatch(id -> grabbed.equals(Optional.of(id))))
                .findFirst()
                .orElse(loaded.get(0))
                .body();
        slide = new Slide(lead, views.transformOptions().landing(), surfaces());
        Viewport view = gizmo.view();
        grip = Optional.ofNullable(view.project(slide.foot()))
                .filter(foot -> slide.canBeAimed(view.ray(foot.getX(), foot.getY()), surfaces(), view.isFlat()))
                .map(start.pixel()::subtract);
    }

    /** Several buildings go over the ground alone, or a whole block would climb each roof on its way. */
    private Surfaces surfaces() {
        boolean block = loaded.size() > 1 && lead.radius() > Body.LARGE;
        return views.picking().surfaces().without(moving).only(body -> !block);
    }

    /** What an effect of it moved. */
    MovingThings movingThings(Effect effect) {
        return views.transformOptions().movingThings(effect.pieces != loaded);
    }

    /** Everything that it may move. */
    Set<ThingId> moving() {
        return moving;
    }

    /** Empty while the pointer is where the handle cannot follow, such as in the sky. Shift leaves the contents behind. */
    Optional<Effect> to(Pointer now) {
        boolean snap = snapping.always().get() != now.control();
        List<MovingThings.Piece> pieces = now.shift() ? bare : loaded;
        return switch (gizmo.mode()) {
            case MOVE -> handle == Gizmo.Handle.CENTRE ? slide(pieces, now, snap) : push(pieces, now, snap);
            case ROTATE -> turn(pieces, now, snap);
            case SCALE -> stretch(now, snap);
        };
    }

    private Optional<Effect> slide(List<MovingThings.Piece> pieces, Pointer now, boolean snap) {
        Vec3 foot = slide.foot();
        Vec3 pivot = gizmo.pivot();
        boolean lands = snapping.followsGround().get();
        Optional<Surface> found = grip.isPresent() && lands
                ? grip.map(now.pixel()::subtract)
                        .flatMap(pixel -> slide.aimed(gizmo.view().ray(pixel.getX(), pixel.getY()), surfaces()))
                : start.ray()
                        .onPlane(pivot, Ray.UP)
                        .flatMap(from -> now.ray()
                                .onPlane(pivot, Ray.UP)
                                .map(to -> foot.plus(to.minus(from).withY(0))))
                        .map(place -> lands ? slide.level(place, surfaces()) : Surface.plane(place));
        double step = snap ? snapping.metres().get() : 0;
        return found.map(free -> {
            Vec3 wanted = pivot.plus(free.point().minus(foot));
            Surface surface = step == 0
                    ? free
                    : free.shiftedTo(
                            ground,
                            foot.x() + round(wanted.x(), step) - pivot.x(),
                            foot.z() + round(wanted.z(), step) - pivot.z());
            Vec3 way = surface.point().minus(foot);
            UnaryOperator<Pose> rigid = lands ? slide.to(surface) : pose -> pose.moved(way);
            Optional<CornerSnap.Fit> fit = fit(rigid);
            Vec3 nudge = fit.map(CornerSnap.Fit::by).orElse(Vec3.ZERO);
            boolean overGround = lands && pieces.size() > 1 && slide.staysOnGround(surface);
            return new Effect(
                    pieces,
                    piece -> {
                        // What was built of several objects stays in one piece; trees and markers each keep their own
                        // height.
                        Vec3 at = piece.body().thing().position();
                        return overGround
                                        && !piece.body().isSolid()
                                        && (!lead.isSolid() || Math.abs(at.y() - ground.heightAt(at.x(), at.z())) < 0.3)
                                ? pose -> pose.moved(way.plus(nudge).withY(Grounding.rise(ground, at, at.plus(way))))
                                : pose -> rigid.apply(pose).moved(nudge);
                    },
                    Words.format("%.2f m", way.withY(0).length())
                            + (surface.kind() == Surface.Kind.THING ? ", on " + surface.name() : ""),
                    fit.map(CornerSnap.Fit::point));
        });
    }

    private Optional<CornerSnap.Fit> fit(UnaryOperator<Pose> move) {
        if (!views.transformOptions().snapsToCorners().get() || !lead.isSolid()) {
            return Optional.empty();
        }
        List<Vec3> corners = lead.placed().corners().stream()
                .map(corner -> move.apply(Pose.at(corner)).position())
                .toList();
        return CornerSnap.of(
                corners, views.picking().surfaces().without(moving), Snapping.reach(gizmo.view(), corners.get(0)));
    }

    private Optional<Effect> push(List<MovingThings.Piece> pieces, Pointer now, boolean snap) {
        Vector3d axis = gizmo.axis(handle);
        double free = now.ray().along(gizmo.pivot(), axis) - start.ray().along(gizmo.pivot(), axis);
        double place = gizmo.pivot().toVector().dot(axis);
        double pushed = round(place + free, snap ? snapping.metres().get() : 0) - place;
        if (!(Math.abs(pushed) < Things.MAX_COORDINATE)) {
            return Optional.empty();
        }
        Optional<CornerSnap.Fit> fit = fit(pose -> pose.moved(Vec3.of(axis).times(pushed)));
        double metres =
                pushed + fit.map(found -> found.by().toVector().dot(axis)).orElse(0.0);
        Vec3 by = Vec3.of(axis.mul(metres));
        return Optional.of(new Effect(
                pieces,
                piece -> pose -> pose.moved(by),
                Words.format("%+.2f m", metres),
                fit.map(CornerSnap.Fit::point)));
    }

    /** By the angle swept on the screen, which works even where the ring is seen edge-on. */
    private Optional<Effect> turn(List<MovingThings.Piece> pieces, Pointer now, boolean snap) {
        Vector3d axis = gizmo.axis(handle);
        return Optional.ofNullable(gizmo.view().project(gizmo.pivot())).map(centre -> {
            Point2D from = start.pixel().subtract(centre);
            Point2D to = now.pixel().subtract(centre);
            double clockwise = Math.toDegrees(Math.atan2(from.crossProduct(to).getZ(), from.dotProduct(to)));
            double degrees = round(
                    axis.dot(start.ray().direction()) < 0 ? clockwise : -clockwise,
                    snap ? snapping.degrees().get() : 0);
            return new Effect(
                    degrees == 0 ? List.of() : pieces,
                    views.transformOptions().turn(new Quaterniond().fromAxisAngleDeg(axis, degrees), gizmo.pivot()),
                    Words.format("%+.1f°", degrees),
                    Optional.empty());
        });
    }

    /** Only what is selected grows. */
    private Optional<Effect> stretch(Pointer now, boolean snap) {
        Point2D moved = now.pixel().subtract(start.pixel());
        Vector3d axis = gizmo.axis(handle);
        double free = handle == Gizmo.Handle.CENTRE
                ? Math.exp((moved.getX() - moved.getY()) / 150)
                : now.ray().along(gizmo.pivot(), axis) / start.ray().along(gizmo.pivot(), axis);
        double factor = Math.max(snap ? SCALE_STEP : 0.01, round(free, snap ? SCALE_STEP : 0));
        Vec3 factors = Vec3.of(handle.unit().mul(factor - 1).add(1, 1, 1));
        return Double.isFinite(factor)
                ? Optional.of(new Effect(
                        factor == 1 ? List.of() : bare,
                        piece -> pose -> pose.scaled(factors, gizmo.pivot(), gizmo.frame()),
                        Words.format("× %.2f", factor),
                        Optional.empty()))
                : Optional.empty();
    }

    static double round(double value, double step) {
        return step > 0 ? Math.rint(value / step) * step : value;
    }
}
