package app.turnstone.unity.file;

import app.turnstone.base.Blob;
import app.turnstone.base.Words;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/**
 * The outer layer of a bundle: blocks that unpack to one stream, and the named nodes in that stream.
 *
 * @param kind the signature and format, such as "UnityFS 8"
 * @param serialized the node that holds the objects
 */
public record Container(
        Blob file, String kind, String unityVersion, List<Block> blocks, Map<String, Range> nodes, Range serialized) {
    /** Over twenty times the game's own bundle. */
    private static final long MAX_UNPACKED = 32L << 30;

    private static final int MAX_TABLE = 16 << 20;
    private static final int HEADER_BYTES = 8192;
    private static final int TABLE_AT_END = 0x80;
    private static final int PADDED_BLOCKS = 0x200;
    private static final int SERIALIZED_NODE = 4;

    /** {@code position} is where its packed bytes start in the file. */
    record Block(Compression compression, long position, long packedSize, Range unpacked) {}

    /** Reads the header and the tables, and none of the content. */
    public static Container read(Blob file) throws IOException {
        ByteBuffer start = ByteBuffer.wrap(bytes(file, 0, HEADER_BYTES));
        String opening = StandardCharsets.ISO_8859_1.decode(start.duplicate()).toString();
        if (opening.startsWith("version https://git-lfs")) {
            throw BundleException.damaged("it is a Git LFS pointer in place of the bundle; run \"git lfs pull\"");
        }
        if (!opening.startsWith("Unity")) {
            throw BundleException.damaged("it does not start like a Unity bundle");
        }
        Cursor header = new Cursor(start, ByteOrder.BIG_ENDIAN, "the header");
        String signature = header.text();
        int format = header.i32();
        String kind = StringUtils.left(signature, 16) + " " + format;
        header.text();
        String unity = header.text();
        return switch (kind) {
            case "UnityRaw 3" -> raw(file, kind, unity, header);
            case "UnityFS 6", "UnityFS 7", "UnityFS 8" -> blocked(file, kind, unity, header, format);
            default -> throw BundleException.unsupported("the container " + kind);
        };
    }

    public long unpackedSize() {
        return blocks.get(blocks.size() - 1).unpacked.end();
    }

    public boolean isCompressed() {
        return blocks.stream().anyMatch(block -> block.compression != Compression.NONE);
    }

    /** The node that an object names by a path such as {@code archive:/CAB-1/CAB-1.resS}. */
    public Range node(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        Range node = nodes.get(name);
        if (node == null) {
            throw BundleException.damaged("it lacks its data file " + name);
        }
        return node;
    }

    private static Container raw(Blob file, String kind, String unity, Cursor header) throws IOException {
        header.skip(4);
        long start = header.u32();
        Range stream = new Range(0, Math.max(0, file.size() - start));
        Cursor table = new Cursor(
                ByteBuffer.wrap(bytes(file, start, HEADER_BYTES)), ByteOrder.BIG_ENDIAN, "the list of files");
        Map<String, Range> nodes = new LinkedHashMap<>();
        for (int left = table.count(9); left > 0; left--) {
            nodes.put(table.text(), stream.part(table.u32(), table.u32()));
        }
        Range first = nodes.values().stream().findFirst().orElseThrow(() -> table.damaged("is empty"));
        return new Container(
                file, kind, unity, List.of(new Block(Compression.NONE, start, stream.size(), stream)), nodes, first);
    }

    private static Container blocked(Blob file, String kind, String unity, Cursor header, int format)
            throws IOException {
        long length = header.i64();
        if (length < 0 || length > file.size()) {
            throw BundleException.damaged(Words.format("it is cut off at byte %,d of %,d", file.size(), length));
        }
        int packedSize = (int) BundleException.limited(header.u32(), MAX_TABLE, "bytes of packed block table");
        int size = (int) BundleException.limited(header.u32(), MAX_TABLE, "bytes of block table");
        int flags = header.i32();
        if (format >= 7) {
            header.align(16);
        }
        boolean atEnd = (flags & TABLE_AT_END) != 0;
        Cursor table = table(file, atEnd ? length - packedSize : header.position(), packedSize, size, flags);
        long position = header.position() + (atEnd ? 0L : packedSize);
        if ((flags & PADDED_BLOCKS) != 0) {
            position += Math.floorMod(-position, 16);
        }

        table.skip(16);
        List<Block> blocks = new ArrayList<>();
        long offset = 0;
        for (int left = table.count(10); left > 0; left--) {
            Range unpacked = new Range(offset, table.u32());
            long packed = table.u32();
            blocks.add(new Block(Compression.of(table.u16()), position, packed, unpacked));
            position += packed;
            offset = BundleException.limited(unpacked.end(), MAX_UNPACKED, "unpacked bytes");
        }
        if (blocks.isEmpty() || position > length) {
            throw table.damaged("does not match the file's length");
        }

        Map<String, Range> nodes = new LinkedHashMap<>();
        List<Range> serialized = new ArrayList<>();
        for (int left = table.count(21); left > 0; left--) {
            Range node = new Range(0, offset).part(table.i64(), table.i64());
            if ((table.i32() & SERIALIZED_NODE) != 0) {
                serialized.add(node);
            }
            nodes.put(table.text(), node);
        }
        if (serialized.size() != 1) {
            throw BundleException.unsupported("a bundle of " + Words.count(serialized.size(), "serialized file"));
        }
        return new Container(file, kind, unity, blocks, nodes, serialized.get(0));
    }

    private static Cursor table(Blob file, long position, int packedSize, int size, int flags) throws IOException {
        byte[] packed = bytes(file, position, packedSize);
        try (InputStream in = Compression.of(flags).unpack(new ByteArrayInputStream(packed), packedSize, size)) {
            return new Cursor(ByteBuffer.wrap(in.readNBytes(size)), ByteOrder.BIG_ENDIAN, "the block table");
        } catch (IOException e) {
            throw BundleException.damaged("the block table at byte " + position + " cannot be unpacked");
        }
    }

    /** Fewer where the file ends first. */
    private static byte[] bytes(Blob file, long position, int size) throws IOException {
        if (position < 0 || position > file.size()) {
            throw BundleException.damaged("it refers to byte " + position + " of only " + file.size());
        }
        try (InputStream in = file.open()) {
            in.skipNBytes(position);
            return in.readNBytes(size);
        }
    }
}
