package app.turnstone.operation.sample;

import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.bake.foliage.FoliageAsset;
import app.turnstone.bake.foliage.FoliageBake;
import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.base.Tables;
import app.turnstone.edit.mapinfo.MapText;
import app.turnstone.edit.spawns.TableEdits;
import app.turnstone.edit.terrain.Dab;
import app.turnstone.edit.terrain.Heightmaps;
import app.turnstone.edit.terrain.PaintRule;
import app.turnstone.edit.terrain.RoadGrading;
import app.turnstone.edit.terrain.Stroke;
import app.turnstone.generate.land.NewLand;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.geometry.field.Noise;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.Water;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.Volume;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.terrain.TerrainMaterials;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Road;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Site;
import app.turnstone.operation.BakeOperation;
import app.turnstone.store.find.UserData;
import app.turnstone.things.AssetRef;
import app.turnstone.things.NewThings;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** An arena island to explore without the game: a village on a ring road, woods, a lobby, circles and loot. */
public final class SampleIsland {
    public static final String NAME = "Turnstone Isle";
    public static final LevelSize SIZE = LevelSize.SMALL;

    private static final long SEED = 11;
    private static final int CARGO_TABLE = 956;
    private static final int LOOT_TABLE = 13;
    private static final int VEHICLE_TABLE = 296;
    private static final int JOINTS = 20;

    /** The base game's assets, by name. */
    private final Map<String, AssetRef> assets = Tables.rows("sample-assets.tsv").stream()
            .collect(Collectors.toMap(
                    row -> row.get(0),
                    row -> AssetRef.resolve(
                            Catalogue.EMPTY,
                            Guid.of(row.get(2)),
                            IdSpace.valueOf(row.get(1)),
                            Integer.parseInt(row.get(3)))));

    private final Random random = new Random(SEED);
    private final List<Thing> things = new ArrayList<>();
    private final double sea;
    private Level level;

    private SampleIsland(Level blank) {
        level = NewLand.dressed(
                shaped(blank.update(LevelFile.PLAYERS, players -> players.withPoints(Rows.empty()))), Progress.NONE);
        sea = Water.of(level).seaLevel();
    }

    /** Builds the island on a new arena level of {@link #SIZE}. */
    public static Level on(Level blank) {
        return new SampleIsland(blank).build();
    }

    /** Round and with a wide shelf, so that the ring road and the village have their place. */
    private static Level shaped(Level blank) {
        Noise noise = new Noise(SEED);
        double sea = Water.of(blank).seaLevel();
        double half = SIZE.playableHalf();
        return Heightmaps.shaped(blank, Progress.NONE, (x, z) -> {
            double inland = 1 - Math.hypot(x, z) / (half * (0.8 + 0.24 * noise.layered(x, z, half * 0.9, 0)));
            if (inland < 0) {
                return sea - 20 * (1 - Math.exp(inland * 3.5));
            }
            double peaks = Math.max(0, noise.layered(x, z, half * 1.1, 1) + 0.3) * noise.ridged(x, z, half * 0.6, 2);
            return sea
                    + 9 * (1 - Math.exp(-inland * 6))
                    + Noise.step(0.08, 0.41, inland)
                            * (5 + 6 * noise.layered(x, z, 140, 3) + 3.4 * Math.sqrt(half) * peaks);
        });
    }

    private Level build() {
        List<Vec3> ring = IntStream.range(0, JOINTS)
                .mapToObj(i -> shore(2 * Math.PI * i / JOINTS, 6.5))
                .toList();
        Vec3 village = ring.get(JOINTS / 2);
        Vec3 farm = ring.get(JOINTS / 4 + 1).times(0.9);
        flatten(village, 75);
        flatten(farm, 50);
        paint(farm.times(0.86), 34, "PEI_Farm_Wheat_00");
        addTables();
        addRoad(ring);
        addVillage(ring.get(JOINTS / 2 - 1), village, ring.get(JOINTS / 2 + 1));
        place(NewThings.of(asset("Barn")), farm, 20);
        place(NewThings.of(asset("Water tower")), farm.plus(new Vec3(-6, 0, 26)), 0);
        place(NewThings.of(asset("Lighthouse")), shore(5.4, 3), 0);
        name("Harbour", village);
        name("Old Farm", farm);
        name("North Light", shore(5.4, 3));
        addArena();
        addWoods();
        level = SampleTables.addTo(
                new Things(level, Catalogue.EMPTY).add(things).level());
        return MapText.set(
                level, MapText.ENGLISH, "Description", "A small island arena, made by Turnstone to try things on.");
    }

