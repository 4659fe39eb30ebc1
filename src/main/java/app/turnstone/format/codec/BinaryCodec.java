package app.turnstone.format.codec;

import app.turnstone.base.Bytes;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import java.util.function.ToIntFunction;

/** A file that starts with its version in one byte. */
public abstract class BinaryCodec<T> implements Codec<T> {
    /** A save that shortens a file can leave this many zeros of the older one behind. */
    private static final int EMPTY_GRID = 8192;

    private final int newest;

    public BinaryCodec(int newest) {
        this.newest = newest;
    }

    public abstract T read(BinaryReader in, int version);

    /** The version to write: the value's own, or the lowest above it that holds the value. */
    public abstract int versionFor(T value);

    public abstract void write(BinaryWriter out, T value, int version);

    @Override
    public final Part<T> read(LevelFile<T> file, Bytes bytes) {
        BinaryReader in = new BinaryReader(bytes);
        int version = in.u8();
        T value = read(in, version);
        Bytes trailing = bytes.slice(in.position(), bytes.length());
        if (version > newest && trailing.length() > 0) {
            throw new Malformed(
                    in.position(),
                    "version " + version + " is not known (the newest is " + newest + "), and " + trailing.length()
                            + " bytes are left over");
        }
        if (version == 0 && trailing.length() > 0) {
            throw new Malformed(0, "it starts with zeros where its version should be");
        }
        if (trailing.length() > EMPTY_GRID && trailing.isAllZeros()) {
            throw new Malformed(
                    in.position(), "it ends in a long run of zeros, as a power cut or a failed copy leaves a file");
        }
        return new Part<>(file, value, true, null, trailing);
    }

    @Override
    public final Bytes write(T value) {
        int version = versionFor(value);
        BinaryWriter out = new BinaryWriter().u8(version);
        write(out, value, version);
        return out.toBytes();
    }

    /** The highest of {@code stored} and the versions that the records need. */
    public static <R> int atLeast(int stored, Iterable<R> records, ToIntFunction<R> needed) {
        int version = stored;
        for (R record : records) {
            version = Math.max(version, needed.applyAsInt(record));
        }
        return version;
    }
}
