package app.turnstone.bake.foliage;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.bake.Placed;
import app.turnstone.bake.foliage.FoliageAsset.Kind;
import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.base.Words;
import app.turnstone.format.foliage.BlobReader;
import app.turnstone.format.foliage.Foliage;
import app.turnstone.format.foliage.FoliageTile;
import app.turnstone.format.foliage.Instances;
import app.turnstone.format.foliage.Spool;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.Ray;
import app.turnstone.level.Level;
import app.turnstone.level.Water;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Bakes foliage by the game's rule. Each tile has its own random numbers, so a seed gives it the same whatever else is baked. */
public final class FoliageBake {
    public static final long USUAL_SEED = 1;

    public static final Set<Kind> USUALLY_CLEAR = Set.of(Kind.TREES, Kind.OBJECTS);

    /** How far a trunk stays from the edge of a road or a floor, in metres. */
    private static final int TRUNK_ROOM = 2;

    /** More tiles than these are not worth a file each. */
    private static final int MOST_TILE_FILES = 64;

    /**
     * How to bake.
     *
     * @param clear the kinds that are kept off roads and out of buildings, which the game does not do. Trees then stay out of water too
     * @param force also bakes where materials or meshes are not installed, and so loses what grew from them
     */
    public record Options(Set<Kind> kinds, long seed, Set<Kind> clear, boolean force) {
        public Options {
            // It is asked for every cell, and this kind of set answers soonest.
            kinds = kinds.isEmpty() ? Set.of() : EnumSet.copyOf(kinds);
        }
    }

    /** {@code tiles} is how many were baked. */
    public record Result(Level level, int tiles, List<String> notices) {}

    private record Baked(TileCoord at, FoliageTile tile, long meshes, List<Thing> things) {}

    /** A baked thing that comes out the same again keeps its record and its id. */
    private record Stand(Guid asset, Vec3 position) {
        static Stand of(Thing thing) {
            return new Stand(Placed.asset(thing).map(Asset::guid).orElse(Guid.NONE), thing.position());
        }
    }

    private final Level level;
    private final Catalogue catalogue;
    private final Options options;
    private final GrowthRules rules;
    private final Surroundings surroundings;
    private final Water water;
    private final Spool spool = new Spool();

    private FoliageBake(Level level, ModelSource models, Options options, GrowthRules rules, Box area) {
        this.level = level;
        this.options = options;
        this.rules = rules;
        water = Water.of(level);
        catalogue = models.catalogue();
        surroundings = new Surroundings(level, models, area);
    }

    /** Whether a tile has more than its edge in an area of the map. */
    public static boolean overlaps(TileCoord at, Box area) {
        return GrowthRules.box(at).grown(-0.01).intersects(area);
    }

    /** Bakes the wanted tiles, of those that the additive volumes let be baked. */
    public static Result of(
            Level level, ModelSource models, Predicate<TileCoord> wanted, Options options, Progress progress) {
        GrowthRules rules = new GrowthRules(level, models.catalogue());
        Map<TileCoord, FoliageTile> old = new Foliage(level).tiles();
        List<TileCoord> tiles = Stream.concat(
                        rules.tiles(), old.keySet().stream().filter(rules::bakes))
                .filter(wanted)
                .distinct()
                .sorted()
                .toList();
        return new FoliageBake(
                        level,
                        models,
                        options,
                        rules,
                        tiles.stream().map(GrowthRules::box).reduce(Box.NONE, Box::union))
                .run(tiles, old, progress);
    }

