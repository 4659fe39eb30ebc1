package app.turnstone.model.site;

import app.turnstone.base.IdentityCache;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.Ray;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.things.ThingId;
import app.turnstone.things.Things;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** One level as a solid world: its things with their bodies, and its roads. For one thread at a time. */
public record Site(Things things, BodyIndex bodies, Collection<RoadCurve> roads) {
    private static final IdentityCache<Things, List<RoadCurve>> ROADS = new IdentityCache<>();

    /** Things without a model are their stand-ins. */
    public static Site of(Level level, ModelSource models) {
        Things things = new Things(level, models.catalogue());
        return new Site(things, new Bodies(things, models), roadsOf(things));
    }

    public static List<RoadCurve> roadsOf(Things things) {
        return ROADS.get(
                things,
                same -> things.level().get(LevelFile.ROADS).rows().stream()
                        .map(road -> RoadCurve.of(road, things.level(), things.catalogue()))
                        .toList());
    }

    public Ground ground() {
        return things.level().ground();
    }

    public Optional<Body> body(ThingId id) {
        return bodies.find(id).map(Body.class::cast);
    }

    /** Those whose box reaches into an area. */
    public List<Body> within(Box area) {
        List<Body> found = new ArrayList<>();
        bodies.visit(area, found::add);
        return found;
    }

    /** The ground, the roads and every solid thing. */
    public Surfaces surfaces() {
        return new Surfaces(this, body -> true, true, Double.POSITIVE_INFINITY);
    }

    /** Whether a point lies on a road or within a margin of it, seen from above, and within so many metres of its height. */
    public boolean isOnRoad(Vec3 point, double margin, double height) {
        return roads.stream()
                .anyMatch(road -> road.nearest(point, margin)
                        .filter(on -> Math.abs(on.y() - point.y()) <= height)
                        .isPresent());
    }

    /** Whether a point has a roof over it and walls around it, as in a house or a cellar. */
    public boolean isIndoors(Vec3 point, Predicate<Body> counts) {
        Surfaces solids = new Surfaces(this, counts, false, Double.POSITIVE_INFINITY);
        return solids.thingAlong(Ray.of(point, Ray.UP), 12).isPresent()
                && Ray.LEVEL.stream()
                                .filter(way -> solids.thingAlong(Ray.of(point, way), 40)
                                        .isPresent())
                                .count()
                        >= 2;
    }
}
