package app.turnstone.edit.placing;

import app.turnstone.geometry.Ray;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.Surface;
import app.turnstone.model.site.Surfaces;
import app.turnstone.things.Pose;
import app.turnstone.things.ThingKind;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** One thing being dragged from surface to surface. It keeps its height above them, so a house's foundations stay sunk. */
public final class Slide {
    /** The step in metres that something indoors can go up. */
    private static final double STEP = 1.2;

    /** Something higher above its surface than this is not meant to stand on it. */
    private static final double AFLOAT = 2.5;

    private final Body lead;
    private final Landing landing;
    private final Vec3 foot;
    private final Surface.Kind startedOn;
    private final boolean sheltered;
    private final boolean underground;
    private final boolean afloat;

    /** The surfaces here and in the other methods must leave out all that is being moved. */
    public Slide(Body lead, Landing landing, Surfaces surfaces) {
        this.lead = lead;
        this.landing = landing;
        Surface support = surfaces.supportOf(lead).orElse(Surface.plane(lead.base()));
        afloat = Math.abs(lead.base().y() - support.point().y()) > AFLOAT
                || lead.thing().kind().has(ThingKind.Trait.SIZED_IN_METRES)
                || lead.thing().id().owner().kind() == ThingKind.ROAD_JOINT;
        foot = afloat || landing.plane().isPresent() || landing.aligned() ? lead.base() : support.point();
        startedOn = support.kind();
        Vec3 head = foot.withY(foot.y() + 0.5);
        underground = !afloat && head.y() < surfaces.site().ground().heightAt(foot.x(), foot.z());
        sheltered = underground
                || surfaces.thingAlong(Ray.of(head, Ray.UP), Ray.MISS).isPresent();
    }

    /** The point that is taken hold of: where it meets its surface. */
    public Vec3 foot() {
        return foot;
    }

    /** Whether it should be led by the line of sight, which for that has to reach its foot now. */
    public boolean canBeAimed(Ray atFoot, Surfaces surfaces, boolean fromAbove) {
        return landing.plane().isPresent()
                || (!afloat
                        && !(fromAbove && sheltered)
                        && (landing.aligned()
                                || aimed(atFoot, surfaces)
                                        .filter(hit -> hit.point().minus(foot).length() < STEP)
                                        .isPresent()));
    }

    /** A house does not climb onto a fence or a car. */
    private Surfaces bearing(Surfaces surfaces) {
        return surfaces.only(body -> body.radius() >= lead.radius() / 2);
    }

    public Optional<Surface> aimed(Ray ray, Surfaces surfaces) {
        return landing.along(ray, bearing(surfaces));
    }

    /** The surface at a place on the storey that it started on. Under the ground, where the floor ends, it keeps its height. */
    public Surface level(Vec3 place, Surfaces surfaces) {
        Ground ground = surfaces.site().ground();
        if (afloat) {
            boolean follows =
                    startedOn == Surface.Kind.GROUND && foot.y() > ground.heightAt(foot.x(), foot.z()) - AFLOAT;
            return Surface.plane(place.withY(foot.y() + (follows ? Grounding.rise(ground, foot, place) : 0)));
        }
        double from = underground ? foot.y() : Math.max(foot.y(), ground.heightAt(place.x(), place.z()));
        return bearing(surfaces).beneath(place.withY(from + STEP)).orElse(Surface.plane(place.withY(foot.y())));
    }

    /** The move that takes it, and all that moves with it, to a surface. */
    public UnaryOperator<Pose> to(Surface surface) {
        if (!afloat && (landing.aligned() || landing.plane().isPresent())) {
            return landing.onto(lead, surface);
        }
        Vec3 by = surface.point().minus(foot);
        return pose -> pose.moved(by);
    }

    /** Whether it went from the ground to the ground, so that loose trees and spawns beside it should each find their own. */
    public boolean staysOnGround(Surface surface) {
        return startedOn == Surface.Kind.GROUND && landing.plane().isEmpty() && surface.kind() != Surface.Kind.THING;
    }
}