    private Result run(List<TileCoord> wanted, Map<TileCoord, FoliageTile> old, Progress progress) {
        Things things = new Things(level, catalogue);
        Map<TileCoord, List<Thing>> standing = Stream.of(Kind.TREES, Kind.OBJECTS)
                .filter(options.kinds::contains)
                .flatMap(kind -> things.all(kind == Kind.TREES ? ThingKind.TREE : ThingKind.OBJECT))
                .filter(thing -> Growth.isBaked(level, thing))
                .collect(Collectors.groupingBy(thing ->
                        FoliageTile.at(thing.position().x(), thing.position().z())));
        Set<Guid> missing = new LinkedHashSet<>();
        Set<String> causes = new TreeSet<>();
        List<TileCoord> known = wanted.stream()
                .filter(at -> {
                    List<Guid> unknown = rules.unknownMaterials(at);
                    missing.addAll(unknown);
                    return options.force || unknown.isEmpty() || !(standing.containsKey(at) || old.containsKey(at));
                })
                .toList();
        List<TileCoord> tiles = known.stream()
                .filter(at -> {
                    List<String> why = options.force
                            ? List.of()
                            : rules.whyNotRegrown(
                                    at,
                                    bakedAssets(
                                            old.getOrDefault(at, FoliageTile.EMPTY),
                                            standing.getOrDefault(at, List.of())),
                                    surroundings);
                    causes.addAll(why);
                    return why.isEmpty();
                })
                .toList();
        AtomicInteger done = new AtomicInteger();
        List<Baked> baked = tiles.parallelStream()
                .map(at -> {
                    progress.checkCancelled();
                    progress.report("Baking foliage", done.getAndIncrement(), tiles.size());
                    return bake(at, old.getOrDefault(at, FoliageTile.EMPTY));
                })
                .toList();

        Map<Stand, Thing> gone = new LinkedHashMap<>();
        List<ThingId> removed = new ArrayList<>();
        tiles.forEach(at -> standing.getOrDefault(at, List.of())
                .forEach(thing -> Optional.ofNullable(gone.put(Stand.of(thing), thing))
                        .ifPresent(twin -> removed.add(twin.id()))));
        List<Thing> grown = baked.stream().flatMap(tile -> tile.things.stream()).toList();
        List<Thing> added = grown.stream()
                .filter(thing -> gone.remove(Stand.of(thing)) == null)
                .toList();
        gone.values().stream()
                .filter(thing -> options.force || Placed.asset(thing).isPresent())
                .forEach(thing -> removed.add(thing.id()));
        Level next = things.on(things.remove(removed)).add(added).level();

        List<String> notices = new ArrayList<>();
        if (options.kinds.contains(Kind.MESHES)) {
            if (new Foliage(next).usesTileFiles() && tiles.size() > MOST_TILE_FILES) {
                next = new Foliage(next).inOneFile();
                notices.add(
                        "Foliage goes into Foliage.blob, as in a save by the game's editor. The old Foliage folder stays, unused");
            }
            next = new Foliage(next).with(baked.stream().collect(Collectors.toMap(Baked::at, Baked::tile)));
            next = new Foliage(next).listing(old.keySet());
        }
        long trees =
                grown.stream().filter(thing -> thing.kind() == ThingKind.TREE).count();
        if (!tiles.isEmpty()) {
            notices.add(
                    0,
                    Words.format(
                            "Baked %s of foliage: %,d of grass and pebbles, %s, %s",
                            Words.count(tiles.size(), "tile"),
                            baked.stream().mapToLong(Baked::meshes).sum(),
                            Words.count(trees, "tree"),
                            Words.count(grown.size() - trees, "object")));
        }
        if (!missing.isEmpty()) {
            notices.add("What grows on " + Words.count(missing.size(), "ground material")
                    + " cannot be told, since assets are not installed: "
                    + Words.some(
                            missing.stream()
                                    .map(guid -> catalogue
                                            .find(guid)
                                            .map(Asset::name)
                                            .orElse(guid.toString()))
                                    .toList(),
                            3)
                    + (known.size() == wanted.size()
                            ? ""
                            : ". " + Words.count(wanted.size() - known.size(), "tile")
                                    + " with foliage on them stayed as they were"));
        }
        if (!causes.isEmpty()) {
            notices.add(Words.count(known.size() - tiles.size(), "tile")
                    + " stayed as they were, since what was baked there would not grow again: "
                    + Words.some(causes, 3));
        }
        if (!surroundings.unmodelled.isEmpty()) {
            notices.add("Trees were kept away from stand-ins where objects have no model: "
                    + Words.some(surroundings.unmodelled, 3));
        }
        return new Result(next, tiles.size(), notices);
    }

    /** The installed assets whose instances this bake would remove from a tile. */
    private Set<Guid> bakedAssets(FoliageTile old, List<Thing> standing) {
        Set<Guid> assets = standing.stream()
                .flatMap(thing -> Placed.asset(thing).stream())
                .map(Asset::guid)
                .collect(Collectors.toCollection(HashSet::new));
        try (BlobReader reader = new BlobReader()) {
            for (FoliageTile.Group group :
                    options.kinds.contains(Kind.MESHES) ? old.groups() : List.<FoliageTile.Group>of()) {
                if (!rules.grows(group.asset()) && catalogue.find(group.asset()).isPresent()) {
                    Instances instances = group.read(reader, group.count());
                    if (IntStream.range(0, instances.count()).anyMatch(instances::isBaked)) {
                        assets.add(group.asset());
                    }
                }
            }
        }
        return assets;
    }

