package app.turnstone.store;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import app.turnstone.store.disk.DiskFile;
import java.io.IOException;
import java.nio.file.Files;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a file on disk.
 *
 * @param digest of the whole file; null for a carried file, which is not read until it is needed
 * @param firstByte the version of a binary file; -1 where there is none or it was not read
 */
public record StoredFile(DiskFile disk, @Nullable Digest digest, int firstByte) {
    static StoredFile of(DiskFile disk, Blob content) {
        return content instanceof Bytes bytes
                ? new StoredFile(disk, Digest.of(bytes), bytes.length() == 0 ? -1 : bytes.array()[0] & 0xFF)
                : new StoredFile(disk, null, -1);
    }

    /** The digest of at most the first {@code limit} bytes, read from disk only where it is not known. */
    public Digest digest(long limit) throws IOException {
        return digest != null && disk.size() <= limit ? digest : Digest.of(disk, limit);
    }

    /** Whether the file has other bytes than were read, under the same size and time. */
    boolean hasChangedUnseen() throws IOException {
        return digest != null
                && Files.isRegularFile(disk.path())
                && disk.looksLike(DiskFile.at(disk.path()))
                && !digest.equals(Digest.of(disk));
    }
}
