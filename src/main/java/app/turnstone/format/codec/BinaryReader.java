package app.turnstone.format.codec;

import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.level.value.Regions;
import app.turnstone.level.value.Rgb;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.ShortText;
import app.turnstone.level.value.Vec3;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** Reads the format's primitives. Lists grow as records arrive, so a wrong count runs into the end, not out of memory. */
public final class BinaryReader {
    private final ByteBuffer buffer;
    private boolean forgiving;
    private int depth;
    private int recordsRead;
    private int recordsLost;

    public BinaryReader(Bytes bytes) {
        buffer = ByteBuffer.wrap(bytes.array()).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** For salvage: a cut or a bad record ends the outermost list there, and everything after it reads as zero. */
    public static BinaryReader forgiving(Bytes bytes) {
        BinaryReader in = new BinaryReader(bytes);
        in.forgiving = true;
        return in;
    }

    /** How many records of outermost lists were read. */
    public int recordsRead() {
        return recordsRead;
    }

    /** How many more their counts promised. */
    public int recordsLost() {
        return recordsLost;
    }

    public BinaryReader at(int offset) {
        buffer.position(offset);
        return this;
    }

    public int position() {
        return buffer.position();
    }

    public int u8() {
        return need(1).get() & 0xFF;
    }

    public int u16() {
        return need(2).getShort() & 0xFFFF;
    }

    public int i32() {
        return need(4).getInt();
    }

    public long u32() {
        return Integer.toUnsignedLong(i32());
    }

    public long u64() {
        return need(8).getLong();
    }

    public float f32() {
        return need(4).getFloat();
    }

    public boolean bool() {
        return u8() != 0;
    }

    public Vec3 vec3() {
        return new Vec3(f32(), f32(), f32());
    }

    public Rgb rgb() {
        return new Rgb(u8(), u8(), u8());
    }

    public byte[] bytes(int length) {
        need(length);
        byte[] bytes = new byte[length];
        buffer.get(bytes);
        return bytes;
    }

    public void seek(long offset) {
        if (offset < 0 || offset > buffer.limit()) {
            throw new Malformed(position(), "an offset points outside the file");
        }
        buffer.position((int) offset);
    }

    public ShortText text() {
        byte[] bytes = bytes(u8());
        return bytes.length == 0 ? ShortText.EMPTY : new ShortText(Bytes.wrap(bytes));
    }

    public Guid guid() {
        int length = u16();
        if (length != 16) {
            throw new Malformed(
                    position() - 2, "a GUID's length is " + length + ", not 16; a count before it may be wrong");
        }
        return bareGuid();
    }

    /** In .NET's order: the first three groups are little-endian. */
    public Guid bareGuid() {
        Guid guid = new Guid(u32() << 32 | (long) u16() << 16 | u16(), Long.reverseBytes(u64()));
        return guid.isNone() ? Guid.NONE : guid;
    }

    public <E> E choice(E[] values, String what) {
        return element(List.of(values), u8(), what);
    }

    /** Looks up an index that has just been read. */
    public <E> E element(List<E> values, int index, String what) {
        if (index < 0 || index >= values.size()) {
            throw new Malformed(position() - 1, index + " is not a known " + what);
        }
        return values.get(index);
    }

    public <T> List<T> list(int count, Supplier<T> record) {
        if (count < 0) {
            throw new Malformed(position() - 4, "the count " + count + " is negative");
        }
        List<T> records = new ArrayList<>();
        depth++;
        try {
            for (int i = 0; i < count; i++) {
                records.add(record.get());
            }
        } catch (Malformed e) {
            if (!forgiving || depth > 1) {
                throw e;
            }
            recordsLost += count - records.size();
            buffer.position(buffer.limit());
        } finally {
            depth--;
        }
        recordsRead += depth == 0 ? records.size() : 0;
        return records;
    }

    /** One counted list per region; {@code record} is told the region that it reads for. */
    public <T> Rows<T> grid(IntFunction<T> record) {
        Rows.Editor<T> rows = Rows.<T>empty().edit();
        for (int region = 0; region < Regions.COUNT; region++) {
            for (int left = u16(); left > 0; left--) {
                rows.add(record.apply(region));
            }
        }
        return rows.done();
    }

    private ByteBuffer need(int bytes) {
        if (buffer.remaining() < bytes && forgiving && depth == 0) {
            buffer.position(buffer.limit());
            return ByteBuffer.allocate(bytes);
        }
        if (buffer.remaining() < bytes) {
            throw new Malformed(
                    position(), "the file ends in the middle of its data; it was cut short, or a count is wrong");
        }
        return buffer;
    }
}
