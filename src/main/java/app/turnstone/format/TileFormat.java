package app.turnstone.format;

import app.turnstone.base.Bytes;
import app.turnstone.format.codec.Codec;
import app.turnstone.level.Damage;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import java.util.Arrays;
import java.util.function.Function;

/** A tile's heights, splats or holes. The model keeps these in their stored layout, so only the length is checked. */
record TileFormat<T>(int length, Function<Bytes, T> wrap, Function<T, Bytes> unwrap) implements Codec<T> {
    @Override
    public Part<T> read(LevelFile<T> file, Bytes bytes) {
        if (bytes.length() >= length) {
            return new Part<>(
                    file, wrap.apply(bytes.slice(0, length)), true, null, bytes.slice(length, bytes.length()));
        }
        byte[] padded = Arrays.copyOf(bytes.array(), length);
        Arrays.fill(padded, bytes.length(), length, (byte) 0xFF);
        Damage damage = new Damage(
                file.path(),
                bytes.length(),
                "the file was cut short: it should have " + length + " bytes, and the game reads the rest as FF",
                false);
        return Part.unreadable(file, wrap.apply(Bytes.wrap(padded)), damage, bytes);
    }

    @Override
    public Bytes write(T tile) {
        return unwrap.apply(tile);
    }
}
