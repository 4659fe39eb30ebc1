package app.turnstone.bake.foliage;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.bake.Placed;
import app.turnstone.bake.foliage.FoliageAsset.Element;
import app.turnstone.bake.foliage.FoliageAsset.Kind;
import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import app.turnstone.format.foliage.Foliage;
import app.turnstone.format.foliage.FoliageTile;
import app.turnstone.format.foliage.Instances;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.EngineGround;
import app.turnstone.geometry.SpatialIndex;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LevelObject;
import app.turnstone.level.world.Tree;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One stroke of the foliage brush. What it paints is kept by bakes, and each dab costs only the tiles under it. */
public final class FoliageStroke {
    /** Far more than a frame of the widest brush needs. */
    private static final int MOST_ATTEMPTS = 20_000;

    /** What foliage can stand on. */
    @FunctionalInterface
    public interface Surface {
        /** Sets the point and the normal of what lies under a point, no further down than {@code depth}. Says whether there is any. */
        boolean drop(Vector3f point, double depth, Vector3f normal);

        static Surface of(Ground ground) {
            return (point, depth, normal) -> EngineGround.cellAt(ground, point.x, point.z)
                    .map(cell -> {
                        cell.normalAt(point.x, point.z, normal);
                        return point.set(point.x, (float) cell.heightAt(point.x, point.z), point.z);
                    })
                    .isPresent();
        }
    }

    /** What an eraser takes. */
    public record Erasing(boolean painted, boolean baked, boolean onlyChosen) {}

    private final Catalogue catalogue;
    private final List<Element> elements;
    private final Surface surface;
    private final GrowthRules rules;
    private final SplittableRandom random;
    private Level level;

    /** {@code chosen} is a foliage asset or a collection; only an eraser can do without. */
    public FoliageStroke(Level level, Catalogue catalogue, Optional<Asset> chosen, Surface surface, long seed) {
        this.level = level;
        this.catalogue = catalogue;
        this.surface = surface;
        elements = chosen.map(asset -> FoliageAsset.of(asset, catalogue)
                        .map(one -> List.of(new Element(one, 1)))
                        .orElseGet(() -> FoliageAsset.collection(asset, catalogue)))
                .orElse(List.of());
        rules = new GrowthRules(level, catalogue);
        random = new SplittableRandom(seed);
    }

    public Level level() {
        return level;
    }

    /**
     * Fills a share of what a circle lacks of each asset's own density.
     *
     * @param falloff the outer share of the radius over which it thins out
     * @param thickness 1 for the asset's own density
     */
    public void paint(Vec3 centre, double radius, double falloff, double share, double thickness) {
        requireChosen();
        Map<TileCoord, Growth> grown = new HashMap<>();
        Map<TileCoord, BiPredicate<Kind, Vector3fc>> allowed = new HashMap<>();
        Vector3f normal = new Vector3f();
        for (Element element : elements) {
            FoliageAsset foliage = element.foliage();
            double perInstance = foliage.density() / (thickness * element.weight());
            // Placing at random until nothing fits covers about this share of the ground with circles.
            double spacing = Math.sqrt(0.55 * 4 * perInstance / Math.PI);
            int attempts = (int)
                    Math.min(MOST_ATTEMPTS, Math.PI * radius * radius / perInstance * share + random.nextDouble());
            SpatialIndex<Taken> taken = attempts == 0 ? SpatialIndex.fine() : taken(foliage, centre, radius, spacing);
            for (int i = 0; i < attempts; i++) {
                double out = Math.sqrt(random.nextDouble());
                double angle = random.nextDouble(2 * Math.PI);
                Vector3f point = new Vector3f()
                        .set(
                                centre.x() + radius * out * Math.cos(angle),
                                centre.y() + radius,
                                centre.z() + radius * out * Math.sin(angle));
                if (random.nextDouble() * falloff <= 1 - out
                        && surface.drop(point, 2 * radius, normal)
                        && foliage.growsOn(normal)
                        && !taken.any(
                                Box.column(point.x, point.z, point.x, point.z),
                                other -> other.point.distance(point) < spacing)) {
                    TileCoord at = FoliageTile.at(foliage.lift(point, normal, random).x, point.z);
                    if (allowed.computeIfAbsent(at, rules::allowedIn).test(foliage.kind(), point)) {
                        take(taken, point, spacing);
                        grown.computeIfAbsent(at, unused -> new Growth(false)).add(foliage, point, normal, random);
                    }
                }
            }
        }
        store(grown);
    }

    /** One instance, wherever it is and however steep. From a collection, any of its assets. */
    public void place(Vec3 at) {
        requireChosen();
        FoliageAsset foliage = elements.get(random.nextInt(elements.size())).foliage();
        Vector3f point = new Vector3f(at.x(), at.y() + 1, at.z());
        Vector3f normal = new Vector3f();
        if (surface.drop(point, 2, normal)) {
            Growth growth = new Growth(false);
            growth.add(foliage, foliage.lift(point, normal, random), normal, random);
            store(Map.of(FoliageTile.at(point.x, point.z), growth));
        }
    }

