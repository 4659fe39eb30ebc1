package app.turnstone.unity.texture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;

/** Blocks and a crunched file that are spelt out bit by bit, from the formats' descriptions. */
class PixelFormatTest {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;

    private static ByteBuffer hex(String bytes) {
        return ByteBuffer.wrap(HexFormat.ofDelimiter(" ").parseHex(bytes));
    }

    @Test
    void dxt1BlendsBetweenItsTwoColours() {
        int[] pixels = PixelFormat.DXT1.decodeRow(hex("00 f8 1f 00 e4 00 55 00"), 4);
        assertThat(pixels).startsWith(RED, BLUE, 0xFFAA0055, 0xFF5500AA, RED, RED, RED, RED, BLUE);
    }

    @Test
    void dxt5HasAlphaBeforeItsColoursAndANarrowPictureDropsTheRestOfTheBlock() {
        int[] pixels = PixelFormat.DXT5.decodeRow(hex("ff 00 08 10 00 00 00 00 00 f8 1f 00 00 00 00 00"), 2);
        assertThat(pixels).hasSize(8).startsWith(RED, 0x00FF0000, 0x00FF0000, RED);
    }

    @Test
    void aCrunchedBlockIsPutTogetherFromItsPalettes() {
        ByteBuffer blocks = Crunch.unpack(crunched(), 4, 4, false);
        assertThat(PixelFormat.DXT1_CRUNCHED.decodeRow(blocks, 4))
                .startsWith(RED, 0xFFAA0055, 0xFF5500AA, BLUE, RED, RED);
    }

    @Test
    void aCrunchedFileOfAnotherSizeOrCutShortIsRefused() {
        assertThatThrownBy(() -> Crunch.unpack(crunched(), 8, 4, false)).hasMessageContaining("corrupt");
        assertThatThrownBy(() -> Crunch.unpack(crunched().limit(80), 4, 4, false))
                .hasMessageContaining("corrupt");
    }

    /** One block from red to blue, whose first row steps through the four selectors. */
    private static ByteBuffer crunched() {
        byte[] codes = pack(flatCode(1) + flatCode(1) + flatCode(1));
        // Each part of the first entry is a step from 0: red, green and blue of one end, then of the other.
        byte[] endpoints = pack(flatCode(5)
                + flatCode(6)
                + bits(31, 5)
                + bits(0, 6)
                + bits(0, 5)
                + bits(0, 5)
                + bits(0, 6)
                + bits(31, 5));
        byte[] selectors = pack(flatCode(4) + bits(0b0100, 4) + bits(0b1110, 4) + "0".repeat(24));
        ByteBuffer file = ByteBuffer.allocate(75 + codes.length + endpoints.length + selectors.length);
        file.put(0, pack(bits('H', 8) + bits('x', 8)))
                .put(12, pack(bits(4, 16) + bits(4, 16)))
                .position(74);
        file.put(65, pack(bits(codes.length, 16) + bits(file.position(), 24))).put(codes);
        file.put(33, pack(bits(file.position(), 24) + bits(endpoints.length, 24) + bits(1, 16)))
                .put(endpoints);
        file.put(41, pack(bits(file.position(), 24) + bits(selectors.length, 24) + bits(1, 16)))
                .put(selectors);
        return file.putInt(70, file.position()).rewind();
    }

    /** The Huffman code in which every symbol is its own number, in so many bits. */
    private static String flatCode(int length) {
        String helper = IntStream.of(17, 18, 19, 20, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15, 16)
                .mapToObj(symbol -> bits(symbol == length ? 1 : 0, 3))
                .collect(Collectors.joining());
        return bits(1 << length, 14) + bits(21, 5) + helper + "0".repeat(1 << length);
    }

    private static String bits(int value, int count) {
        return StringUtils.leftPad(Integer.toBinaryString(value), count, '0');
    }

    private static byte[] pack(String bits) {
        byte[] bytes = new byte[(bits.length() + 7) / 8];
        for (int i = 0; i < bits.length(); i++) {
            bytes[i / 8] |= (byte) ((bits.charAt(i) - '0') << (7 - i % 8));
        }
        return bytes;
    }
}