    private void addTables() {
        level = TableEdits.create(TableEdits.create(level, SpawnKind.ITEM, "Supplies"), SpawnKind.VEHICLE, "Civilian");
        level = TableEdits.change(
                level, SpawnKind.ITEM, 0, table -> new SpawnTable(table.colour(), table.name(), LOOT_TABLE, List.of()));
        level = TableEdits.change(
                level,
                SpawnKind.VEHICLE,
                0,
                table -> new SpawnTable(table.colour(), table.name(), VEHICLE_TABLE, List.of()));
    }

    private void addRoad(List<Vec3> ring) {
        List<Road.Joint> joints = IntStream.range(0, JOINTS)
                .mapToObj(i -> {
                    Vec3 forward = ring.get((i + 1) % JOINTS)
                            .minus(ring.get((i + JOINTS - 1) % JOINTS))
                            .withY(0)
                            .times(1 / 6.0);
                    return new Road.Joint(
                            grounded(ring.get(i)), forward.times(-1), forward, Road.Joint.MIRROR, 0, false);
                })
                .toList();
        level = level.update(
                LevelFile.ROADS, roads -> roads.withRows(roads.rows().plus(new Road(0, true, Guid.NONE, joints))));
        level = new RoadGrading(OptionalDouble.of(14), 0, Optional.empty(), false)
                .apply(Site.of(level, ModelSource.standIns(Catalogue.EMPTY)), List.of(0), id -> true);
    }

    private void addVillage(Vec3 before, Vec3 centre, Vec3 after) {
        Vec3 along = Vec3.of(after.minus(before).withY(0).toVector().normalize());
        Vec3 across = new Vec3(along.z(), 0, -along.x());
        double yaw = Math.toDegrees(Math.atan2(across.x(), across.z()));
        for (int i = 0; i < 8; i++) {
            int side = i % 2 * 2 - 1;
            Vec3 plot = centre.plus(along.times((i >> 1) * 27 - 40)).plus(across.times(24 * side));
            place(NewThings.of(asset("House " + (i * 3 % 4))), plot, yaw + (side > 0 ? 180 : 0));
            place(NewThings.spawn(level, SpawnKind.ITEM, 0), plot.minus(across.times(13 * side)), 0);
        }
        place(NewThings.spawn(level, SpawnKind.VEHICLE, 0), centre, yaw + 90);
    }

    /** The lobby is on a beach that no circle covers. */
    private void addArena() {
        Vec3 lobby = shore(0.7, 2);
        for (int i = 0; i < 6; i++) {
            place(NewThings.player(false), lobby.plus(new Vec3(i % 3 * 3, 0, i < 3 ? 0 : 3)), 220);
        }
        volume(ItemType.SAFEZONE, lobby, 40);
        for (Vec3 centre : List.of(new Vec3(-20, 0, -30), new Vec3(-70, 0, 20), new Vec3(40, 0, -80))) {
            volume(ItemType.ARENA_COMPACTOR, centre, 520);
        }
        scatter(48, 230, 25, at -> place(NewThings.player(true), at, Math.toDegrees(Math.atan2(-at.x(), -at.z()))));
        scatter(60, 280, 25, at -> place(NewThings.spawn(level, SpawnKind.ITEM, 0), at, 0));
        scatter(
                14,
                170,
                25,
                at -> item(HierarchyItem.create(ItemType.AIRDROP, at)
                        .with("SpawnTable_ID", Integer.toString(CARGO_TABLE))));
    }