    /** Removes a share of what is in a circle. Trees that were placed by hand count as painted, and such objects never go. */
    public void erase(Vec3 centre, double radius, double share, Erasing what) {
        if (what.onlyChosen) {
            requireChosen();
        }
        Set<Guid> chosen = elements.stream()
                .map(element -> element.foliage()
                        .placed()
                        .orElse(element.foliage().asset())
                        .guid())
                .collect(Collectors.toSet());
        Foliage foliage = new Foliage(level);
        Map<TileCoord, FoliageTile> tiles = new HashMap<>();
        tilesAround(centre, radius)
                .forEach(at -> tiles.put(
                        at,
                        foliage.tile(at)
                                .map((asset, all) -> (what.onlyChosen && !chosen.contains(asset))
                                        ? all
                                        : all.where(i -> !((all.isBaked(i) ? what.baked : what.painted)
                                                && Math.hypot(all.x(i) - centre.x(), all.z(i) - centre.z()) <= radius
                                                && random.nextDouble() < share)))));
        Things things = new Things(foliage.with(tiles), catalogue);
        level = things.remove(thingsAround(centre, radius)
                .filter(thing -> Growth.isBaked(level, thing)
                        ? what.baked
                        : (what.painted
                                && (thing.kind() == ThingKind.TREE
                                        || Growth.origin(level, thing) == LevelObject.PAINTED)))
                .filter(thing -> (!what.onlyChosen
                                || Placed.asset(thing)
                                        .filter(asset -> chosen.contains(asset.guid()))
                                        .isPresent())
                        && random.nextDouble() < share)
                .map(Thing::id)
                .toList());
    }

    private void requireChosen() {
        if (elements.isEmpty()) {
            throw new Refusal("Choose a foliage asset first, of which something is installed");
        }
    }

    /** An instance, with the room that it keeps free. */
    private record Taken(Box box, Vector3fc point) implements SpatialIndex.Entry {}

    private SpatialIndex<Taken> taken(FoliageAsset foliage, Vec3 centre, double radius, double spacing) {
        SpatialIndex<Taken> taken = SpatialIndex.fine();
        if (foliage.kind() == Kind.MESHES) {
            tilesAround(centre, radius + spacing)
                    .map(at -> new Foliage(level)
                            .tile(at)
                            .read()
                            .getOrDefault(foliage.asset().guid(), Instances.NONE))
                    .forEach(all -> IntStream.range(0, all.count())
                            .filter(i -> Math.hypot(all.x(i) - centre.x(), all.z(i) - centre.z()) <= radius + spacing)
                            .forEach(i -> take(taken, new Vector3f(all.x(i), all.y(i), all.z(i)), spacing)));
        } else {
            thingsAround(centre, radius + spacing)
                    .filter(thing -> Placed.asset(thing)
                            .map(Asset::guid)
                            .equals(foliage.placed().map(Asset::guid)))
                    .forEach(thing ->
                            take(taken, new Vector3f().set(thing.position().toVector()), spacing));
        }
        return taken;
    }

    private static void take(SpatialIndex<Taken> taken, Vector3fc point, double spacing) {
        taken.add(
                new Taken(Box.around(new Vec3(point.x(), point.y(), point.z()), Vec3.all(spacing)), point), cell -> {});
    }

    /** Only the records in the circle are made into things. */
    private Stream<Thing> thingsAround(Vec3 centre, double radius) {
        Predicate<Vec3> near = at -> at.minus(centre).withY(0).length() <= radius;
        Rows<Tree> trees = level.get(LevelFile.TREES).rows();
        Rows<LevelObject> objects = level.get(LevelFile.OBJECTS).rows();
        return new Things(level, catalogue)
                        .find(Stream.concat(
                                        trees.ids()
                                                .filter(id ->
                                                        near.test(trees.get(id).position()))
                                                .mapToObj(id -> new ThingId(ThingKind.TREE, id)),
                                        objects.ids()
                                                .filter(id -> near.test(
                                                        objects.get(id).position()))
                                                .mapToObj(id -> new ThingId(ThingKind.OBJECT, id)))
                                .toList())
                        .stream();
    }

    private static Stream<TileCoord> tilesAround(Vec3 centre, double radius) {
        return FoliageTile.covering(centre.x() - radius, centre.z() - radius, centre.x() + radius, centre.z() + radius);
    }

    private void store(Map<TileCoord, Growth> grown) {
        Foliage foliage = new Foliage(level);
        Map<TileCoord, FoliageTile> tiles = new HashMap<>();
        grown.forEach((at, growth) -> {
            if (!growth.meshes.isEmpty()) {
                Map<Guid, Instances> meshes = foliage.tile(at).read();
                growth.meshes.forEach((asset, fresh) -> meshes.put(
                        asset,
                        fresh.addAll(meshes.getOrDefault(asset, Instances.NONE)).shuffled(random)));
                tiles.put(at, FoliageTile.of(meshes));
            }
        });
        level = new Things(foliage.with(tiles), catalogue)
                .add(grown.values().stream()
                        .flatMap(growth -> growth.things.stream())
                        .toList())
                .level();
    }
}
