package app.turnstone.generate.furnish;

import app.turnstone.assets.Asset;
import app.turnstone.bake.navigation.MeshFit;
import app.turnstone.base.Lazy;
import app.turnstone.base.Progress;
import app.turnstone.example.Arrangement;
import app.turnstone.example.ExampleTable;
import app.turnstone.example.Examples;
import app.turnstone.example.Placement;
import app.turnstone.example.SpawnSpot;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.field.Noise;
import app.turnstone.level.Level;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.value.Regions;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.shape.PlacedModel;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.Buildings;
import app.turnstone.model.site.Site;
import app.turnstone.things.AssetRef;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;

/** Gives buildings an interior from an example of the same asset. It only adds, and adds nothing where something stands. For one thread. */
public final class Furnishing {
    /** Of the places on the floors of a building without an example, every so many is a zombie's. */
    private static final int ZOMBIE_EVERY = 4;

    /** How far from its position a platform without a model may reach, in metres. */
    private static final double UNKNOWN_REACH = 128;

    /** Within so many metres, one piece of furniture touches another. */
    private static final double CONTACT = 0.2;

    /** The counts are of buildings: those that got furniture, those that got loot alone, and those that got nothing that they lack. */
    public record Result(Level level, int furnished, int looted, int left, long zombiesLeftOut) {}

    private final Site site;
    private final Level level;
    private final ModelSource models;
    private final Examples examples;
    private final long seed;
    private final SpawnRoom room;
    private final Lazy<FloorSpots> floors;
    private final List<Body> filled = new ArrayList<>();
    private long zombiesLeftOut;

    /** The next seed gives each building its next example. The models must be the site's, and wait for their bundles. */
    public Furnishing(Site site, ModelSource models, Examples examples, long seed) {
        this.site = site;
        this.examples = examples;
        this.models = models;
        this.seed = seed;
        level = site.things().level();
        room = new SpawnRoom(site);
        floors = new Lazy<>(() -> new FloorSpots(level, models));
    }

    public static boolean isBuilding(Body body) {
        return Buildings.isHouse(body.thing());
    }

    /** Whether it has fewer than two objects in its box. */
    public static boolean isBare(Site site, Body building) {
        return within(site, building)
                        .filter(body -> body.thing().kind() == ThingKind.OBJECT
                                || body.thing().kind() == ThingKind.OLD_OBJECT)
                        .limit(2)
                        .count()
                < 2;
    }

    public static boolean hasLoot(Site site, Body building) {
        return within(site, building).anyMatch(body -> body.thing().kind() == ThingKind.ITEM_SPAWN);
    }

    private static Stream<Body> within(Site site, Body building) {
        return site.within(building.box()).stream()
                .filter(body -> !body.thing().id().equals(building.thing().id())
                        && building.placed().distanceTo(body.thing().position()) == 0);
    }

    /** Unless {@code evenFurnished}, only the bare ones get furniture. */
    public Result apply(List<Body> buildings, boolean evenFurnished, Progress progress) {
        List<Thing> added = new ArrayList<>();
        int[] counts = new int[3];
        for (int i = 0; i < buildings.size(); i++) {
            progress.checkCancelled();
            progress.report("Furnishing", i, buildings.size());
            Body building = buildings.get(i);
            boolean needsFurniture = evenFurnished || isBare(site, building);
            boolean needsLoot = !hasLoot(site, building);
            if (needsFurniture || needsLoot) {
                Arrangement found = examples.used(fill(building, needsFurniture, needsLoot));
                added.addAll(found.toThings(level));
                counts[!found.objects().isEmpty() ? 0 : !found.points().isEmpty() ? 1 : 2]++;
            }
        }
        return new Result(
                added.isEmpty()
                        ? level
                        : examples.credited(site.things().add(added).level()),
                counts[0],
                counts[1],
                counts[2],
                zombiesLeftOut);
    }

    private Arrangement fill(Body building, boolean needsFurniture, boolean needsLoot) {
        if (!building.real()
                || filled.stream()
                        .anyMatch(other -> other.placed()
                                                .distanceTo(building.box().centre())
                                        == 0
                                && building.placed().distanceTo(other.box().centre()) == 0)) {
            return Arrangement.NONE;
        }
        filled.add(building);
        Vec3 at = building.thing().position();
        RandomGenerator random =
                new SplittableRandom(Double.doubleToLongBits(Noise.hash(seed, (int) at.x(), (int) at.z())));
        List<Vec3> oldPoints = within(site, building)
                .filter(Body::isMarker)
                .map(body -> body.thing().position())
                .toList();
        Arrangement example = needsFurniture
                ? keeping(
                                interior(building, random),
                                object -> hasRoom(object, building)
                                        && oldPoints.stream().noneMatch(point -> encloses(object, point))
                                        && !spoilsMesh(object, building))
                        .withPoints(point -> needsLoot)
                : Arrangement.NONE;
        Arrangement all = needsLoot && example.withPoints(room::fits).count(SpawnKind.ITEM) == 0
                ? example.withPoints(point -> false).plus(onFloors(building, example, random))
                : example;
        Arrangement kept = all.withPoints(point -> room.fits(point)
                && all.objects().stream()
                        .noneMatch(object -> encloses(object, point.pose().position())));
        zombiesLeftOut += all.count(SpawnKind.ZOMBIE) - kept.count(SpawnKind.ZOMBIE);
        // Zombies alone would be added again at every run, since the building would still lack its loot.
        return kept.count(SpawnKind.ITEM) > 0 ? kept : kept.withPoints(point -> false);
    }

