package app.turnstone.bake.foliage;

import app.turnstone.bake.Placed;
import app.turnstone.base.Lazy;
import app.turnstone.format.foliage.FoliageTile;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.FixedIndex;
import app.turnstone.geometry.Ray;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.shape.Model;
import app.turnstone.model.shape.PlacedModel;
import app.turnstone.model.shape.Shape;
import app.turnstone.things.Thing;
import app.turnstone.things.Things;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.joml.Intersectiond;
import org.joml.Intersectionf;
import org.joml.Matrix4x3f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The objects and roads of an area, as foliage meets them. Models are read when first needed. Safe on any thread. */
final class Surroundings {
    /** A floor this far above the ground, or half a metre under it, counts as covering it. */
    private static final double FLOOR_ABOVE = 4;

    private static final double FLOOR_BELOW = 0.5;

    /** A roof up to this far above the ground is in the way of what would grow under it. */
    private static final double HIGHEST_ROOF = 40;

    /** An object that foliage grows on. */
    record Bed(PlacedModel colliders, List<FoliageAsset.Element> elements) {}

    private record RoadFace(Vector3fc a, Vector3fc b, Vector3fc c) {
        Box box() {
            return Box.of(Stream.of(a, b, c).map(at -> new Vec3(at.x(), at.y(), at.z())));
        }
    }

    /** The objects that keep trees away, but have no model to tell how far. */
    final Set<String> unmodelled = new ConcurrentSkipListSet<>();

    private final Lazy<FixedIndex<PlacedModel>> obstructions;
    private final Lazy<FixedIndex<PlacedModel>> buildings;
    private final Lazy<FixedIndex<RoadFace>> roads;
    private final Lazy<FixedIndex<Bed>> beds;

    /** Objects that a bake has placed do not count, so that a bake does not depend on the last one. */
    Surroundings(Level level, ModelSource models, Box area) {
        Things things = new Things(level, models.catalogue());
        Lazy<List<Thing>> objects = new Lazy<>(() -> Placed.objectsNear(things, area, Placed.REACH)
                .filter(thing -> !Growth.isBaked(level, thing))
                .toList());
        Supplier<Stream<Thing>> large = () -> objects.get().stream()
                .filter(thing ->
                        Placed.asset(thing).filter(Placed::isMediumOrLarge).isPresent());
        obstructions = new Lazy<>(() -> index(large.get()
                .filter(thing -> !Placed.asset(thing).orElseThrow().body().has("Snowshoe"))
                .flatMap(thing -> {
                    if (models.whyNoModel(thing.asset().orElseThrow()).isEmpty()) {
                        return models.colliders(thing).stream();
                    }
                    unmodelled.add(thing.label());
                    return models.place(thing, level).stream();
                })));
        buildings = new Lazy<>(() -> index(large.get().flatMap(thing -> models.place(thing, level).stream())));
        roads = new Lazy<>(() -> {
            List<RoadFace> faces = new ArrayList<>();
            Placed.roads(things, area.grown(FoliageTile.SIDE))
                    .forEach(road -> road.forEach(
                            new Matrix4x3f(),
                            (a, b, c) -> faces.add(new RoadFace(new Vector3f(a), new Vector3f(b), new Vector3f(c)))));
            return new FixedIndex<>(faces, RoadFace::box);
        });
        beds = new Lazy<>(() -> new FixedIndex<>(
                objects.get().stream()
                        .flatMap(thing -> bed(thing, level, models).stream())
                        .toList(),
                bed -> bed.colliders.box()));
    }

    private static Optional<Bed> bed(Thing thing, Level level, ModelSource models) {
        return Placed.asset(thing)
                .flatMap(asset -> models.catalogue().find(asset.body().guid("Foliage")))
                .flatMap(collection -> models.colliders(thing)
                        .or(() -> models.place(thing, level)
                                .map(standIn ->
                                        new PlacedModel(Model.of(Shape.EMPTY), standIn.matrix(), standIn.box())))
                        .map(solid -> new Bed(solid, FoliageAsset.collection(collection, models.catalogue()))));
    }

    List<Bed> beds(Box area) {
        return beds.get().within(area);
    }

    /** Whether a sphere touches a collider that keeps trees away. */
    boolean obstructs(Vector3fc centre, float radius) {
        Box around = Box.around(new Vec3(centre.x(), centre.y(), centre.z()), Vec3.all(radius));
        boolean[] touches = {false};
        Vector3f nearest = new Vector3f();
        obstructions
                .get()
                .within(around)
                .forEach(solid -> solid.triangles((a, b, c) -> {
                    if (!touches[0]) {
                        Intersectionf.findClosestPointOnTriangle(a, b, c, centre, nearest);
                        touches[0] = nearest.distance(centre) <= radius;
                    }
                }));
        return touches[0];
    }

    /** Whether a point of the ground is under a road, or under the floor of a building. */
    boolean covers(double x, double y, double z) {
        return roads.get()
                        .anyAt(
                                x,
                                z,
                                road -> Math.abs(road.a.y() - y) < FLOOR_ABOVE
                                        && Intersectiond.testPointTriangle(
                                                x,
                                                z,
                                                road.a.x(),
                                                road.a.z(),
                                                road.b.x(),
                                                road.b.z(),
                                                road.c.x(),
                                                road.c.z()))
                || hasBuildingAbove(x, y, z, FLOOR_ABOVE);
    }

    /** Whether a point of the ground is under a building's roof. A barn or a hangar may have no floor. */
    boolean shelters(double x, double y, double z) {
        return hasBuildingAbove(x, y, z, HIGHEST_ROOF);
    }

    private boolean hasBuildingAbove(double x, double y, double z, double height) {
        Ray down = new Ray(new Vector3d(x, y + height, z), Ray.DOWN, 0, 0);
        return buildings
                .get()
                .anyAt(
                        x,
                        z,
                        building -> building.hit(down)
                                .filter(hit -> hit.distance() <= height + FLOOR_BELOW)
                                .isPresent());
    }

    private static FixedIndex<PlacedModel> index(Stream<PlacedModel> models) {
        return new FixedIndex<>(models.toList(), PlacedModel::box);
    }
}
