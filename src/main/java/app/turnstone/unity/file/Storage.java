package app.turnstone.unity.file;

import app.turnstone.base.Progress;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Random access to a container's unpacked stream, or to the parts of it that were kept. Safe on any thread. */
@FunctionalInterface
public interface Storage extends AutoCloseable {
    /** The most that is read at once, which bounds the size of one object or one mesh's vertices. */
    int MAX_READ = 256 << 20;

    /** In little-endian order. */
    ByteBuffer read(Range range);

    @Override
    default void close() {}

    /** Unpacks all of a container that is known to be small. */
    static Storage inMemory(Container container, Progress progress) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream((int) container.unpackedSize());
        try (Unpacker unpacker = new Unpacker(container, "Reading a bundle", progress)) {
            unpacker.copy(new Range(0, container.unpackedSize()), all);
        }
        return of(ByteBuffer.wrap(all.toByteArray()));
    }

    /** For ranges that are known to lie within the bytes. */
    static Storage of(ByteBuffer bytes) {
        return range -> bytes.slice((int) range.offset(), (int) range.size()).order(ByteOrder.LITTLE_ENDIAN);
    }
}