    /** Buildings of one asset take the examples in turn, from west to east, so that neighbours differ. */
    private Arrangement interior(Body building, RandomGenerator random) {
        Thing thing = building.thing();
        List<Arrangement> all = examples.interiors(
                Objects.requireNonNull(thing.asset().orElseThrow().asset()));
        long before = site.within(building.box().grown(256)).stream()
                .map(Body::thing)
                .filter(other ->
                        other.asset().map(AssetRef::asset).equals(thing.asset().map(AssetRef::asset))
                                && other.position().x() + other.position().z() / 1e3
                                        < thing.position().x()
                                                + thing.position().z() / 1e3)
                .count();
        return all.isEmpty()
                ? Arrangement.NONE
                : examples.varied(all.get(Math.floorMod(seed + before, all.size())), random)
                        .transformed(new Matrix4d().set(building.placed().matrix()));
    }

    /** What stood on an object that is left out goes with it, or it would hang in the air. */
    private Arrangement keeping(Arrangement interior, Predicate<Placement> fits) {
        List<Placement> gone = new ArrayList<>();
        interior.objects().stream()
                .sorted(Comparator.comparingDouble(
                        object -> object.pose().position().y()))
                .forEachOrdered(object -> {
                    if (!fits.test(object) || gone.stream().anyMatch(under -> carries(under, object))) {
                        gone.add(object);
                    }
                });
        return interior.withObjects(object -> !gone.contains(object));
    }

    private boolean carries(Placement under, Placement object) {
        Vec3 foot = object.pose().position();
        return models.model(under.asset())
                .map(model -> PlacedModel.at(model, under.pose(), 0).box())
                .filter(box -> foot.y() > box.minY() + CONTACT && box.distanceTo(foot.toVector()) < CONTACT)
                .isPresent();
    }

    private boolean hasRoom(Placement object, Body building) {
        Vec3 at = object.pose().position();
        return Regions.of(at) != Regions.NONE
                && !room.isBuried(at.plus(Vec3.of(0, 0.5, 0)))
                && site.within(Box.around(at, Vec3.ONE)).stream()
                        .filter(other -> other.isSolid()
                                && !other.thing().id().equals(building.thing().id()))
                        .noneMatch(other -> other.thing().position().minus(at).length() < 0.5
                                || (other.radius() < Body.LARGE
                                        && other.placed().distanceTo(at.plus(Vec3.of(0, 0.3, 0))) == 0));
    }

    /** From the table that the building's examples use, or one that its name suggests, or else the commonest. */
    private Arrangement onFloors(Body building, Arrangement furniture, RandomGenerator random) {
        Asset asset =
                Objects.requireNonNull(building.thing().asset().orElseThrow().asset());
        Function<SpawnKind, Optional<ExampleTable>> tableFor = kind -> examples.interiors(asset).stream()
                .flatMap(interior -> interior.points().stream())
                .map(SpawnSpot::table)
                .filter(table -> table.kind() == kind)
                .findFirst()
                .or(() -> examples.named(kind, asset.internalName() + " " + asset.name()))
                .or(() -> examples.commonest(kind));
        Optional<ExampleTable> items = tableFor.apply(SpawnKind.ITEM);
        Optional<ExampleTable> zombies = tableFor.apply(SpawnKind.ZOMBIE);
        List<Vec3> spots = floors.get().in(building, standsOnUnknown(building), random).stream()
                .filter(spot -> furniture.objects().stream()
                        .allMatch(object -> object.pose().position().minus(spot).length() > 1.5))
                .toList();
        return new Arrangement(
                "",
                List.of(),
                IntStream.range(0, spots.size())
                        .boxed()
                        .flatMap(i -> (i % ZOMBIE_EVERY == ZOMBIE_EVERY - 1 ? zombies : items)
                                .map(table -> new SpawnSpot(table, Pose.at(spots.get(i)))).stream())
                        .toList());
    }

    private boolean encloses(Placement object, Vec3 point) {
        return object.pose().position().minus(point).length() < Body.LARGE
                && !object.asset().body().has("Interactability")
                && models.model(object.asset())
                        .map(model -> PlacedModel.at(model, object.pose(), 0))
                        .filter(placed ->
                                placed.box().grown(0.2).distanceTo(point.toVector()) == 0 && placed.encloses(point))
                        .isPresent();
    }

    /** Zombies would walk through a long wall of shelves. Where they walk through the building too, it has to be baked anyway. */
    private boolean spoilsMesh(Placement object, Body building) {
        return MeshFit.runsThrough(object.toThing(), level, models)
                && !MeshFit.runsThrough(building.thing(), level, models);
    }

    private boolean standsOnUnknown(Body building) {
        Vec3 at = building.thing().position();
        return at.y() > site.ground().heightAt(at.x(), at.z()) + 1
                && site.within(building.box().grown(UNKNOWN_REACH)).stream().anyMatch(Body::isLargeAndUnknown);
    }
}
