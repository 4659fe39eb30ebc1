package app.turnstone.base;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;

/** The content of a file that is carried without being understood. It may be far larger than memory. */
public interface Blob {
    long size();

    InputStream open() throws IOException;

    /** Where it is a file on disk: its path, size and time, by which what is worked out from it can be cached. */
    default Optional<String> stamp() {
        return Optional.empty();
    }

    /** Reads it whole, refusing content of more than {@code limit} bytes. */
    default Bytes read(int limit) {
        if (size() > limit) {
            throw new Refusal(this + " has " + size() + " bytes; the limit is " + limit);
        }
        try (InputStream in = open()) {
            return Bytes.wrap(in.readNBytes(limit));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
