package app.turnstone.player;

import app.turnstone.geometry.Box;
import app.turnstone.geometry.GroundChanges;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.Level;
import app.turnstone.level.PlayArea;
import app.turnstone.level.Water;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.hierarchy.Volume;
import app.turnstone.level.terrain.Tile;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.RoadMesh;
import app.turnstone.model.StandIn;
import app.turnstone.model.shape.Collision;
import app.turnstone.model.shape.Shape;
import app.turnstone.model.shape.ShapeBuilder;
import app.turnstone.model.shape.VolumeFaces;
import app.turnstone.model.site.Site;
import app.turnstone.things.AssetRef;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4x3f;

/** One level as a player meets it: the ground, roads, real colliders, water and volumes, in tiles that are made when needed. Safe on any thread. */
public final class Solids {
    /** How many tiles keep their triangles. Others are made again. */
    private static final int KEPT = 600;

    /** Beyond the largest level, in metres. */
    private static final Box WORLD = Box.column(-4608, -4608, 4608, 4608);

    /** {@code wall} is how far the legacy border is from the middle, or infinite. */
    record Bounds(double wall, boolean whitelistsUnderground) {}

    private final Level level;
    private final Bounds bounds;
    private final Box extent;
    private final Map<TileCoord, TileContents> contents = new HashMap<>();
    private final Map<Object, Solid> shapes = new HashMap<>();
    private final List<Thing> unknown = new ArrayList<>();
    private final Map<TileCoord, SolidTile> made = Collections.synchronizedMap(new LinkedHashMap<>(KEPT, 0.75f, true) {
        @Override
        protected boolean removeEldestEntry(Map.Entry<TileCoord, SolidTile> eldest) {
            return size() > KEPT;
        }
    });
    private final Optional<Volume> sea;

    /** The source should wait for its bundles. */
    public static Solids of(Level level, ModelSource models) {
        return new Solids(level, models, Map.of());
    }

    /** For another state of the level. Roads and volumes that are the same keep their shapes. */
    public Solids on(Level next, ModelSource models) {
        return new Solids(next, models, shapes);
    }

    private Solids(Level level, ModelSource models, Map<Object, Solid> earlier) {
        this.level = level;
        PlayArea area = PlayArea.of(level);
        bounds = new Bounds(
                area.legacyWalls() ? area.half() : Double.POSITIVE_INFINITY,
                level.config().bool("Use_Underground_Whitelist"));
        Box terrain = level.ground().tiles().stream()
                .map(Tile::coord)
                .map(at -> Box.column(at.minX(), at.minZ(), at.minX() + TileCoord.SIDE, at.minZ() + TileCoord.SIDE))
                .reduce(Box.NONE, Box::union);
        extent = area.legacyWalls() || terrain.isEmpty()
                ? Box.column(-area.half(), -area.half(), area.half(), area.half())
                : terrain.grown(SolidTile.SIDE);
        Water water = Water.of(level);
        sea = water.legacySea();
        Things things = new Things(level, models.catalogue());
        List<Thing> placed = ThingKind.with(ThingKind.Trait.DRAWN_IN_PICTURES)
                .flatMap(things::all)
                .filter(Solids::mayBlock)
                .toList();
        List<Optional<Collision.InWorld>> collisions =
                placed.parallelStream().map(models::collision).toList();
        for (int i = 0; i < placed.size(); i++) {
            Thing thing = placed.get(i);
            collisions.get(i).ifPresentOrElse(collision -> add(thing, collision), () -> unknown.add(thing));
        }
        Site.roadsOf(things).forEach(road -> addRoad(road, earlier, things));
        water.volumes()
                .forEach(volume -> put(boxOf(volume), tile -> tile.water().add(volume)));
        addVolumes(earlier);
    }

    /** Figures, decals and what only appears on a holiday never block. */
    private static boolean mayBlock(Thing thing) {
        return thing.pose().isFinite()
                && thing.asset()
                        .map(AssetRef::asset)
                        .map(asset -> !Set.of("NPC", "Decal").contains(StandIn.sizeClass(asset))
                                && !asset.body().has("Holiday_Restriction"))
                        .orElse(true);
    }

    private void add(Thing thing, Collision.InWorld placed) {
        Collision collision = placed.collision();
        BiConsumer<Solid.Role, Shape> add = (role, shape) -> {
            if (shape.triangles() > 0) {
                Solid solid = new Solid(role, shape, placed.matrix(), Optional.of(thing));
                put(placed.box(), tile -> tile.solids().add(solid));
            }
        };
        add.accept(Solid.Role.FIXED, collision.fixed());
        add.accept(Solid.Role.MOVABLE, collision.movable());
        add.accept(Solid.Role.LETHAL, collision.lethal());
        collision.ladders().stream()
                .map(box -> new Ladder(placed.matrix().mul(box, new Matrix4x3f())))
                .forEach(ladder ->
                        put(ladder.box().grown(1), tile -> tile.ladders().add(ladder)));
    }

