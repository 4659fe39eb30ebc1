package app.turnstone.unity;

import app.turnstone.base.Bytes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import net.jpountz.lz4.LZ4Factory;
import org.apache.commons.lang3.tuple.Pair;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.LZMAOutputStream;

/** The file that holds the objects of a {@link TestBundle}, each with its kind and its fields. */
final class TestBundleBytes {
    private TestBundleBytes() {}

    static Bytes of(List<Pair<Integer, Map<String, Object>>> objects, byte[] streamed, TestBundle.Packing packing)
            throws IOException {
        Bytes serialized = serialized(objects);
        byte[] content = serialized.plus(Bytes.wrap(streamed)).array();
        byte[] packed = switch (packing) {
            case NONE -> content;
            case LZ4 -> LZ4Factory.safeInstance().fastCompressor().compress(content);
            case LZMA -> lzma(content);
        };
        ByteBuffer table = ByteBuffer.allocate(256)
                .position(16)
                .putInt(1)
                .putInt(content.length)
                .putInt(packed.length)
                .putShort((short) packing.ordinal())
                .putInt(2)
                .putLong(0)
                .putLong(serialized.length())
                .putInt(4)
                .put(text("CAB"))
                .putLong(serialized.length())
                .putLong(streamed.length)
                .putInt(0)
                .put(text("CAB.resS"))
                .flip();
        ByteBuffer file = ByteBuffer.allocate(64 + table.limit() + packed.length);
        file.put(text("UnityFS"))
                .putInt(8)
                .put(text("5.x.x"))
                .put(text("2021.3.29f1"))
                .putLong(file.capacity())
                .putInt(table.limit())
                .putInt(table.limit())
                .putInt(0x40)
                .position(64)
                .put(table)
                .put(packed);
        return Bytes.wrap(file.array());
    }

    private static byte[] lzma(byte[] content) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(new byte[] {0x5D, 0, 0, 4, 0});
        try (LZMAOutputStream packer = new LZMAOutputStream(out, new LZMA2Options(0), true)) {
            packer.write(content);
        }
        return out.toByteArray();
    }

    private static Bytes serialized(List<Pair<Integer, Map<String, Object>>> objects) {
        ByteBuffer meta = buffer().position(48)
                .put(text("2021.3.29f1"))
                .putInt(19)
                .put((byte) 1)
                .putInt(objects.size());
        for (Pair<Integer, Map<String, Object>> object : objects) {
            ByteBuffer rows = buffer();
            ByteBuffer names = buffer();
            describe("Base", object.getRight(), 0, rows, names);
            meta.putInt(object.getLeft())
                    .put(new byte[19])
                    .putInt(rows.position() / 32)
                    .putInt(names.position())
                    .put(rows.flip())
                    .put(names.flip())
                    .putInt(0);
        }
        ByteBuffer data = buffer();
        align(meta.putInt(objects.size()));
        for (int i = 0; i < objects.size(); i++) {
            int start = data.position();
            store(objects.get(i).getRight(), data);
            meta.putLong(i + 1L).putLong(start).putInt(data.position() - start).putInt(i);
        }
        int end = meta.position();
        meta.put(data.flip())
                .order(ByteOrder.BIG_ENDIAN)
                .putInt(8, 22)
                .putInt(20, end - 48)
                .putLong(24, meta.position())
                .putLong(32, end);
        byte[] all = new byte[meta.position()];
        meta.get(0, all);
        return Bytes.wrap(all);
    }

    private static void describe(String name, Object value, int depth, ByteBuffer rows, ByteBuffer names) {
        boolean array = value instanceof List || value instanceof String || value instanceof byte[];
        int size = value instanceof Long ? 8 : value instanceof Byte ? 1 : value instanceof Number ? 4 : -1;
        rows.putShort((short) 1).put((byte) depth).put((byte) (array ? 1 : 0)).putInt(names.position());
        names.put(text(value instanceof Float ? "float" : value instanceof Number ? "int" : "Record"));
        rows.putInt(names.position())
                .putInt(size)
                .putInt(0)
                .putInt(array ? 0x4000 : 0)
                .putLong(0);
        names.put(text(name));
        if (array) {
            describe("size", 0, depth + 1, rows, names);
            describe(
                    "data",
                    value instanceof List<?> list && !list.isEmpty() ? list.get(0) : (Object) (byte) 0,
                    depth + 1,
                    rows,
                    names);
        } else if (value instanceof Map<?, ?> map) {
            map.forEach((key, field) -> describe((String) key, field, depth + 1, rows, names));
        }
    }

    private static void store(Object value, ByteBuffer out) {
        if (value instanceof Map<?, ?> map) {
            map.values().forEach(field -> store(field, out));
        } else if (value instanceof List<?> list) {
            out.putInt(list.size());
            list.forEach(item -> store(item, out));
        } else if (value instanceof String text) {
            store(text.getBytes(StandardCharsets.UTF_8), out);
        } else if (value instanceof byte[] bytes) {
            align(out.putInt(bytes.length).put(bytes));
        } else if (value instanceof Long number) {
            out.putLong(number);
        } else {
            out.putInt(value instanceof Float number ? Float.floatToIntBits(number) : (Integer) value);
        }
    }

    private static ByteBuffer buffer() {
        return ByteBuffer.allocate(1 << 18).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static void align(ByteBuffer out) {
        out.position((out.position() + 3) & ~3);
    }

    private static byte[] text(String text) {
        return (text + "\0").getBytes(StandardCharsets.UTF_8);
    }
}
