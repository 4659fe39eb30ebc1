package app.turnstone.cli.models;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.assets.AssetSource;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.TestGame;
import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.base.Images;
import app.turnstone.base.Lazy;
import app.turnstone.base.Progress;
import app.turnstone.cli.Run;
import app.turnstone.edit.placing.Prefab;
import app.turnstone.edit.placing.RoadEdits;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.world.Road;
import app.turnstone.level.world.RoadMaterials;
import app.turnstone.model.ModelCensus;
import app.turnstone.model.ModelLibrary;
import app.turnstone.model.ModelSource;
import app.turnstone.model.TestModels;
import app.turnstone.render.export.MapPicture;
import app.turnstone.store.MapAssets;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.things.Village;
import app.turnstone.unity.TestBundle;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelCommandsTest {
    private static final Lazy<List<Catalogue>> INSTALLS =
            new Lazy<>(() -> Stream.of(RealMaps.game(), RealMaps.steam().resolveSibling("game-masterbundle"))
                    .map(game -> Catalogue.load(
                            AssetSource.discover(Optional.of(game), List.of()).stream()
                                    .filter(source -> source.kind() != AssetSource.Kind.SANDBOX)
                                    .toList(),
                            Progress.NONE))
                    .toList());
    private static ModelLibrary library;

    @TempDir
    Path temp;

    @BeforeAll
    static void open(@TempDir Path cache) {
        library = ModelLibrary.in(cache);
    }

    @AfterAll
    static void close() {
        library.close();
    }

    private TestGame game;
    private Catalogue catalogue;
    private Path map;

    /** A cottage in the middle, a road to its south, and things without a model to its east. */
    @BeforeEach
    void build() throws IOException {
        game = TestModels.install(temp.resolve("game"), 0);
        catalogue = game.load();
        Level level = TestModels.level(
                catalogue,
                TestModels.at(catalogue, TestModels.HOUSE, 0, 0),
                TestModels.at(catalogue, TestModels.HOUSE, 0, 100),
                TestModels.at(catalogue, TestModels.TREE, -40, 0),
                TestModels.at(catalogue, TestModels.BARE, 100, 0));
        map = Levels.write(withRoad(level, 1).with(LevelFile.ROAD_BUNDLE, roadBundle()), temp.resolve("Map"))
                .folder();
    }

    private static Level withRoad(Level level, int material) {
        return RoadEdits.draw(level, List.of(Village.at(-100, -60), Village.at(100, -60)), material, Guid.NONE);
    }

    /** The second texture is red on its left half and white on its right. */
    private static Bytes roadBundle() throws IOException {
        TestBundle bundle = new TestBundle();
        Object second = bundle.texture(
                "B",
                16,
                IntStream.range(0, 256).map(i -> i % 16 < 8 ? 0xFFFF0000 : -1).toArray());
        bundle.list("assets/a.png", bundle.texture("A", 1, 0xFF000000));
        bundle.list("assets/b.png", second);
        return bundle.bytes(TestBundle.Packing.NONE);
    }

    private Run run(Object... args) {
        return Run.of(
                temp.resolve("home"),
                Stream.concat(Stream.of(args), Stream.of("--game", game.folder()))
                        .toArray());
    }

    private BufferedImage render(Object... options) throws IOException {
        Run run = run(Stream.concat(Stream.of("render", map, "-o", temp.resolve("out.png")), Stream.of(options))
                .toArray());
        assertThat(run.exit()).as(run.err()).isZero();
        return ImageIO.read(temp.resolve("out.png").toFile());
    }

    /** In a picture of the whole tiny map at one pixel a metre. */
    private static int at(BufferedImage image, int x, int z) {
        return image.getRGB(240 + x, 240 - z) & 0xFFFFFF;
    }

    /** The same hue, whatever the light. */
    private static void assertHue(int actual, int expected) {
        ToDoubleFunction<Integer> hue = rgb -> Color.RGBtoHSB(rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255, null)[0];
        assertThat(Math.abs(Math.IEEEremainder(hue.applyAsDouble(actual) - hue.applyAsDouble(expected), 1)))
                .as("%06X against %06X", actual, expected)
                .isLessThan(0.04);
    }

    @Test
    void modelsCountsWhatHasAModelAndSaysWhyTheRestDoesNot() throws IOException {
        JsonNode json = run("models", map, "--json").json();
        assertThat(json.get("objects")).hasToString("{\"placed\":3,\"modelled\":2,\"triangles\":96}");
        assertThat(json.at("/trees/modelled").asInt()).isEqualTo(1);
        assertThat(json.at("/withoutModel/0/reason").asText()).isEqualTo("core.masterbundle has no model for it");
        assertThat(run("models", map).out()).containsPattern("Bare +1 +core.masterbundle has no model");
    }

    @Test
    void aCutOffBundleIsNamedByModelsAndByCheck() throws IOException {
        Files.write(TestModels.core(game), Arrays.copyOf(Files.readAllBytes(TestModels.core(game)), 500));
        Run models = run("models", map, "--json");
        assertThat(models.exit()).isEqualTo(1);
        assertThat(models.json().at("/objects/modelled").asInt()).isZero();
        assertThat(models.err())
                .containsOnlyOnce("core.masterbundle of the game is damaged: it is cut off at byte 500");
        assertThat(run("check", map).out()).containsOnlyOnce("core.masterbundle of the game is damaged");
    }

    @Test
    void theSatelliteShowsRoofsGroundAndRoadsInTheirTextures() throws IOException {
        Level level = Levels.load(map).level();
        level.ground().tileAt(60, 60).materials().stream()
                .filter(material -> !material.isNone())
                .distinct()
                .forEach(material -> game.asset(
                        "Ground" + material,
                        "Type SDG.Unturned.LandscapeMaterialAsset, Assembly-CSharp\nGUID " + material
                                + "\nTexture\n{\nName core.masterbundle\nPath Ground.png\n}"));
        BufferedImage image = render("--satellite", "--size", 480);
        assertHue(at(image, 8, 3), TestModels.ROOF);
        assertHue(at(image, 60, 60), TestModels.GROUND);
        assertThat(at(image, 0, -58) & 255)
                .as("left of a road that runs east is north")
                .isLessThan(40);
        assertThat(at(image, 0, -62) & 255).isGreaterThan(180);
        assertThat(at(render("--satellite", "--size", 480, "--stand-ins"), 8, 3))
                .isNotEqualTo(at(image, 8, 3));
    }

    @Test
    void aViewLooksWhereItsAnglesSayAndThroughADoorway() throws IOException {
        BufferedImage north = render("--view", "0," + (Village.GROUND + 4) + ",-25,0,0", "--size", 320);
        assertThat(north.getHeight()).isEqualTo(180);
        assertHue(north.getRGB(160, 90), TestModels.INSIDE);
        assertHue(north.getRGB(210, 90), TestModels.WALL);
        assertHue(
                render("--view", "-30," + (Village.GROUND + 38) + ",0,90,45", "--size", 64)
                        .getRGB(32, 18),
                TestModels.ROOF);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "render|--view|1,2,3",
                "render|--view|1,2,3,NaN,5",
                "export|--area|1;2;3;4",
                "export|--area|0,0,0,9",
                "export|--area|9e4,9e4,95e3,95e3"
            })
    void refusesNumbersThatMakeNoSense(String command, String option, String text) {
        Run run = run(command, map, option, text, "-o", temp.resolve("out.png"));
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).containsAnyOf(option + " takes", "area");
        assertThat(temp.resolve("out.png")).doesNotExist();
    }

    @Test
    void aViewTakesAnyShapeAndTimeOfDay() throws IOException {
        BufferedImage night = render("--view", "0,99,0,0,-20", "--size", 20, "--height", 50, "--time", "23:30");
        assertThat(List.of(night.getWidth(), night.getHeight())).containsExactly(20, 50);
        assertThat(night.getRGB(10, 5) & 255).isLessThan(80);
        assertThat(run("render", map, "--view", "0,99,0,0,0", "--time", "25:00", "-o", temp.resolve("no.png"))
                        .err())
                .contains("--time takes");
        assertThat(run("render", map, "--chart", "--time", "9", "-o", temp.resolve("no.png"))
                        .err())
                .contains("go with --view");
    }

    @Test
    void theHeatMapNamesTheHeaviestRegion() {
        assertThat(run("render", map, "--triangles", "--size", 64, "-o", temp.resolve("heat.png"))
                        .out())
                .contains("around x 64, z 64, has 96", "Not counted: 1 thing");
    }

    @Test
    void exportHoldsTheAreaWithSharedMeshesAndNorthAtMinusZ() throws IOException {
        Run run = run("export", map, "--area", "20,120,-20,-70", "-o", temp.resolve("site.glb"));
        assertThat(run.exit()).as(run.err()).isZero();
        ByteBuffer file =
                ByteBuffer.wrap(Files.readAllBytes(temp.resolve("site.glb"))).order(ByteOrder.LITTLE_ENDIAN);
        JsonNode json = new ObjectMapper()
                .readTree(StandardCharsets.UTF_8
                        .decode(file.slice(20, file.getInt(12)))
                        .toString());
        List<JsonNode> nodes = json.get("nodes").valueStream().toList();
        assertThat(nodes)
                .extracting(node -> node.get("name").asText())
                .contains("Ground", "Road 0")
                .doesNotContain("Oak");
        List<JsonNode> houses = nodes.stream()
                .filter(node -> node.get("name").asText().equals("Cottage"))
                .toList();
        assertThat(houses)
                .extracting(house -> Math.round(house.at("/matrix/14").asDouble()))
                .containsExactlyInAnyOrder(0L, -100L);
        assertThat(houses.get(0).get("mesh")).isEqualTo(houses.get(1).get("mesh"));
    }

    @Test
    void aRoadPastTheLastTextureIsReportedAndPastingOneRemapsIt() throws IOException {
        Level wide =
                withRoad(RoadEdits.withMaterial(Levels.tiny(), 5, new RoadMaterials.Entry(12, 1, 0.5f, 0, true)), 5);
        Level target = Levels.load(map).level();
        Path past = Levels.write(wide.withPartOf(target, LevelFile.ROAD_BUNDLE), temp.resolve("Past"))
                .folder();
        assertThat(run("check", past).out()).contains("beyond the map's 2");
        Things into = new Things(
                RoadEdits.withMaterial(
                        RoadEdits.withMaterial(target, 1, new RoadMaterials.Entry(11, 1, 0.5f, 0, true)),
                        5,
                        new RoadMaterials.Entry(12, 1, 0.5f, 0, true)),
                catalogue);
        Prefab copied = Prefab.read(
                "It",
                Prefab.of(new Things(wide, catalogue), Village.ids(wide, ThingKind.ROAD_JOINT))
                        .toBytes());
        assertThat(into.add(copied.at(Village.at(0, 50), 0, into).toList()).level().get(LevelFile.ROADS).rows().stream()
                        .map(Road::material))
                .containsExactly(1, 1);
    }

    @ParameterizedTest
    @CsvSource({
        "PEI 2015, 4109, 4093, 4089, 1294",
        "Washington, 5087, 4759, 4773, 6444",
        "Alpha Valley, 1084, 954, 1002, 1981",
        "Paintball_Arena_0, 139, 120, 120, 0",
        "Devons City, 1565, 1026, 1026, 130",
        "Germany, 13451, 7732, 7755, 0",
        "RogueRP, 17408, 6047, 6047, 266",
        // 161 of its own objects borrow a model from the core bundle.
        "A6 Polaris, 18739, 1776, 1937, 0",
        "Mozitaur, 2310, 34, 34, 0"
    })
    void realMapsGetTheirModelsThroughBothKindsOfInstall(String name, int placed, int perAsset, int master, int trees)
            throws IOException {
        Level level = Levels.load(RealMaps.folder(name)).level();
        List<ModelCensus> counts = INSTALLS.get().stream()
                .map(installed -> ModelCensus.of(
                        level, ModelSource.of(library, MapAssets.overlay(installed, name, level), Progress.NONE)))
                .toList();
        assertThat(counts.get(0).objects().placed()).isEqualTo(placed);
        assertThat(counts.get(0).objects().modelled()).isEqualTo(perAsset);
        assertThat(counts.get(0).trees().modelled()).isEqualTo(trees);
        assertThat(counts.get(1).objects().modelled()).isEqualTo(master);
    }

    @Test
    void ourSatellitePictureOfDevonsCityLooksLikeTheGames() throws IOException {
        Level level = Levels.load(RealMaps.folder("Devons City")).level();
        BufferedImage theirs = Images.decode(level.get(MapPicture.SATELLITE.file()), 4096);
        BufferedImage ours = MapPicture.SATELLITE.render(
                level, ModelSource.of(library, INSTALLS.get().get(0), Progress.NONE), theirs.getWidth(), Progress.NONE);
        assertThat(IntStream.of(0, 8, 16)
                        .mapToDouble(shift -> correlation(channel(ours, shift), channel(theirs, shift)))
                        .average()
                        .orElseThrow())
                .isGreaterThan(0.85);
    }

    /** Less its mean. */
    private static double[] channel(BufferedImage image, int shift) {
        int[] values = IntStream.of(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .map(rgb -> rgb >> shift & 255)
                .toArray();
        double mean = IntStream.of(values).average().orElseThrow();
        return IntStream.of(values).mapToDouble(value -> value - mean).toArray();
    }

    private static double correlation(double[] a, double[] b) {
        ToDoubleBiFunction<double[], double[]> dot = (x, y) ->
                IntStream.range(0, x.length).mapToDouble(i -> x[i] * y[i]).sum();
        return dot.applyAsDouble(a, b) / Math.sqrt(dot.applyAsDouble(a, a) * dot.applyAsDouble(b, b));
    }
}
