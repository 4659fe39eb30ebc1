package app.turnstone.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.turnstone.Levels;
import app.turnstone.RealMaps;
import app.turnstone.base.Digest;
import app.turnstone.base.Images;
import app.turnstone.edit.terrain.GreyImage;
import app.turnstone.edit.terrain.TileEdits;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.Water;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.render.Satellite;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerrainCommandsTest {
    @TempDir
    Path temp;

    @ParameterizedTest
    @CsvSource({"Washington, heights.png", "A6 Polaris, heights.raw"})
    void exportThenImportChangesNoByte(String name, String file) throws IOException {
        Path map = RealMaps.copy(name, temp);

        assertThat(Run.of(temp, "heightmap", "export", map, "-o", temp.resolve(file))
                        .exit())
                .isZero();
        assertThat(Run.of(temp, "heightmap", "import", map, temp.resolve(file)).err())
                .contains("Nothing to change");
    }

    @Test
    void aHeightmapIsNorthUpWithinItsRangeAndCreatesNoTileUnasked() throws IOException {
        Path map = Levels.write(TileEdits.remove(Levels.tiny(), new TileCoord(0, 0)), temp.resolve("Map"))
                .folder();
        BufferedImage northHigh = new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB);
        northHigh.setRGB(0, 0, 2, 1, new int[] {0xFFFFFF, 0xFFFFFF}, 0, 2);
        Path image =
                Files.write(temp.resolve("slope.png"), Images.png(northHigh).array());

        Run run = Run.of(temp, "heightmap", "import", map, image, "--min", -20, "--max", 180);

        assertThat(run.err()).contains("terraces");
        Ground ground = Levels.load(map).level().ground();
        assertThat(ground.tiles()).hasSize(3);
        assertThat(ground.heightAt(-100, 512)).isCloseTo(130, within(0.05));
        Run.of(temp, "heightmap", "import", map, image, "--create-tiles");
        assertThat(Levels.load(map).level().ground().tiles()).hasSize(4);
    }

    @Test
    void anImageThatClaimsToBeEnormousIsRefusedBeforeItIsDecoded() throws IOException {
        Path map = Levels.write(Levels.tiny(), temp.resolve("Map")).folder();
        ByteBuffer png = ByteBuffer.wrap(GreyImage.of(2, 2, (x, y) -> 0)
                        .encode("flat.png", ByteOrder.BIG_ENDIAN)
                        .array())
                .putInt(16, 40_000)
                .putInt(20, 40_000);
        CRC32 checksum = new CRC32();
        checksum.update(png.array(), 12, 17);

        Run run = Run.of(
                temp,
                "heightmap",
                "import",
                map,
                Files.write(
                        temp.resolve("huge.png"),
                        png.putInt(29, (int) checksum.getValue()).array()));

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("huge.png", "40000 by 40000", "limit");
    }

    @Test
    void generatedLandDependsOnlyOnItsSeed() throws IOException {
        List<Map<String, Digest>> maps = new ArrayList<>();
        for (int seed : new int[] {4, 4, 5}) {
            Path map = temp.resolve("Map" + maps.size());
            Run.of(temp, "new", map, "--size", "tiny", "--type", "arena", "--terrain", "island", "--seed", seed);
            maps.add(Levels.digests(map));
        }

        assertThat(maps.get(0)).isEqualTo(maps.get(1)).isNotEqualTo(maps.get(2));
        Level level = Levels.load(temp.resolve("Map2")).level();
        assertThat(SpawnKind.PLAYER.points(level))
                .allMatch(point -> point.position().y() > Water.of(level).seaLevel());
        assertThat(level.ground().heightAt(240, 240)).isLessThan(Water.of(level).seaLevel());
    }

    @ParameterizedTest
    @CsvSource({
        "Washington, 305A59, 55714E 5A7752 5E7D56 64845B",
        "Devons City, 638793, C1B08E 627556 697C5D 6E8162 738866 778B6A 7F9571 859B77 91A881"
    })
    void ourChartAgreesWithTheGamesOnLandAndWater(String name, String water, String land) throws IOException {
        BufferedImage theirs =
                ImageIO.read(RealMaps.folder(name).resolve("Chart.png").toFile());
        Run.of(
                temp,
                "render",
                RealMaps.folder(name),
                "--chart",
                "--steam",
                RealMaps.steam(),
                "-o",
                temp.resolve("chart.png"));
        BufferedImage ours = ImageIO.read(temp.resolve("chart.png").toFile());
        Map<Integer, Boolean> isWater = kinds(water, land);

        int side = theirs.getWidth();
        int compared = 0;
        int agreed = 0;
        for (int i = 0; i < side * side; i++) {
            Boolean expected = isWater.get(theirs.getRGB(i % side, i / side) & 0xFFFFFF);
            Boolean actual = isWater.get(ours.getRGB(i % side, i / side) & 0xFFFFFF);
            compared += expected != null && actual != null ? 1 : 0;
            agreed += expected != null && expected.equals(actual) ? 1 : 0;
        }

        System.out.printf(
                Locale.ROOT,
                "%s: %.2f%% agree of %.1f%% compared%n",
                name,
                100.0 * agreed / compared,
                100.0 * compared / side / side);
        assertThat(compared / (double) (side * side)).isGreaterThan(0.6);
        assertThat(agreed / (double) compared).isGreaterThan(0.99);
    }

    @Test
    void aPictureFollowsTheCartographyVolume() throws IOException {
        HierarchyItem area = HierarchyItem.create(ItemType.CARTOGRAPHY, new Vec3(1024, 100, 0))
                .withScale(new Vec3(200, 400, 100));
        Path map = Levels.write(
                        Levels.tiny().update(LevelFile.HIERARCHY, hierarchy -> hierarchy.plus(List.of(area))),
                        temp.resolve("Map"))
                .folder();

        Run.of(temp, "render", map, "--satellite", "-o", temp.resolve("map.png"));

        BufferedImage image = ImageIO.read(temp.resolve("map.png").toFile());
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(200, 100);
        assertThat(image.getRGB(150, 50) & 0xFFFFFF).isEqualTo(Satellite.VOID);
        assertThat(image.getRGB(50, 50) & 0xFFFFFF).isNotEqualTo(Satellite.VOID);
    }

    private static Map<Integer, Boolean> kinds(String water, String land) {
        return Stream.of(StringUtils.split(water + " " + land))
                .collect(Collectors.toMap(HexFormat::fromHexDigits, water::equals));
    }
}