    private Baked bake(TileCoord at, FoliageTile old) {
        Growth growth = new Growth(true);
        SplittableRandom seeds = new SplittableRandom(new SplittableRandom(options.seed).nextLong()
                ^ new SplittableRandom(((long) at.x() << 32) + at.y()).nextLong());
        SplittableRandom[] byKind = {seeds.split(), seeds.split(), seeds.split()};
        BiPredicate<Kind, Vector3fc> allowed = rules.allowedIn(at);
        Vector3f point = new Vector3f();
        Vector3f normal = new Vector3f();
        rules.forEach(at, (cell, foliage, mean) -> {
            SplittableRandom random = byKind[foliage.kind().ordinal()];
            for (int left = attempts(foliage, mean, random); left > 0; left--) {
                float x = within(cell.minX, HeightTile.SPACING, random);
                float z = within(cell.minZ, HeightTile.SPACING, random);
                point.set(x, (float) cell.heightAt(x, z), z);
                if (!options.clear.contains(foliage.kind()) || isClear(foliage.kind(), point)) {
                    attempt(foliage, point, cell.normalAt(x, z, normal), allowed, at, random, growth);
                }
            }
        });
        Box tile = GrowthRules.box(at);
        for (Surroundings.Bed bed : surroundings.beds(tile)) {
            Box box = bed.colliders().box();
            double x = Math.max(tile.minX(), box.minX());
            double z = Math.max(tile.minZ(), box.minZ());
            double width = Math.min(tile.maxX(), box.maxX()) - x;
            double length = Math.min(tile.maxZ(), box.maxZ()) - z;
            bed.elements().stream()
                    .filter(element -> element.foliage().growsAt(1))
                    .forEach(element -> {
                        SplittableRandom random =
                                byKind[element.foliage().kind().ordinal()];
                        for (int left = attempts(
                                        element.foliage(),
                                        width * length / element.foliage().density() * element.weight(),
                                        random);
                                left > 0;
                                left--) {
                            Ray down = new Ray(
                                    new Vector3d(within(x, width, random), box.maxY() + 1, within(z, length, random)),
                                    new Vector3d(0, -1, 0),
                                    0,
                                    0);
                            bed.colliders()
                                    .hit(down)
                                    .ifPresent(hit -> attempt(
                                            element.foliage(),
                                            point.set(down.at(hit.distance()).toVector()),
                                            normal.set(hit.normal()).normalize(),
                                            allowed,
                                            at,
                                            random,
                                            growth));
                        }
                    });
        }
        long count = growth.meshes.values().stream()
                .mapToLong(Instances.Builder::count)
                .sum();
        return new Baked(
                at,
                options.kinds.contains(Kind.MESHES) ? spool.keep(together(growth, old, seeds)) : old,
                count,
                growth.things);
    }

    private boolean isClear(Kind kind, Vector3fc at) {
        if (surroundings.covers(at.x(), at.y(), at.z())
                || (kind != Kind.MESHES && surroundings.shelters(at.x(), at.y(), at.z()))) {
            return false;
        }
        return kind != Kind.TREES
                || (!water.contains(at.x(), at.y(), at.z())
                        && IntStream.of(-TRUNK_ROOM, TRUNK_ROOM)
                                .noneMatch(step -> surroundings.covers(at.x() + step, at.y(), at.z())
                                        || surroundings.covers(at.x(), at.y(), at.z() + step)));
    }

    private int attempts(FoliageAsset foliage, double mean, RandomGenerator random) {
        return options.kinds.contains(foliage.kind()) ? (int) (mean + random.nextDouble()) : 0;
    }

    private void attempt(
            FoliageAsset foliage,
            Vector3f point,
            Vector3fc normal,
            BiPredicate<Kind, Vector3fc> allowed,
            TileCoord at,
            RandomGenerator random,
            Growth growth) {
        if (!foliage.growsOn(normal) || !allowed.test(foliage.kind(), foliage.lift(point, normal, random))) {
            return;
        }
        if (foliage.minOffset() != 0 || foliage.maxOffset() != 0) {
            // An offset along a slope's normal must not carry it into the next tile, whose bake would clear it.
            Box tile = GrowthRules.box(at);
            point.set(
                    Math.max(tile.minX(), Math.min(Math.nextDown(tile.maxX()), point.x)),
                    point.y,
                    Math.max(tile.minZ(), Math.min(Math.nextDown(tile.maxZ()), point.z)));
        }
        if (foliage.kind() != Kind.TREES || !surroundings.obstructs(point, foliage.obstructionRadius())) {
            growth.add(foliage, point, normal, random);
        }
    }

    /** With what was painted, and what a mesh that is not installed had baked. Their old order plays no part. */
    private FoliageTile together(Growth growth, FoliageTile old, RandomGenerator random) {
        old.read().forEach((asset, instances) -> {
            boolean unknown = !options.force && catalogue.find(asset).isEmpty();
            IntStream.range(0, instances.count())
                    .filter(i -> unknown || !instances.isBaked(i))
                    .mapToObj(instances::one)
                    .sorted((a, b) ->
                            Arrays.compare(a.bytes().array(), b.bytes().array()))
                    .forEach(growth.meshes.computeIfAbsent(asset, unused -> new Instances.Builder())::addAll);
        });
        Map<Guid, Instances> meshes = new LinkedHashMap<>();
        growth.meshes.entrySet().stream()
                .sorted(Comparator.comparingLong((Map.Entry<Guid, Instances.Builder> mesh) ->
                                mesh.getKey().high())
                        .thenComparingLong(mesh -> mesh.getKey().low()))
                .forEach(mesh -> meshes.put(mesh.getKey(), mesh.getValue().shuffled(random)));
        return FoliageTile.of(meshes);
    }

    /** As the file will store it, and short of the far edge. */
    private static float within(double from, double length, RandomGenerator random) {
        return Math.min((float) (from + length * random.nextDouble()), Math.nextDown((float) (from + length)));
    }

    /** Whether a tile reaches into the square of the level's size. */
    public static boolean isInSquare(Level level, TileCoord at) {
        double half = level.info().size().side() / 2.0;
        return overlaps(at, Box.column(-half, -half, half, half));
    }
}
