package app.turnstone.unity.file;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import net.jpountz.lz4.LZ4Exception;
import net.jpountz.lz4.LZ4Factory;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.tukaani.xz.LZMAInputStream;

/** How a container's blocks, and its table of them, are packed. */
enum Compression {
    NONE,
    LZMA,
    LZ4;

    /** Unity uses 512 KiB. */
    private static final int MAX_DICTIONARY = 64 << 20;

    /** Such a block is unpacked whole. Unity's have 128 KiB. */
    private static final int MAX_LZ4_BLOCK = 64 << 20;

    /** The most that LZ4 can make of one byte. */
    private static final int MAX_LZ4_RATIO = 255;

    static Compression of(int flags) {
        return switch (flags & 0x3F) {
            case 0 -> NONE;
            case 1 -> LZMA;
            case 2, 3 -> LZ4;
            default -> throw BundleException.unsupported("compression method " + (flags & 0x3F));
        };
    }

    /** The content of the block that {@code file} has reached. Reading it takes no more than the block from the file. */
    InputStream unpack(InputStream file, long packedSize, long size) throws IOException {
        InputStream packed = BoundedInputStream.builder()
                .setInputStream(file)
                .setMaxCount(packedSize)
                .setPropagateClose(false)
                .get();
        return switch (this) {
            case NONE -> packed;
            // The decoder asks for one byte at a time.
            case LZMA -> lzma(IOUtils.buffer(packed, 1 << 16), size);
            case LZ4 -> lz4(packed, packedSize, size);
        };
    }

    private static InputStream lzma(InputStream packed, long size) throws IOException {
        Cursor header = new Cursor(ByteBuffer.wrap(packed.readNBytes(5)), ByteOrder.LITTLE_ENDIAN, "an LZMA block");
        byte properties = (byte) header.u8();
        int dictionary = (int) BundleException.limited(header.u32(), MAX_DICTIONARY, "bytes of LZMA dictionary");
        LZMAInputStream in = new LZMAInputStream(packed, size, properties, dictionary);
        // Unity writes an end marker although the size is known.
        in.enableRelaxedEndCondition();
        return in;
    }

    private static InputStream lz4(InputStream packed, long packedSize, long size) throws IOException {
        BundleException.limited(Math.max(size, packedSize), MAX_LZ4_BLOCK, "bytes in an LZ4 block");
        if (size > MAX_LZ4_RATIO * packedSize) {
            throw new IOException("an LZ4 block cannot hold as much as it claims");
        }
        try {
            return new ByteArrayInputStream(
                    LZ4Factory.safeInstance().safeDecompressor().decompress(packed.readAllBytes(), (int) size));
        } catch (LZ4Exception | IndexOutOfBoundsException e) {
            throw new IOException("an LZ4 block is corrupt", e);
        }
    }
}
