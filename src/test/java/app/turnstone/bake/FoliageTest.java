package app.turnstone.bake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.Levels;
import app.turnstone.assets.Catalogue;
import app.turnstone.bake.foliage.FoliageAsset.Kind;
import app.turnstone.bake.foliage.FoliageBake;
import app.turnstone.bake.foliage.FoliageShapes;
import app.turnstone.bake.foliage.FoliageStroke;
import app.turnstone.bake.foliage.StaleFoliage;
import app.turnstone.bake.foliage.StaleFoliage.State;
import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.cli.Run;
import app.turnstone.edit.placing.RoadEdits;
import app.turnstone.edit.terrain.GroundEffects;
import app.turnstone.format.foliage.Foliage;
import app.turnstone.format.foliage.FoliageBlob;
import app.turnstone.format.foliage.FoliageTile;
import app.turnstone.format.foliage.Instances;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.HoleTile;
import app.turnstone.level.terrain.SplatTile;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LevelObject;
import app.turnstone.level.world.Tree;
import app.turnstone.model.ModelSource;
import app.turnstone.operation.combine.Offset;
import app.turnstone.operation.combine.Shift;
import app.turnstone.patch.ContentRef;
import app.turnstone.patch.Patch;
import app.turnstone.patch.PatchCodec;
import app.turnstone.patch.RandomEdits;
import app.turnstone.patch.merge.Conflict;
import app.turnstone.patch.merge.Reconciliation;
import app.turnstone.patch.merge.Side;
import app.turnstone.patch.merge.ThreeVersions;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.find.UserData;
import app.turnstone.store.maps.MapStore;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.things.Village;
import app.turnstone.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FoliageTest extends MeadowTest {
    private static final int AREA = Meadow.SIDE * Meadow.SIDE;

    private Level bake(Level level, long seed, boolean keepsClear) {
        return FoliageBake.of(
                        level,
                        models,
                        at -> true,
                        new FoliageBake.Options(
                                Set.of(Kind.values()), seed, keepsClear ? Set.of(Kind.values()) : Set.of(), false),
                        Progress.NONE)
                .level();
    }

    private Level bake(Level level) {
        return bake(level, 1, false);
    }

    private FoliageStroke stroke(Level level, Guid asset) {
        return new FoliageStroke(level, catalogue, catalogue.find(asset), FoliageStroke.Surface.of(level.ground()), 1);
    }

    private Level painted(Level level, double x, double z) {
        FoliageStroke stroke = stroke(level, Meadow.PEBBLE);
        stroke.paint(Village.at(x, z), 12, 0, 1, 4);
        return stroke.level();
    }

    private List<Vec3> places(Level level, ThingKind kind) {
        return new Things(level, catalogue).all(kind).map(Thing::position).toList();
    }

    private static List<Instances> paintedPebbles(Level level) {
        return Meadow.all(level, Meadow.PEBBLE).stream()
                .filter(one -> !one.isBaked(0))
                .toList();
    }

    @Test
    void everyKindGrowsAtItsDensityInsideTheVolumeAndASeedRepeatsIt() {
        Level level = bake(Meadow.level());
        List<Instances> grass = Meadow.all(level, Meadow.GRASS);
        assertThat(grass)
                .hasSize(AREA / 4)
                .allMatch(one -> one.x(0) >= 0 && one.x(0) < Meadow.SIDE && Math.abs(one.y(0) - Village.GROUND) < 0.04);
        assertThat(grass.stream()
                        .mapToDouble(one -> one.matrix(0).m11())
                        .average()
                        .orElseThrow())
                .isCloseTo(1.5, within(0.05));
        assertThat(grass.subList(0, 64).stream().map(one -> (int) one.z(0) / 8).distinct())
                .as("the first quarter covers the tile")
                .hasSize(4);
        assertThat(places(level, ThingKind.TREE).size()).isCloseTo(AREA / 128, within(40));
        assertThat(level.get(LevelFile.OBJECTS).rows().toList())
                .hasSizeBetween(15, 55)
                .allMatch(object -> object.origin() == LevelObject.BAKED
                        && Math.abs(object.rotation().x() - 270) < 0.1);
        assertThat(new Foliage(level).listed()).hasSize(16);

        assertThat(RandomEdits.files(bake(RandomEdits.reloaded(level)))).isEqualTo(RandomEdits.files(level));
        Level other = bake(level, 2, false);
        assertThat(Meadow.all(other, Meadow.GRASS)).hasSameSizeAs(grass).doesNotContain(grass.get(0));
        assertThat(places(other, ThingKind.OBJECT)).doesNotContainAnyElementsOf(places(level, ThingKind.OBJECT));
    }

    @Test
    void volumesHolesAndSlopesLimitItAndGrassLeansWithTheGround() {
        HierarchyItem noGrass = HierarchyItem.create(ItemType.FOLIAGE_VOLUME, Vec3.of(96, 0, 96))
                .withScale(new Vec3(64, 500, 64))
                .with("Resources", false);
        Level level = bake(Meadow.withSlope(Meadow.level())
                .update(LevelFile.HIERARCHY, hierarchy -> hierarchy.plus(List.of(noGrass)))
                .update(LevelFile.holes(new TileCoord(0, 0)), old -> {
                    byte[] cells = old.bytes().array().clone();
                    HoleTile.put(cells, 20, 1, true);
                    return new HoleTile(Bytes.wrap(cells));
                }));
        List<Instances> grass = Meadow.all(level, Meadow.GRASS);
        assertThat(grass)
                .noneMatch(one -> one.x(0) > 64 && one.z(0) > 64)
                .allMatch(one -> level.ground().isSolid(one.x(0), one.z(0)));
        assertThat(grass).as("on the cliff along the south").noneMatch(one -> one.z(0) < 4 && one.x(0) > 56);
        assertThat(places(level, ThingKind.TREE)).anyMatch(at -> at.x() > 64 && at.z() > 64);
        Predicate<Instances> onSlope = one -> one.x(0) > 24 && one.x(0) < 40 && one.z(0) > 16;
        assertThat(grass.stream().filter(onSlope))
                .isNotEmpty()
                .allMatch(one -> Math.abs(one.matrix(0).m10() / one.matrix(0).m11() + 0.25) < 0.02);
        assertThat(Meadow.all(level, Meadow.PEBBLE).stream().filter(onSlope))
                .isNotEmpty()
                .allMatch(one -> Math.abs(one.matrix(0).m10()) < 1e-5);
    }

    @Test
    void treesKeepOffHousesAndOnRequestEverythingOffRoadsAndFloors() {
        Level built = Meadow.with(
                RoadEdits.draw(Meadow.level(), List.of(Village.at(-20, 100), Village.at(150, 100)), 0, Guid.NONE),
                catalogue,
                Meadow.HOUSE,
                48,
                48);
        Level sunk = new Things(built, catalogue)
                .transform(List.of(new ThingId(ThingKind.OBJECT, 0)), pose -> pose.moved(Vec3.of(0, -5.5, 0)));
        Predicate<Instances> covered =
                one -> Math.abs(one.z(0) - 100) < 1 || Math.max(Math.abs(one.x(0) - 48), Math.abs(one.z(0) - 48)) < 8;
        assertThat(Meadow.all(bake(sunk), Meadow.GRASS)).anyMatch(covered);
        IntStream.range(0, 5)
                .forEach(seed -> assertThat(places(bake(sunk, seed, false), ThingKind.TREE))
                        .noneMatch(at -> Math.abs(at.x() - 48) < 11.5 && Math.abs(at.z() - 48) < 8));

        Level clear = bake(sunk, 1, true);
        assertThat(Meadow.all(clear, Meadow.GRASS)).hasSizeGreaterThan(AREA / 5).noneMatch(covered);
        assertThat(new StaleFoliage().of(clear, models)).isEmpty();
    }

    @Test
    void anObjectWithFoliageIsGrownOver() {
        Level level = bake(Meadow.with(Meadow.level(), catalogue, Meadow.MOUND, 64, 64));
        assertThat(Meadow.all(level, Meadow.GRASS).stream()
                        .filter(one -> Math.abs(one.y(0) - Village.GROUND - 6) < 0.01))
                .hasSize(16 * 16 / 4);
        assertThat(new StaleFoliage().of(level, models)).isEmpty();
    }

    @Test
    void theBrushPaintsUpToADensityPlacesAndErasesAndABakeKeepsWhatItPainted() {
        FoliageStroke stroke = stroke(Meadow.level(), Meadow.COLLECTION);
        IntStream.range(0, 40).forEach(dab -> stroke.paint(Village.at(64, 64), 30, 0, 1, 1));
        Level level = stroke.level();
        assertThat(Meadow.all(level, Meadow.GRASS).size()).isCloseTo((int) (Math.PI * 900 / 4), within(150));
        assertThat(level.get(LevelFile.TREES).rows().toList()).isNotEmpty().noneMatch(Tree::generated);

        Level baked = bake(level);
        assertThat(Meadow.all(baked, Meadow.GRASS).stream().filter(one -> !one.isBaked(0)))
                .containsExactlyInAnyOrderElementsOf(Meadow.all(level, Meadow.GRASS));
        assertThat(places(baked, ThingKind.TREE)).containsAll(places(level, ThingKind.TREE));

        FoliageStroke eraser = stroke(Meadow.with(baked, catalogue, Meadow.HOUSE, 64, 64), Meadow.GRASS);
        eraser.erase(Village.at(64, 64), 40, 1, new FoliageStroke.Erasing(true, false, false));
        assertThat(Meadow.all(eraser.level(), Meadow.GRASS)).hasSize(AREA / 4);
        assertThat(places(eraser.level(), ThingKind.OBJECT))
                .contains(Village.at(64, 64))
                .doesNotContainAnyElementsOf(places(level, ThingKind.OBJECT));
        eraser.erase(Village.at(64, 64), 200, 1, new FoliageStroke.Erasing(true, true, true));
        eraser.place(Village.at(-300, 7));
        assertThat(Meadow.all(eraser.level(), Meadow.GRASS))
                .singleElement()
                .matches(one -> one.x(0) == -300 && !one.isBaked(0));
        assertThat(Meadow.all(eraser.level(), Meadow.PEBBLE)).isNotEmpty();
    }

    @Test
    void staleTilesAreFoundFromTheMapAloneAndFoliageFollowsSculpting() {
        StaleFoliage stale = new StaleFoliage();
        assertThat(stale.of(Meadow.level(), models))
                .hasSize(16)
                .allSatisfy((at, state) -> assertThat(state).isEqualTo(State.BARE));
        Level level = bake(Meadow.level());
        assertThat(stale.of(level, models)).isEmpty();

        Level raised = Meadow.withSlope(level);
        assertThat(stale.of(raised, models)).hasSize(16).containsValue(State.OFF_THE_GROUND);
        Level followed = GroundEffects.followed(new Things(raised, catalogue), level.ground(), raised.ground());
        assertThat(stale.of(followed, models)).isEmpty();
        assertThat(Meadow.all(followed, Meadow.GRASS).stream()
                        .filter(one -> one.x(0) > 24 && one.x(0) < 40 && one.z(0) > 16))
                .allMatch(one -> Math.abs(one.matrix(0).m10() / one.matrix(0).m11() + 0.25) < 0.02);

        Level repainted = level.update(LevelFile.splats(new TileCoord(0, 0)), old -> {
            byte[] cells = old.bytes().array().clone();
            IntStream.range(0, 64)
                    .forEach(i -> SplatTile.put(
                            cells, SplatTile.offset(i / 8, 8 + i % 8), new double[] {0, 1, 0, 0, 0, 0, 0, 0}));
            return new SplatTile(Bytes.wrap(cells));
        });
        assertThat(stale.of(repainted, models)).isEqualTo(Map.of(new TileCoord(1, 0), State.WRONG_COUNT));
        assertThat(stale.of(repainted, ModelSource.standIns(Catalogue.EMPTY)).values())
                .containsOnly(State.UNKNOWN);
    }

    @Test
    void aStrokeAPatchAndAMergeCostOnlyTheirTiles() throws IOException {
        Level base = Levels.write(bake(Meadow.level()), temp.resolve("Base")).level();
        Level ours = painted(base, 16, 16);
        assertThat(new Foliage(ours).changedSince(base)).containsExactly(new TileCoord(0, 0));
        PatchCodec.Encoded encoded = PatchCodec.encode(Patch.between(base, ours));
        assertThat(encoded.contents().keySet().stream()
                        .mapToLong(ContentRef::size)
                        .sum())
                .isLessThan(base.get(LevelFile.FOLIAGE).size() / 6);
        Patch patch = PatchCodec.decode(encoded.bytes(), encoded.contents()::get);
        assertThat(RandomEdits.files(patch.applyTo(base))).isEqualTo(RandomEdits.files(ours));
        assertThat(RandomEdits.files(patch.inverse().applyTo(ours))).isEqualTo(RandomEdits.files(base));

        Level theirs = RandomEdits.reloaded(bake(painted(painted(base, 20, 12), 100, 100), 2, false));
        Reconciliation merged = Reconciliation.of(
                new ThreeVersions<>(base, RandomEdits.reloaded(ours), theirs), catalogue, conflict -> Side.OURS);
        assertThat(merged.conflicts()).isEmpty();
        assertThat(paintedPebbles(merged.level()))
                .containsExactlyInAnyOrderElementsOf(
                        Stream.concat(paintedPebbles(ours).stream(), paintedPebbles(theirs).stream())
                                .toList());
        assertThat(new HashSet<>(Meadow.all(merged.level(), Meadow.GRASS)))
                .isEqualTo(new HashSet<>(Meadow.all(theirs, Meadow.GRASS)));

        Reconciliation twice = Reconciliation.of(
                new ThreeVersions<>(base, base.withPartOf(bake(ours, 3, false), LevelFile.FOLIAGE), theirs),
                catalogue,
                conflict -> Side.THEIRS);
        assertThat(twice.conflicts()).extracting(Conflict::what).containsExactly("Baked foliage of 16 tiles");
        assertThat(Meadow.all(twice.level(), Meadow.GRASS)).hasSize(AREA / 4);
        assertThat(paintedPebbles(twice.level())).containsAll(paintedPebbles(ours));
    }

    @Test
    void undoReachesPastASaveThatReplacedTheFile() throws IOException {
        Path folder = Levels.write(bake(Meadow.level()), temp.resolve("Map")).folder();
        Map<String, Digest> before = Levels.digests(folder);
        try (Workspace workspace =
                new Workspace(Runnable::run, new MapStore(new UserData(temp.resolve("home")), new Disk()))) {
            workspace.open(folder, false, Progress.NONE, notice -> {}).join();
            for (int x : List.of(16, 80)) {
                workspace.edit("Paint", level -> painted(level, x, 16));
                workspace.save(Progress.NONE).join();
            }
            assertThat(new Foliage(Levels.load(folder).level())
                            .changedSince(workspace.map().orElseThrow().level()))
                    .isEmpty();
            workspace.jumpTo(0);
            workspace.save(Progress.NONE).join();
        }
        assertThat(Levels.digests(folder)).isEqualTo(before);
    }

    @Test
    void theOldFormIsEditedFileByFileAndMovedIntoOne() {
        Level blob = bake(Meadow.level());
        Level old = blob.without(LevelFile.FOLIAGE)
                .update(
                        LevelFile.HIERARCHY,
                        hierarchy -> hierarchy.withItems(hierarchy
                                .items()
                                .map(item -> item.type() == ItemType.FOLIAGE_SYSTEM
                                        ? item.withBody(item.body().without("Version"))
                                        : item)));
        for (Map.Entry<TileCoord, FoliageTile> tile : new Foliage(blob).tiles().entrySet()) {
            old = old.with(
                    LevelFile.carried("Foliage/Tile_" + tile.getKey().x() + "_"
                            + tile.getKey().y() + ".foliage"),
                    tile.getValue().asFile());
        }
        assertThat(painted(old, 48, 16).changedSince(old))
                .extracting(LevelFile::path)
                .containsExactly("Foliage/Tile_1_0.foliage");

        Level moved =
                Shift.of(old, Offset.parse("-20,2,8"), catalogue, Progress.NONE).accept();
        assertThat(moved.hierarchy().usesFoliageBlob()).isTrue();
        assertThat(Meadow.all(moved, Meadow.GRASS).stream().map(one -> one.x(0)))
                .containsExactlyInAnyOrderElementsOf(Meadow.all(blob, Meadow.GRASS).stream()
                        .map(one -> one.x(0) - 20)
                        .toList());
        new Foliage(moved)
                .tiles()
                .forEach((at, tile) -> tile.read()
                        .values()
                        .forEach(all -> assertThat(all.where(
                                        i -> FoliageTile.at(all.x(i), all.z(i)).equals(at)))
                                .isSameAs(all)));
        assertThat(new Foliage(moved).listed())
                .containsAll(new Foliage(moved).tiles().keySet());
    }

    @Test
    void aDamagedBlobIsRefusedByNameAndOffset() {
        Level level = bake(Meadow.level());
        byte[] whole = level.get(LevelFile.FOLIAGE).read(1 << 24).array();
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < 300; i++) {
            byte[] bytes = Arrays.copyOf(whole, i % 3 == 0 ? random.nextInt(whole.length) : whole.length);
            bytes[random.nextInt(Math.min(bytes.length, 320))] = (byte) random.nextInt();
            Throwable failure = catchThrowable(() -> Digest.of(FoliageBlob.of(Bytes.wrap(bytes))));
            if (failure != null) {
                assertThat(failure).isInstanceOf(Refusal.class).hasMessageContainingAll("Foliage.blob", "byte");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(100);
    }

    @Test
    void realMeshesAreDrawnWhereThereAreAny() {
        FoliageTile tile = new Foliage(bake(Meadow.level())).tile(new TileCoord(0, 0));
        FoliageTile grass = tile.map((asset, all) -> asset.equals(Meadow.GRASS) ? all : Instances.NONE);
        assertThat(FoliageShapes.of(grass, models, 1, 100_000).triangles()).isEqualTo(12 * 256);
        assertThat(FoliageShapes.of(grass, models, 1, 600).triangles()).isBetween(590, 612);
        assertThat(FoliageShapes.of(grass, ModelSource.standIns(catalogue), 0.5, 100_000)
                        .triangles())
                .isEqualTo(6 * 128);
    }

    @Test
    void theCommandBakesWhatIsStaleOrWhatItIsToldAndNeedsTheGame() throws IOException {
        Path folder = Levels.write(Meadow.level(), temp.resolve("Map")).folder();
        assertThat(run("bake", folder, "--foliage", "--within", "0,0,64,32", "--only", "meshes", "--seed", 5)
                        .err())
                .contains("Baked 2 tiles of foliage", "0 trees");
        assertThat(run("bake", folder).err()).contains("Baked 14 tiles of foliage");
        Map<String, Digest> baked = Levels.digests(folder);
        assertThat(run("bake", folder).err()).contains("No foliage is stale", "Nothing to change");
        assertThat(run("bake", folder, "--foliage", "--seed", 9, "--dry-run").err())
                .contains("Foliage.blob would be changed");

        Run without = Run.of(
                temp.resolve("home"),
                "bake",
                folder,
                "--foliage",
                "--game",
                Files.createDirectory(temp.resolve("empty")));
        assertThat(without.exit()).isEqualTo(2);
        assertThat(without.err()).contains("needs the game");
        assertThat(Levels.digests(folder)).isEqualTo(baked);
    }
}
