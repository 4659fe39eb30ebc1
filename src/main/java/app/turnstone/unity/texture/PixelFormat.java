package app.turnstone.unity.texture;

import be.twofold.tinybcdec.BlockDecoder;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;

/** The layouts of texture data that can be decoded. */
enum PixelFormat {
    ALPHA8(1, "Alpha8", 1, 1),
    RGB24(3, "RGB24", 1, 3),
    RGBA32(4, "RGBA32", 1, 4),
    ARGB32(5, "ARGB32", 1, 4),
    RGB565(7, "RGB565", 1, 2),
    DXT1(10, "DXT1", 4, 8),
    DXT5(12, "DXT5", 4, 16),
    BC7(25, "BC7", 4, 16),
    DXT1_CRUNCHED(28, "DXT1Crunched", 4, 8),
    DXT5_CRUNCHED(29, "DXT5Crunched", 4, 16);

    final String label;
    /** The pixels a side of the squares that it stores. */
    final int block;

    private final int id;
    private final int blockBytes;

    PixelFormat(int id, String label, int block, int blockBytes) {
        this.id = id;
        this.label = label;
        this.block = block;
        this.blockBytes = blockBytes;
    }

    static Optional<PixelFormat> of(int id) {
        return Arrays.stream(values()).filter(format -> format.id == id).findFirst();
    }

    boolean isCrunched() {
        return this == DXT1_CRUNCHED || this == DXT5_CRUNCHED;
    }

    /** For a crunched format, once it is unpacked. */
    long bytes(int width, int height) {
        return (long) ((width + block - 1) / block) * ((height + block - 1) / block) * blockBytes;
    }

    /** One row of blocks, as {@link #block} rows of ARGB pixels in their stored order. */
    int[] decodeRow(ByteBuffer row, int width) {
        byte[] stored = new byte[row.remaining()];
        row.get(stored);
        int padded = (width + 3) & ~3;
        byte[] data = switch (this) {
            case DXT1, DXT1_CRUNCHED -> BlockDecoder.bc1(false).decode(stored, 0, padded, 4);
            case DXT5, DXT5_CRUNCHED -> BlockDecoder.bc3().decode(stored, 0, padded, 4);
            case BC7 -> BlockDecoder.bc7().decode(stored, 0, padded, 4);
            default -> stored;
        };
        ByteBuffer bytes = ByteBuffer.wrap(data);
        int[] pixels = new int[width * block];
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = switch (this) {
                case ALPHA8 -> data[i] << 24;
                case RGB24 -> 0xFF000000 | (bytes.getShort(3 * i) & 0xFFFF) << 8 | (data[3 * i + 2] & 255);
                case ARGB32 -> bytes.getInt(4 * i);
                case RGB565 -> fromRgb565(Short.reverseBytes(bytes.getShort(2 * i)));
                default -> Integer.rotateRight(bytes.getInt(4 * (i / width * padded + i % width)), 8);
            };
        }
        return pixels;
    }

    private static int fromRgb565(int packed) {
        return 0xFF000000
                | ((packed >> 11 & 31) * 255 / 31) << 16
                | ((packed >> 5 & 63) * 255 / 63) << 8
                | ((packed & 31) * 255 / 31);
    }
}
