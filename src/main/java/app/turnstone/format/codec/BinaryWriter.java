package app.turnstone.format.codec;

import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import app.turnstone.level.value.Limit;
import app.turnstone.level.value.Regions;
import app.turnstone.level.value.Rgb;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.ShortText;
import app.turnstone.level.value.Vec3;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.apache.commons.io.output.UnsynchronizedByteArrayOutputStream;

/** Writes the format's primitives, and refuses a value that its field cannot hold. */
public final class BinaryWriter {
    private final UnsynchronizedByteArrayOutputStream out =
            UnsynchronizedByteArrayOutputStream.builder().get();

    public Bytes toBytes() {
        return Bytes.wrap(out.toByteArray());
    }

    public BinaryWriter u8(int value) {
        return unsigned(value, 1);
    }

    public BinaryWriter u16(int value) {
        return unsigned(value, 2);
    }

    public BinaryWriter u32(long value) {
        return unsigned(value, 4);
    }

    public BinaryWriter i32(int value) {
        return bytes(value, 4);
    }

    public BinaryWriter u64(long value) {
        return bytes(value, 8);
    }

    public BinaryWriter f32(float value) {
        return i32(Float.floatToRawIntBits(value));
    }

    public BinaryWriter bool(boolean value) {
        return u8(value ? 1 : 0);
    }

    public BinaryWriter vec3(Vec3 value) {
        return f32(value.x()).f32(value.y()).f32(value.z());
    }

    public BinaryWriter rgb(Rgb value) {
        return u8(value.red()).u8(value.green()).u8(value.blue());
    }

    public BinaryWriter text(ShortText value) {
        return u8(value.bytes().length()).bytes(value.bytes().array());
    }

    public BinaryWriter bytes(byte[] content) {
        out.write(content, 0, content.length);
        return this;
    }

    public BinaryWriter guid(Guid value) {
        return u16(16).bareGuid(value);
    }

    public BinaryWriter bareGuid(Guid value) {
        return bytes(value.high() >>> 32, 4)
                .bytes(value.high() >>> 16, 2)
                .bytes(value.high(), 2)
                .u64(Long.reverseBytes(value.low()));
    }

    /** Writes the fields only in the versions that have them. */
    public BinaryWriter when(boolean stored, Runnable fields) {
        if (stored) {
            fields.run();
        }
        return this;
    }

    /** A one-byte count, then the records. */
    public <T> BinaryWriter list(List<T> records, Consumer<T> record) {
        u8(records.size());
        records.forEach(record);
        return this;
    }

    /** One counted list per region, keeping the order of the records within each. {@code what} is a plural. */
    public <T> void grid(Rows<T> rows, ToIntFunction<T> regionOf, String what, Consumer<T> record) {
        Map<Integer, List<T>> regions = byRegion(rows, regionOf);
        if (regions.containsKey(Regions.NONE)) {
            throw new Refusal(regions.get(Regions.NONE).size() + " " + what
                    + " lie outside the region grid, where the level format cannot store them");
        }
        for (int region = 0; region < Regions.COUNT; region++) {
            List<T> records = regions.getOrDefault(region, List.of());
            if (!records.isEmpty()) {
                Limit.require(records.size(), Limit.SHORT, what + " in one 128 m region");
            }
            u16(records.size());
            records.forEach(record);
        }
    }

    public static <T> Map<Integer, List<T>> byRegion(Rows<T> rows, ToIntFunction<T> regionOf) {
        return rows.stream().collect(Collectors.groupingBy(regionOf::applyAsInt, TreeMap::new, Collectors.toList()));
    }

    private BinaryWriter unsigned(long value, int length) {
        if (value >>> (8 * length) != 0) {
            throw new Refusal(
                    "the value " + value + " does not fit its field, which holds 0 to " + ((1L << (8 * length)) - 1));
        }
        return bytes(value, length);
    }

    private BinaryWriter bytes(long value, int length) {
        for (int i = 0; i < length; i++) {
            out.write((int) (value >>> (8 * i)));
        }
        return this;
    }
}
