package app.turnstone.base;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The content of a file that is carried without being understood. It may be far larger than memory. */
public interface Blob {
    long size();

    InputStream open() throws IOException;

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
