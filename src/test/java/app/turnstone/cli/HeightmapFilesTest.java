package app.turnstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.level.terrain.Ground;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The same hill, in each of the forms that terrain tools write. */
class HeightmapFilesTest {
    private static final int SIDE = 65;

    @TempDir
    Path temp;

    private Path map;

    @BeforeEach
    void writeMap() throws IOException {
        map = Levels.write(Levels.tiny(), temp.resolve("Isle")).folder();
    }

    private static double metres(int pixel) {
        return 60 + 30 * Math.sin(pixel % SIDE / 9.0) * Math.cos(Math.floorDiv(pixel, SIDE) / 11.0);
    }

    private static byte[] samples(int bits, ByteOrder order, ObjDoubleConsumer<ByteBuffer> put) {
        ByteBuffer data = ByteBuffer.allocate(SIDE * SIDE * bits / 8).order(order);
        IntStream.range(0, SIDE * SIDE).forEach(pixel -> put.accept(data, metres(pixel)));
        return data.array();
    }

    private static void putShade(ByteBuffer data, double metres) {
        data.putShort((short) Math.round(metres / 256 * 65_535));
    }

    /** One uncompressed strip. The format is 1 for unsigned, 2 for signed and 3 for floating-point samples. */
    private static byte[] tiff(int bits, int format, ObjDoubleConsumer<ByteBuffer> put) {
        byte[] data = samples(bits, ByteOrder.LITTLE_ENDIAN, put);
        int[][] tags = {
            {256, SIDE},
            {257, SIDE},
            {258, bits},
            {259, 1},
            {262, 1},
            {273, 134},
            {277, 1},
            {278, SIDE},
            {279, data.length},
            {339, format}
        };
        ByteBuffer file = ByteBuffer.allocate(134 + data.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(new byte[] {'I', 'I', 42, 0})
                .putInt(8)
                .putShort((short) tags.length);
        Stream.of(tags)
                .forEach(tag -> file.putShort((short) tag[0])
                        .putShort((short) 3)
                        .putInt(1)
                        .putInt(tag[1]));
        return file.putInt(0).put(data).array();
    }

    private static byte[] encoded(String format, String compression, int type) throws IOException {
        BufferedImage image = new BufferedImage(SIDE, SIDE, type);
        IntStream.range(0, SIDE * SIDE)
                .forEach(i -> image.getRaster()
                        .setSample(
                                i % SIDE, i / SIDE, 0, metres(i) * (type == BufferedImage.TYPE_BYTE_GRAY ? 1 : 256)));
        ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
        ImageWriteParam options = writer.getDefaultWriteParam();
        options.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        options.setCompressionType(compression);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), options);
        }
        return bytes.toByteArray();
    }

    private static void putHalf(ByteBuffer data, double value) {
        int bits = Float.floatToIntBits((float) value);
        data.putShort((short) ((((bits >> 23) - 112) << 10) | ((bits >> 13) & 0x3FF)));
    }

    static Stream<Arguments> readable() throws IOException {
        return Stream.of(
                Arguments.of("float metres.tif", tiff(32, 3, (data, metres) -> data.putFloat((float) metres))),
                Arguments.of("double shares.tif", tiff(64, 3, (data, metres) -> data.putDouble(metres / 256))),
                Arguments.of("half shares.tif", tiff(16, 3, (data, metres) -> putHalf(data, metres / 256))),
                Arguments.of("half metres.tif", tiff(16, 3, HeightmapFilesTest::putHalf)),
                Arguments.of(
                        "signed metres.tif", tiff(16, 2, (data, metres) -> data.putShort((short) Math.round(metres)))),
                Arguments.of(
                        "signed wide metres.tif", tiff(32, 2, (data, metres) -> data.putInt((int) Math.round(metres)))),
                Arguments.of(
                        "unsigned wide.tif", tiff(32, 1, (data, metres) -> data.putInt((int) (metres * (1 << 24))))),
                Arguments.of("lzw.tif", encoded("tiff", "LZW", BufferedImage.TYPE_USHORT_GRAY)),
                Arguments.of("zip.tif", encoded("tiff", "ZLib", BufferedImage.TYPE_USHORT_GRAY)),
                Arguments.of("little.raw", samples(16, ByteOrder.LITTLE_ENDIAN, HeightmapFilesTest::putShade)),
                Arguments.of("big.raw", samples(16, ByteOrder.BIG_ENDIAN, HeightmapFilesTest::putShade)));
    }

    static Stream<Arguments> refused() throws IOException {
        byte[] jpeg = encoded("jpeg", "JPEG", BufferedImage.TYPE_BYTE_GRAY);
        return Stream.of(
                Arguments.of("cut.jpg", Arrays.copyOf(jpeg, jpeg.length - 100), "cut short"),
                Arguments.of("cut.tif", Arrays.copyOf(tiff(16, 1, HeightmapFilesTest::putShade), 4000), "cut short"),
                Arguments.of(
                        "gaps.tif",
                        tiff(32, 3, (data, metres) -> data.putFloat(metres > 80 ? Float.NaN : 1)),
                        "not numbers"),
                Arguments.of(
                        "alps.tif",
                        tiff(16, 2, (data, metres) -> data.putShort((short) (metres * 50))),
                        "signed samples run from"));
    }

    private Run importing(String name, byte[] content) throws IOException {
        return Run.of(
                temp.resolve("home"),
                "heightmap",
                "import",
                map,
                Files.write(temp.resolve(name), content),
                "--min",
                0,
                "--max",
                256,
                "--steam",
                temp);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("readable")
    void givesTheSameGround(String name, byte[] content) throws IOException {
        assertThat(importing(name, content).exit()).isZero();

        Ground ground = Levels.load(map).level().ground();
        for (int pixel = SIDE + 1; pixel < SIDE * (SIDE - 1); pixel += 5 * SIDE + 3) {
            assertThat(ground.heightAt(-1024 + 32.0 * (pixel % SIDE), 1024 - 32.0 * Math.floorDiv(pixel, SIDE)))
                    .isCloseTo(metres(pixel), Assertions.within(0.6));
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("refused")
    void isRefusedWithItsCause(String name, byte[] content, String cause) throws IOException {
        Run run = importing(name, content);

        assertThat(run.err()).contains(name, cause);
        assertThat(run.exit()).isEqualTo(2);
    }

    @Test
    void anExportSaysWhereItsRangeClipsTheGround() {
        IntFunction<String> upTo = max -> Run.of(
                        temp.resolve("home"),
                        "heightmap",
                        "export",
                        map,
                        "-o",
                        temp.resolve("out.raw"),
                        "--min",
                        0,
                        "--max",
                        max)
                .err();

        assertThat(upTo.apply(20)).contains("clips 100.0% of the ground");
        assertThat(upTo.apply(40)).doesNotContain("clips");
    }
}
