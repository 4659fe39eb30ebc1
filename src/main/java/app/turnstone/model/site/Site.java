package app.turnstone.model.site;

import app.turnstone.assets.Catalogue;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.Ray;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.RoadMaterials;
import app.turnstone.level.world.Roads;
import app.turnstone.model.ModelSource;
import app.turnstone.things.ThingId;
import app.turnstone.things.Things;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** One level as a solid world: its things with their bodies, and its roads. It may be read on many threads. */
public record Site(Things things, BodyIndex bodies, Collection<RoadCurve> roads) {
    private record Curves(
            Roads roads, RoadMaterials materials, Ground ground, Catalogue catalogue, List<RoadCurve> all) {
        boolean fit(Things things) {
            Level level = things.level();
            return roads == level.get(LevelFile.ROADS)
                    && materials == level.get(LevelFile.ROAD_MATERIALS)
                    && ground == level.ground()
                    && catalogue == things.catalogue();
        }
    }

    private static volatile SoftReference<Curves> recent = new SoftReference<>(null);

    /** Things without a model are their stand-ins. */
    public static Site of(Level level, ModelSource models) {
        Things things = new Things(level, models.catalogue());
        return new Site(things, new Bodies(things, models), roadsOf(things));
    }

    /** Those that were last asked for do again, unless the roads or the ground have changed. */
    public static List<RoadCurve> roadsOf(Things things) {
        Curves curves = recent.get();
        if (curves == null || !curves.fit(things)) {
            Level level = things.level();
            Roads roads = level.get(LevelFile.ROADS);
            curves = new Curves(
                    roads,
                    level.get(LevelFile.ROAD_MATERIALS),
                    level.ground(),
                    things.catalogue(),
                    roads.rows().stream()
                            .map(road -> RoadCurve.of(road, level, things.catalogue()))
                            .toList());
            recent = new SoftReference<>(curves);
        }
        return curves.all;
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
