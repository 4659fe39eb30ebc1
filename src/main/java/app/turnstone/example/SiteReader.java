package app.turnstone.example;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Dat;
import app.turnstone.assets.IdSpace;
import app.turnstone.base.Guid;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.StandIn;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.HeldThings;
import app.turnstone.model.site.Occupancy;
import app.turnstone.model.site.Site;
import app.turnstone.things.AssetRef;
import app.turnstone.things.NewThings;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.indexed.TableSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Reads arrangements out of one map. For one thread. */
final class SiteReader {
    private static final Pattern FIXTURE = Pattern.compile("(?i)door|glass|window|ladder|stair|sign|light|lamp");

    final String name;
    final Site site;
    final Level level;
    final Occupancy occupancy;

    /** The objects that have their real models. */
    final List<Body> objects;

    SiteReader(String name, Site site) {
        this.name = name;
        this.site = site;
        level = site.things().level();
        occupancy = new Occupancy(site);
        objects = Stream.of(ThingKind.OBJECT, ThingKind.OLD_OBJECT)
                .flatMap(site.things()::all)
                .flatMap(thing -> site.body(thing.id()).stream())
                .filter(Body::real)
                .toList();
    }

    static Optional<Asset> asset(Thing thing) {
        return thing.asset().map(AssetRef::asset);
    }

    static Asset assetOf(Body real) {
        return asset(real.thing()).orElseThrow();
    }

    /** Whether it belongs to no story and no holiday, so that it makes sense on another map. */
    static boolean isOrdinary(Asset asset) {
        Dat body = asset.body();
        return NewThings.isPlaceable(asset)
                && asset.space() != IdSpace.ITEM
                && !StandIn.sizeClass(asset).equals("NPC")
                && !asset.category().equals("Quests")
                && !body.has("Holiday_Restriction")
                && !body.has("Conditions")
                && !body.has("Interactability_Conditions")
                && !Set.of("quest", "note", "dialogue")
                        .contains(
                                body.text("Interactability").orElse("").strip().toLowerCase(Locale.ROOT));
    }

    static Matrix4d into(Body host) {
        return new Matrix4d().set(host.placed().matrix()).invert();
    }

    static boolean isUpright(Body body) {
        return body.thing().pose().rotation().transform(new Vector3d(0, 1, 0)).y > 0.999
                && Math.abs(body.placed().size().length()
                                - body.placed().model().box().size().length())
                        < 0.1;
    }

    List<Body> held(Body host, Predicate<ThingId> free) {
        return HeldThings.of(site, host, free).stream()
                .flatMap(id -> site.body(id).stream())
                .toList();
    }

    /** In the world. What has no model is left out unless it is small, since nobody can tell what it would block. */
    Arrangement arrangement(Collection<Body> bodies) {
        List<Placement> placed = bodies.stream()
                .flatMap(body -> asset(body.thing())
                        .filter(asset -> isOrdinary(asset)
                                && (body.real() || StandIn.sizeClass(asset).equals("Small")))
                        .map(asset -> new Placement(asset, body.thing().pose(), isOptional(body, asset, bodies)))
                        .stream())
                .distinct()
                .toList();
        List<SpawnSpot> points = bodies.stream()
                .map(Body::thing)
                .flatMap(thing -> Stream.of(SpawnKind.ITEM, SpawnKind.ZOMBIE, SpawnKind.VEHICLE)
                        .filter(kind -> ThingKind.of(kind) == thing.kind())
                        .map(kind -> new ExampleTable(
                                kind,
                                level,
                                kind.points(level).get(thing.id().row()).table()))
                        .filter(table -> TableSet.of(level, table.kind()).has(table.index()))
                        .map(table -> new SpawnSpot(table, thing.pose())))
                .toList();
        return new Arrangement(name, placed, points);
    }

    private static boolean isOptional(Body body, Asset asset, Collection<Body> others) {
        Box box = body.box();
        Box above = new Box(box.minX(), box.minY() + 0.15f, box.minZ(), box.maxX(), box.maxY() + 1, box.maxZ());
        return !FIXTURE.matcher(asset.internalName()).find()
                && others.stream()
                        .noneMatch(other -> other != body
                                && above.distanceTo(other.thing().position().toVector()) == 0);
    }

    double aboveGround(Vec3 at) {
        return at.y() - site.ground().heightAt(at.x(), at.z());
    }

    static Optional<Guid> paintAt(Ground ground, Vec3 at) {
        return ground.paintAt(at.x(), at.z()).entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }

    /** Of equally common values, the first. */
    static <T> Optional<T> commonest(Stream<T> values) {
        return values
                .collect(Collectors.groupingBy(value -> value, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }

    static double median(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return sorted.length == 0 ? 0 : sorted[sorted.length / 2];
    }
}
