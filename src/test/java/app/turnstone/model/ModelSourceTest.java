package app.turnstone.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.TestGame;
import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.Ray;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.shape.Model;
import app.turnstone.model.shape.PlacedModel;
import app.turnstone.model.shape.Shape;
import app.turnstone.render.export.Thumbnail;
import app.turnstone.things.AssetRef;
import app.turnstone.things.AttributeId;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.things.Village;
import app.turnstone.unity.StoredMaterial;
import app.turnstone.unity.TestBundle;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelSourceTest {
    private static final int LARGE = 5 << 20;

    @TempDir
    Path temp;

    private TestGame game;
    private Catalogue catalogue;
    private ModelLibrary library;
    private ModelSource models;

    @BeforeEach
    void install() throws IOException {
        game = TestModels.install(temp.resolve("game"), 0);
        reload();
    }

    @AfterEach
    void close() {
        library.close();
    }

    private void reload() {
        Optional.ofNullable(library).ifPresent(ModelLibrary::close);
        catalogue = game.load();
        library = ModelLibrary.in(temp.resolve("cache"));
        models = ModelSource.of(library, catalogue, Progress.NONE);
    }

    private Asset asset(Guid guid) {
        return catalogue.find(guid).orElseThrow();
    }

    private Shape shape(Guid guid) {
        return models.model(asset(guid)).orElseThrow().shape(Model.Detail.FINE);
    }

    private PlacedModel place(Thing thing) {
        return models.place(thing, Level.EMPTY).orElseThrow();
    }

    private static Ray northwards(double x, double y) {
        return new Ray(new Vector3d(x, Village.GROUND + y, -50), new Vector3d(0, 0, 1), 0, 0);
    }

    private static void assertSize(Box box, double x, double y, double z) {
        assertThat(box.size().minus(Vec3.of(x, y, z)).length()).as("%s", box).isLessThan(1e-3);
    }

    @Test
    void anObjectStandsUprightAndARayPassesThroughItsDoorway() {
        PlacedModel house = place(TestModels.at(catalogue, TestModels.HOUSE, 0, 0));
        assertSize(house.box(), 20, 8.5, 10.2);
        assertThat(house.hit(northwards(6, 2)).orElseThrow().distance()).isCloseTo(44.9, within(1e-3));
        assertThat(house.hit(northwards(6, 2)).orElseThrow().normal().z()).isCloseTo(-1, within(1e-5));
        assertThat(house.hit(northwards(0, 2)).orElseThrow().distance())
                .as("the back wall")
                .isCloseTo(54.9, within(1e-3));
        assertThat(house.hit(northwards(0, 9))).isEmpty();
        assertThat(house.distanceTo(Village.at(9, 4).withY(Village.GROUND + 1))).isZero();
        assertThat(house.distanceTo(Village.at(11, 4).withY(Village.GROUND + 1)))
                .isCloseTo(1, within(0.001));
    }

    @Test
    void collidersAndTheNavPrefabAreShapesOfTheirOwn() {
        Thing house = TestModels.at(catalogue, TestModels.HOUSE, 0, 0);
        assertSize(models.colliders(house).orElseThrow().box(), 8, 8, 0.2);
        assertSize(models.navigation(house).orElseThrow().box(), 8, 4, 6);
        assertThat(models.navigation(TestModels.at(catalogue, TestModels.CRATE, 0, 0)))
                .isEmpty();
    }

    @Test
    void aTreeIsSunkByItsOffsetAndItsLeavesHaveGaps() {
        Thing oak = TestModels.at(catalogue, TestModels.TREE, 0, 0);
        PlacedModel placed = place(oak.withPose(Pose.at(oak.position()).withScale(Vec3.all(2))));
        assertThat(placed.box().minY()).isCloseTo(Village.GROUND - 1.5f, within(1e-3f));
        assertThat(placed.hit(northwards(-3, 15))).isPresent();
        assertThat(placed.hit(northwards(3, 15))).isEmpty();
        assertThat(placed.model().shape(Model.Detail.DISTANT).parts()).allMatch(part -> part.texture() == null);
    }

    @Test
    void aRootWithItsOwnScaleIgnoresThePlacedOneAndMirroredChildrenFaceOutwards() {
        Thing giant = TestModels.at(catalogue, TestModels.GIANT, 0, 0);
        PlacedModel placed = place(giant.withPose(giant.pose().withScale(Vec3.all(7))));
        assertSize(placed.box(), 2, 2, 2);
        assertThat(placed.hit(northwards(0.3, 0.2)).orElseThrow().distance()).isCloseTo(49, within(1e-3));
    }

    @Test
    void rubbleShowsAliveUnlessTheAssetAsksForDead() {
        assertSize(shape(TestModels.CRATE).box(), 1, 1, 1);
        game.asset("Crate", "GUID " + TestModels.CRATE + "\nType Medium\nRubble Destroy\nRubble_Editor Dead");
        reload();
        assertSize(shape(TestModels.CRATE).box(), 3, 3, 3);
    }

    @Test
    void aPaletteGivesTheStoredMaterialOrOneByInstanceId() {
        Things things = new Things(
                TestModels.level(
                        catalogue,
                        Stream.generate(() -> TestModels.at(catalogue, TestModels.FRIDGE, 0, 0))
                                .limit(30)
                                .toArray(Thing[]::new)),
                catalogue);
        Function<Level, List<Integer>> colours = level -> things.on(level)
                .all(ThingKind.OBJECT)
                .map(thing -> models.place(thing, level)
                        .orElseThrow()
                        .model()
                        .shape(Model.Detail.FINE)
                        .parts()
                        .get(0)
                        .colours()[0])
                .toList();
        Function<String, Level> withIndex = index -> things.change(
                things.all(ThingKind.OBJECT).map(Thing::id).toList(),
                thing -> thing.with(things, AttributeId.Known.MATERIAL_INDEX, index));
        assertThat(colours.apply(things.level())).hasSameElementsAs(TestModels.PAINTS);
        assertThat(colours.apply(withIndex.apply("1"))).containsOnly(TestModels.PAINTS.get(1));
        assertThat(colours.apply(withIndex.apply("99"))).containsOnly(TestModels.PAINTS.get(2));
    }

    @Test
    void aDecalIsItsPictureLyingFlatAndAVehicleHasItsPaint() {
        assertSize(shape(TestModels.DECAL).box(), 6, 0.06, 2);
        assertThat(shape(TestModels.DECAL).parts())
                .singleElement()
                .matches(part -> part.blend() == StoredMaterial.Blend.CUT_OUT);
        assertThat(shape(TestModels.CAR).parts().get(0).colours()).containsOnly(0xFF8000);
    }

    @Test
    void anAssetFindsTheNearestMasterBundleOfAnySystemAnOverrideOrItsOwnFile() throws IOException {
        TestBundle mod = new TestBundle();
        mod.prefab("mods/shed/object.prefab").shows(mod.box(5, 5, 5), mod.paint(0));
        mod.prefab("mods/named/asset/object.prefab").shows(mod.box(6, 6, 6), mod.paint(0));
        mod.write(game.folder().resolve("Bundles/Mod/my_linux.masterbundle"), TestBundle.Packing.LZ4);
        TestBundle own = new TestBundle();
        own.prefab("assets/anywhere/object.prefab").shows(own.box(7, 7, 7), own.paint(0));
        own.write(game.folder().resolve("Bundles/Mod/Own/Own.unity3d"), TestBundle.Packing.NONE);
        game.file("Bundles/Mod/MasterBundle.dat", "Asset_Bundle_Name my.masterbundle\nAsset_Prefix Mods/")
                .file("Bundles/Mod/Shed/Shed.dat", "Type Large\nID 20")
                .file("Bundles/Mod/Named/Asset.dat", "Type Large\nID 21\nBundle_Path_Include_Filename true")
                .file("Bundles/Mod/Own/Own.dat", "Type Large\nID 22\nExclude_From_Master_Bundle")
                .file(
                        "Sandbox/Other/Loan/Loan.dat",
                        "Type Large\nID 23\nMaster_Bundle_Override MY.masterbundle\nBundle_Override_Path /Shed");
        reload();
        assertThat(IntStream.rangeClosed(20, 23)
                        .map(id -> Math.round(catalogue
                                .find(IdSpace.OBJECT, id)
                                .flatMap(models::model)
                                .orElseThrow()
                                .box()
                                .size()
                                .x())))
                .containsExactly(5, 6, 7, 5);
    }

    @Test
    void ofObjectsThatShareAnIdTheFirstIsFound() {
        game.asset("Tray", "GUID " + TestGame.guid(99) + "\nType Small\nID 10");
        assertThat(game.load().find(IdSpace.OBJECT, 10).orElseThrow().name()).isEqualTo("Cottage");
    }

    @Test
    void aDamagedTextureCostsOnlyItsOwnModelAndNamesItsBundle() {
        assertThat(models.whyNoModel(AssetRef.of(asset(TestModels.BARE))))
                .contains("core.masterbundle has no model for it");
        assertThat(models.faults()).isEmpty();
        assertThat(models.model(asset(TestModels.BROKEN))).isEmpty();
        assertThat(models.model(asset(TestModels.HOUSE))).isPresent();
        assertThat(models.faults())
                .singleElement()
                .matches(fault -> fault.message().startsWith("core.masterbundle of the game is damaged"));
        assertThat(place(TestModels.at(catalogue, TestModels.BROKEN, 0, 0)).model())
                .isSameAs(StandIn.of(AssetRef.of(asset(TestModels.BROKEN))).model());
    }

    @Test
    void withoutWaitingAModelIsAbsentUntilItHasBeenLoaded() {
        AtomicInteger wanted = new AtomicInteger();
        ModelSource quick = ModelSource.of(library, catalogue, () -> {
            wanted.incrementAndGet();
        });
        assertThat(Stream.generate(() -> quick.model(asset(TestModels.HOUSE))).limit(3))
                .allMatch(Optional::isEmpty);
        assertThat(wanted).hasValue(1);
        quick.loadWanted(Progress.NONE);
        assertThat(quick.isLoading()).isFalse();
        assertThat(quick.model(asset(TestModels.HOUSE))).isPresent();
    }

    private int passesToReadTheHouse() {
        reload();
        assertThat(Stream.of(TestModels.HOUSE, TestModels.TREE, TestModels.FRIDGE, TestModels.DECAL)
                        .map(this::shape))
                .allMatch(shape -> shape.triangles() > 0);
        return library.cache().passes();
    }

    private List<File> cached() {
        return List.of(temp.resolve("cache").toFile().listFiles());
    }

    @Test
    void aLargeBundleIsUnpackedOnceAndAgainOnlyWhenItOrItsCopyChanges() throws IOException {
        TestModels.install(game.folder(), LARGE);
        assertThat(passesToReadTheHouse()).isEqualTo(1);
        assertThat(library.cache().bytes()).as("without the padding").isLessThan(LARGE / 10);
        assertThat(passesToReadTheHouse()).isZero();
        Files.setLastModifiedTime(TestModels.core(game), FileTime.fromMillis(1));
        assertThat(passesToReadTheHouse()).isEqualTo(1);
        assertThat(cached()).hasSize(1);
        library.close();
        Files.write(cached().get(0).toPath(), new byte[40]);
        assertThat(passesToReadTheHouse()).isEqualTo(1);
        library.clear();
        assertThat(cached()).isEmpty();
    }

    @Test
    void theCacheDropsWhatWasUsedLongestAgoAndKeepsNothingOfACancelledPass() throws IOException {
        TestModels.install(game.folder(), LARGE);
        Path old = Files.write(Files.createDirectories(temp.resolve("cache")).resolve("old"), new byte[1000]);
        Files.setLastModifiedTime(old, FileTime.fromMillis(1));
        library = new ModelLibrary(new BundleCache(temp.resolve("cache"), 2000));
        AtomicInteger asked = new AtomicInteger();
        Progress impatient = new Progress() {
            @Override
            public void report(String what, long done, long total) {}

            @Override
            public boolean cancelled() {
                return asked.incrementAndGet() > 5;
            }
        };
        assertThatThrownBy(() -> ModelSource.of(library, catalogue, impatient).model(asset(TestModels.HOUSE)))
                .isInstanceOf(CancellationException.class);
        assertThat(cached()).containsExactly(old.toFile());
        assertThat(ModelSource.of(library, catalogue, Progress.NONE).model(asset(TestModels.HOUSE)))
                .isPresent();
        assertThat(cached()).singleElement().isNotEqualTo(old.toFile());
    }

    @Test
    void aCacheThatCannotBeWrittenStillGivesTheModels() throws IOException {
        TestModels.install(game.folder(), LARGE);
        Files.writeString(temp.resolve("cache"), "a file in the folder's place");
        assertThat(passesToReadTheHouse()).isEqualTo(1);
    }

    @Test
    void randomDamageToABundleNeverEscapesAsAnError() throws IOException {
        byte[] sound = TestModels.bundle(0).bytes(TestBundle.Packing.NONE).array();
        Random random = new Random(5);
        int lost = 0;
        for (int round = 0; round < 150; round++) {
            byte[] bytes = sound.clone();
            IntStream.range(0, 12)
                    .forEach(i -> bytes[bytes.length - 1 - random.nextInt(bytes.length / 5)] = (byte) random.nextInt());
            Files.write(TestModels.core(game), bytes);
            ModelSource damaged = ModelSource.of(ModelLibrary.in(temp.resolve("cache")), catalogue, Progress.NONE);
            for (Guid guid :
                    List.of(TestModels.HOUSE, TestModels.TREE, TestModels.FRIDGE, TestModels.DECAL, TestModels.CAR)) {
                Optional<Model> model = damaged.model(asset(guid));
                model.ifPresent(
                        found -> assertThat(Thumbnail.of(found, 8).argb()).hasSize(64));
                lost += model.isEmpty() ? 1 : 0;
            }
        }
        assertThat(lost).isBetween(1, 600);
    }
}
