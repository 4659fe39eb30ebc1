package app.turnstone.model.site;

import app.turnstone.geometry.Ray;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.shape.Shape;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.joml.Vector3dc;

/**
 * Finds the surfaces of a site along a ray or under a point. Trees and markers have none.
 *
 * @param counts which things count
 * @param terrain whether the ground counts
 * @param ceiling the height above which things are cut away
 */
public record Surfaces(Site site, Predicate<Body> counts, boolean terrain, double ceiling) {
    /** How far before a wall something that is aimed at it is put down, in metres. */
    private static final double CLEAR = 0.3;

    public Surfaces only(Predicate<Body> wanted) {
        return new Surfaces(site, counts.and(wanted), terrain, ceiling);
    }

    public Surfaces without(Set<ThingId> ids) {
        return only(body -> !ids.contains(body.thing().id()));
    }

    /** The first that a ray meets. */
    public Optional<Surface> along(Ray ray) {
        double distance = terrain ? ray.hits(site.ground()) : Ray.MISS;
        return built(ray, distance)
                .or(() -> Optional.of(distance)
                        .filter(Double::isFinite)
                        .map(ray::at)
                        .map(at -> Surface.ground(site.ground(), at.x(), at.z())));
    }

    /** Like {@link #along}, but in place of a wall or a ceiling, the floor before it. */
    public Optional<Surface> floorAlong(Ray ray) {
        return along(ray)
                .map(hit -> hit.isSteep()
                        ? beneath(hit.point().plus(Vec3.of(hit.normal()).times(CLEAR)))
                                .orElse(hit)
                        : hit);
    }

    /** The first straight under a point. From under the ground, that is only ever a floor or a road. */
    public Optional<Surface> beneath(Vec3 point) {
        Ground ground = site.ground();
        double gap = point.y() - ground.heightAt(point.x(), point.z());
        boolean overGround = terrain && gap >= 0 && ground.isSolid(point.x(), point.z());
        return built(Ray.of(point, Ray.DOWN), overGround ? gap : Ray.MISS)
                .or(() -> overGround ? Optional.of(Surface.ground(ground, point.x(), point.z())) : Optional.empty());
    }

    /**
     * What a body stands on or would fall to, straight under its base. One that is sunk into the ground, with no floor
     * under it, has the ground above it. Leave out the body and its contents first.
     */
    public Optional<Surface> supportOf(Body body) {
        Vec3 base = body.base();
        Vec3 middle = body.isSolid() && body.radius() < Body.LARGE ? body.box().centre() : base;
        // From a little higher, since it may be sunk into the floor that it stands on.
        double lead = body.isSolid() ? Math.min(0.5, (body.box().maxY() - base.y()) / 2) : 0.3;
        Surfaces larger = only(other -> other.radius() >= body.radius() / 2);
        boolean ofTheLand = body.thing().id().owner().kind() == ThingKind.ROAD_JOINT
                || body.thing().kind() == ThingKind.NAV_FLAG;
        return larger.beneath(middle.withY(base.y() + lead))
                .filter(found -> found.kind() != Surface.Kind.GROUND && !ofTheLand)
                .map(found -> found.at(base.withY(found.point().y())))
                .or(() -> Optional.of(Surface.ground(site.ground(), base.x(), base.z()))
                        .filter(found -> site.ground().tileAt(base.x(), base.z()) != null));
    }

    /** Of the things alone, within so many metres. */
    public Optional<Surface> thingAlong(Ray sight, double limit) {
        Ray ray = new Ray(sight.origin(), sight.direction(), 0, 0).from(ceiling);
        double reach = Math.min(limit - ray.origin().distance(sight.origin()), ray.leaves(ceiling));
        return site.bodies()
                .nearest(
                        ray,
                        reach,
                        body -> body.isSolid() && counts.test(body)
                                ? body.hit(ray).map(Shape.Hit::distance).orElse(Ray.MISS)
                                : Ray.MISS)
                .flatMap(body -> body.hit(ray)
                        .map(hit -> new Surface(
                                ray.at(hit.distance()),
                                hit.normal(),
                                Surface.Kind.THING,
                                body.thing().label())));
    }

    private Optional<Surface> built(Ray ray, double limit) {
        Optional<Surface> best = thingAlong(ray, limit);
        double reach =
                best.map(hit -> hit.point().toVector().distance(ray.origin())).orElse(limit);
        for (RoadCurve road : site.roads()) {
            double distance = ray.enters(road.box()) < reach ? road.hit(ray) : Ray.MISS;
            if (distance < reach) {
                reach = distance;
                Vec3 at = ray.at(distance);
                best = Optional.of(new Surface(
                        at,
                        road.sectionAt(at, 1)
                                .map(section -> (Vector3dc) section.normal().toVector())
                                .orElse(Ray.UP),
                        Surface.Kind.ROAD,
                        "a road"));
            }
        }
        return best;
    }
}
