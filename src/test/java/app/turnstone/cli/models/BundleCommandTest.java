package app.turnstone.cli.models;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.RealMaps;
import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Images;
import app.turnstone.base.Progress;
import app.turnstone.cli.Run;
import app.turnstone.unity.Bundle;
import app.turnstone.unity.TestBundle;
import app.turnstone.unity.Unpacking;
import app.turnstone.unity.file.BundleException;
import app.turnstone.unity.file.Container;
import app.turnstone.unity.file.FileBlob;
import app.turnstone.unity.file.ObjectClass;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class BundleCommandTest {
    @TempDir
    Path home = Path.of("");

    private static TestBundle lamp() {
        TestBundle bundle = new TestBundle();
        Object picture = bundle.list("assets/lamp/shade.png", bundle.texture("Shade", 1, 0xFFFF0000, 0x000000FF));
        TestBundle.Child root = bundle.prefab("assets/lamp/object.prefab").at(50, 50, 50);
        root.levels(
                root.child("Model_0").at(1, 0, 0).shows(bundle.box(2, 4, 6), bundle.material(-1, picture, 1)),
                root.child("Model_1").shows(bundle.box(9, 9, 9), bundle.paint(0)));
        root.child("Ragdoll").off().child("Piece").shows(bundle.box(9, 9, 9), bundle.paint(0));
        root.collides(1, 1, 1);
        return bundle;
    }

    @ParameterizedTest
    @EnumSource(TestBundle.Packing.class)
    void listsWhatShowsAtTheFinestLevelInRootSpace(TestBundle.Packing packing) throws IOException {
        Path file = lamp().write(home.resolve("lamp.masterbundle"), packing);
        JsonNode json = Run.of(home, "bundle", file, "--json").json();
        assertThat(json.at("/prefabs/0/triangles").asInt()).isEqualTo(12);
        assertThat(json.at("/prefabs/0/bounds")).hasToString("[0.0,-2.0,-3.0,2.0,2.0,3.0]");
        assertThat(json.at("/textures/0/mean")).hasToString("[127.5,0.0,127.5,127.5]");
        assertThat(json.at("/textures/0/top")).hasToString("[255.0,0.0,0.0,255.0]");
        assertThat(Run.of(home, "bundle", file).out()).contains("2.00 x 4.00 x 6.00", "Shade");
    }

    @Test
    void namesAFileThatIsCutOffOrNoBundle() throws IOException {
        Path file = Files.write(
                home.resolve("cut.unity3d"),
                lamp().bytes(TestBundle.Packing.NONE).slice(0, 900).array());
        Run cut = Run.of(home, "bundle", file);
        assertThat(cut.exit()).isEqualTo(2);
        assertThat(cut.err()).contains("cut.unity3d", "cut off at byte 900");
        assertThat(Run.of(home, "bundle", Files.writeString(file, "hello")).err())
                .contains("does not start like a Unity bundle");
    }

    @Test
    void oneDamagedTextureLeavesTheRestListed() throws IOException {
        TestBundle bundle = lamp();
        bundle.list("assets/short.png", bundle.texture("Short", 64, 64, 4, new byte[10]));
        Run run = Run.of(home, "bundle", bundle.write(home.resolve("b"), TestBundle.Packing.NONE));
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).contains("assets/short.png is damaged");
        assertThat(run.out()).contains("assets/lamp/object.prefab");
    }

    @Test
    void matchesTheIndependentReaderOnEveryRealBundle() throws IOException {
        ObjectMapper mapper = new ObjectMapper();
        List<String> lines = Files.readAllLines(RealMaps.expected("models.jsonl"));
        List<String> differences = new ArrayList<>();
        for (String line : lines) {
            JsonNode expected = mapper.readTree(line);
            String name = expected.get("file").asText();
            BundleContents contents = read(name, FileBlob.of(RealMaps.steam().resolveSibling(name)));
            compare(name, "", expected, mapper.valueToTree(contents), differences);
        }
        assertThat(lines).hasSizeGreaterThan(400);
        assertThat(differences).isEmpty();
    }

    private static void compare(
            String where, String key, JsonNode expected, JsonNode actual, List<String> differences) {
        if (expected.isObject() && actual.isObject()) {
            Stream.of(expected, actual)
                    .flatMap(node -> node.properties().stream())
                    .map(Map.Entry::getKey)
                    .distinct()
                    .forEach(name ->
                            compare(where + "/" + name, name, expected.path(name), actual.path(name), differences));
        } else if (expected.isArray() && expected.size() == actual.size()) {
            IntStream.range(0, expected.size())
                    .forEach(i -> compare(where + "/" + i, key, expected.get(i), actual.path(i), differences));
        } else if ((expected.isNumber() && actual.isNumber())
                ? Math.abs(expected.asDouble() - actual.asDouble()) > tolerance(key, expected.asDouble())
                : !expected.equals(actual)) {
            differences.add(where + ": " + StringUtils.left(actual.toString(), 200) + " instead of "
                    + StringUtils.left(expected.toString(), 200));
        }
    }

    private static double tolerance(String key, double expected) {
        return switch (key) {
            case "bounds", "uv" -> 0.002;
            case "area" -> 0.001 * expected;
            case "mean", "top" -> 2;
            case "color", "tiling", "rootScale" -> 0.0011;
            default -> 0;
        };
    }

    @ParameterizedTest
    @ValueSource(strings = {"polaris-road_00", "polaris-road_12", "polaris-road_14", "polaris-road_20"})
    void decodesBlockAndCrunchedTexturesPixelForPixel(String name) throws IOException {
        BufferedImage expected = Images.decode(FileBlob.of(RealMaps.expected("models/" + name + ".png")), 4096);
        try (Bundle bundle = open(FileBlob.of(RealMaps.folder("A6 Polaris").resolve("Environment/Roads.unity3d")))) {
            int[] pixels = bundle.byName(StringUtils.substringAfter(name, '-'), ObjectClass.TEXTURE)
                    .flatMap(bundle::texture)
                    .orElseThrow()
                    .decode(4096)
                    .argb();
            assertThat(pixels).hasSize(expected.getWidth() * expected.getHeight());
            assertThat(IntStream.range(0, 4 * pixels.length)
                            .map(i -> Math.abs((pixels[i / 4] >> (8 * (i % 4)) & 255)
                                    - (expected.getRGB(i / 4 % expected.getWidth(), i / 4 / expected.getWidth())
                                                    >> (8 * (i % 4))
                                            & 255)))
                            .max()
                            .orElseThrow())
                    .isLessThanOrEqualTo(2);
        }
    }

    @ParameterizedTest
    @EnumSource(TestBundle.Packing.class)
    void randomDamageIsRefusedAndNeverCrashes(TestBundle.Packing packing) throws IOException {
        fuzz(lamp().bytes(packing).array(), 1500);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "bundles/5.4-object.unity3d",
                "bundles/made-lz4-packed.masterbundle",
                "steam/steamapps/common/Unturned/Maps/PEI 2015/Environment/Roads.unity3d",
                "steam/steamapps/workshop/content/304930/2898548949/A6 Polaris/Environment/Roads.unity3d"
            })
    void randomDamageToRealBundlesIsRefusedAndNeverCrashes(String name) throws IOException {
        fuzz(Files.readAllBytes(RealMaps.steam().resolveSibling(name)), 25);
    }

    /** Any exception but a {@link BundleException} fails the test. */
    private static void fuzz(byte[] sound, int rounds) throws IOException {
        Random random = new Random(sound.length);
        int noticed = 0;
        for (int round = 0; round < rounds * Integer.getInteger("fuzz", 1); round++) {
            byte[] bytes = sound.clone();
            for (int left = 1 + random.nextInt(4 + sound.length / 2000); left > 0; left--) {
                bytes[random.nextInt(bytes.length)] =
                        (byte) (random.nextBoolean() ? random.nextInt() : 0x7F + 0x80 * random.nextInt(2));
            }
            try {
                noticed += read("damaged", Bytes.wrap(bytes)).problems().isEmpty() ? 0 : 1;
            } catch (BundleException e) {
                noticed++;
            }
        }
        assertThat(noticed).isPositive();
    }

    private static BundleContents read(String name, Blob file) throws IOException {
        try (Bundle bundle = open(file)) {
            return BundleContents.of(name, bundle);
        }
    }

    private static Bundle open(Blob file) throws IOException {
        return Unpacking.everything(BundleContents.MAX_SIDE).open(Container.read(file), "", Progress.NONE);
    }
}
