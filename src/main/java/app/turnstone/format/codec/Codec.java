package app.turnstone.format.codec;

import app.turnstone.base.Bytes;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;

/** Reads and writes one kind of file. */
public interface Codec<T> {
    /** May throw {@link Malformed} in place of returning an unreadable part. */
    Part<T> read(LevelFile<T> file, Bytes bytes);

    Bytes write(T value);
}