    private void addRoad(RoadCurve road, Map<Object, Solid> earlier, Things things) {
        Solid solid = shapeOf(
                road,
                earlier,
                () -> Solid.inPlace(
                        Solid.Role.FIXED, RoadMesh.of(road, level, ModelSource.standIns(things.catalogue()))));
        Vec3 reach = Vec3.all(road.halfWidth() + 4 * Math.abs(road.halfDepth()) + 6);
        road.sections().stream()
                .flatMap(section -> covering(Box.around(section.centre(), reach)))
                .distinct()
                .forEach(at -> contents.computeIfAbsent(at, unused -> new TileContents())
                        .solids()
                        .add(solid));
    }

    private void addVolumes(Map<Object, Solid> earlier) {
        level.volumes(ItemType.PLAYER_CLIP, item -> item.bool("Block_Player")).forEach(volume -> {
            Solid solid = shapeOf(volume, earlier, () -> {
                ShapeBuilder shape = new ShapeBuilder();
                VolumeFaces.of(volume, (a, b, c) -> shape.add(a, b, c, 0));
                return Solid.inPlace(Solid.Role.CLIP, shape.build());
            });
            put(boxOf(volume), tile -> tile.solids().add(solid));
        });
        level.volumes(ItemType.KILL, item -> item.bool("Kill_Players"))
                .forEach(volume -> put(boxOf(volume), tile -> tile.lethal().add(volume)));
        level.volumes(ItemType.UNDERGROUND_WHITELIST)
                .forEach(volume -> put(boxOf(volume), tile -> tile.whitelist().add(volume)));
        for (HierarchyItem entrance : level.items(ItemType.TELEPORTER_ENTRANCE)) {
            Teleporter teleporter = new Teleporter(
                    entrance.volume(),
                    level.volumes(
                            ItemType.TELEPORTER_EXIT, exit -> exit.text("Id").equals(entrance.text("Pair_Id"))));
            if (!teleporter.exits().isEmpty()) {
                put(boxOf(entrance.volume()), tile -> tile.teleporters().add(teleporter));
            }
        }
    }

    private Solid shapeOf(Object source, Map<Object, Solid> earlier, Supplier<Solid> make) {
        return shapes.computeIfAbsent(
                source, unused -> Optional.ofNullable(earlier.get(source)).orElseGet(make));
    }

    private static Box boxOf(Volume volume) {
        return Box.around(volume.position(), volume.halfBounds());
    }

    private void put(Box box, Consumer<TileContents> add) {
        covering(box.grown(Physics.RADIUS + 0.1))
                .forEach(at -> add.accept(contents.computeIfAbsent(at, unused -> new TileContents())));
    }

    /** The tiles that have a part in a box, within the world. */
    public static Stream<TileCoord> covering(Box box) {
        if (!box.intersects(WORLD)) {
            return Stream.empty();
        }
        TileCoord low = SolidTile.at(Math.max(box.minX(), WORLD.minX()), Math.max(box.minZ(), WORLD.minZ()));
        TileCoord high = SolidTile.at(Math.min(box.maxX(), WORLD.maxX()), Math.min(box.maxZ(), WORLD.maxZ()));
        return IntStream.rangeClosed(low.y(), high.y())
                .boxed()
                .flatMap(
                        row -> IntStream.rangeClosed(low.x(), high.x()).mapToObj(column -> new TileCoord(column, row)));
    }

    public Level level() {
        return level;
    }

    /** Within the legacy border, or else the terrain and a little more. */
    public Box extent() {
        return extent;
    }

    /** The things that have no model here, and so are not solid. */
    public List<Thing> unknown() {
        return Collections.unmodifiableList(unknown);
    }

    public SolidTile tile(TileCoord at) {
        SolidTile tile = made.get(at);
        if (tile == null) {
            TileContents own = contents.getOrDefault(at, new TileContents());
            List<Volume> water =
                    Stream.concat(sea.stream(), own.water().stream()).toList();
            tile = new SolidTile(
                    at,
                    level.ground(),
                    new TileContents(
                            own.solids(), own.ladders(), water, own.lethal(), own.teleporters(), own.whitelist()),
                    bounds);
            made.put(at, tile);
        }
        return tile;
    }

    /** Tells the tiles in which a player may meet something else than in an earlier state of the level. */
    public Predicate<TileCoord> changedSince(Solids earlier) {
        if (!bounds.equals(earlier.bounds) || !sea.equals(earlier.sea) || !extent.equals(earlier.extent)) {
            return at -> true;
        }
        Set<TileCoord> reshaped = GroundChanges.between(earlier.level.ground(), level.ground()).stream()
                .filter(GroundChanges.Patch::shape)
                .flatMap(patch -> covering(patch.area().grown(1)))
                .collect(Collectors.toSet());
        return at -> reshaped.contains(at) || !Objects.equals(contents.get(at), earlier.contents.get(at));
    }
}