    private void addWoods() {
        Noise woods = new Noise(SEED + 1);
        RoadCurve road = RoadCurve.of(level.get(LevelFile.ROADS).rows().get(0), level, Catalogue.EMPTY);
        List<Vec3> taken = things.stream()
                .filter(thing -> thing.kind() != ThingKind.VOLUME && thing.kind() != ThingKind.NODE)
                .map(Thing::position)
                .toList();
        Predicate<Vec3> free = at -> road.sectionAt(at, 5).isEmpty()
                && taken.stream().noneMatch(other -> other.minus(at).length() < 15);
        scatter(2600, 430, 32, at -> {
            boolean high = at.y() > sea + 16 + 8 * random.nextGaussian();
            String kind = high ? "Pine " : woods.layered(at.x(), at.z(), 200, 1) > 0 ? "Maple " : "Birch ";
            if (free.test(at) && woods.layered(at.x(), at.z(), 170, 0) > 0.4 * random.nextDouble() - 0.2) {
                things.add(NewThings.of(asset(random.nextInt(9) == 0 ? "Bush" : kind + random.nextInt(2)))
                        .movedTo(at));
            }
        });
    }

    /** Tries so many dry, gentle spots within a radius of the centre. */
    private void scatter(int count, double radius, double maxSlope, Consumer<Vec3> use) {
        for (int left = count; left > 0; ) {
            Vec3 at = grounded(
                    Vec3.of((random.nextDouble() * 2 - 1) * radius, 0, (random.nextDouble() * 2 - 1) * radius));
            if (Math.hypot(at.x(), at.z()) < radius
                    && at.y() > sea + 3.5
                    && level.ground().slopeAt(at.x(), at.z()) < maxSlope) {
                use.accept(at);
                left--;
            }
        }
    }

    /** Coming in from the sea on a bearing, the first point that is so high above it. */
    private Vec3 shore(double bearing, double height) {
        return IntStream.iterate(SIZE.playableHalf(), distance -> distance - 2)
                .mapToObj(distance -> grounded(Vec3.of(distance * Math.sin(bearing), 0, distance * Math.cos(bearing))))
                .filter(at -> at.y() > sea + height)
                .findFirst()
                .orElseThrow();
    }

    private void flatten(Vec3 at, double radius) {
        stroke(Stroke.Mode.FLATTEN, grounded(at), radius, "PEI_Grass_00");
    }

    private void paint(Vec3 at, double radius, String material) {
        stroke(Stroke.Mode.PAINT, at, radius, material);
    }

    private void stroke(Stroke.Mode mode, Vec3 at, double radius, String material) {
        PaintRule inland = new PaintRule(TerrainMaterials.named(material), 0, 25, sea + 3, 1024);
        level = new Stroke(level, mode, new Dab(radius, 0.35, 1), false, inland, at).dab(at.x(), at.z());
    }

    private void place(Thing thing, Vec3 at, double yaw) {
        things.add(thing.withPose(thing.pose().withPosition(grounded(at)).withYaw(yaw)));
    }

    private void name(String name, Vec3 at) {
        item(HierarchyItem.create(ItemType.LOCATION, grounded(at)).with("LocationName", name));
    }

    private void volume(ItemType type, Vec3 at, double diameter) {
        item(HierarchyItem.create(type, grounded(at))
                .withShape(Volume.Form.SPHERE)
                .withScale(Vec3.all(diameter)));
    }

    private void item(HierarchyItem item) {
        level = level.update(LevelFile.HIERARCHY, hierarchy -> hierarchy.plus(List.of(item)));
    }

    private Vec3 grounded(Vec3 at) {
        return at.withY(level.ground().heightAt(at.x(), at.z()));
    }

    private AssetRef asset(String name) {
        return Objects.requireNonNull(assets.get(name));
    }

    /** With grass off its roads and floors, and the meshes of those areas whose models can be read. Its trees stay as designed. */
    public static Level baked(Level sample, ModelSource models, UserData data, Progress progress) {
        return new BakeOperation(
                        Optional.of(new BakeOperation.FoliagePart(
                                true,
                                Optional.empty(),
                                Set.of(FoliageAsset.Kind.MESHES),
                                FoliageBake.USUAL_SEED,
                                Set.of(FoliageAsset.Kind.values()))),
                        Optional.of(new BakeOperation.NavigationPart(true, Set.of())),
                        false,
                        models::waiting,
                        data)
                .apply(sample, progress)
                .level();
    }
}
