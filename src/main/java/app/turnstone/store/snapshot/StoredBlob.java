package app.turnstone.store.snapshot;

import app.turnstone.base.Blob;
import app.turnstone.base.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.Repository;

/** A file of a snapshot. A large one is streamed. */
record StoredBlob(Repository repository, ObjectId id, String path) implements Blob {
    @Override
    public long size() {
        try (ObjectReader reader = repository.newObjectReader()) {
            return reader.getObjectSize(id, Constants.OBJ_BLOB);
        } catch (IOException e) {
            throw new UncheckedIOException(lost(e));
        }
    }

    @Override
    public InputStream open() throws IOException {
        try {
            return repository.open(id, Constants.OBJ_BLOB).openStream();
        } catch (IOException e) {
            throw lost(e);
        }
    }

    /** Damage on the disk must never be restored as if it were the file. */
    void verify() throws IOException {
        if (!idOf(this).equals(id)) {
            throw lost(new IOException("its content has changed"));
        }
    }

    static ObjectId idOf(Blob content) throws IOException {
        try (InputStream in = content.open();
                ObjectInserter.Formatter formatter = new ObjectInserter.Formatter()) {
            return formatter.idFor(Constants.OBJ_BLOB, content.size(), in);
        }
    }

    private IOException lost(IOException cause) {
        return new IOException(
                "The snapshot's copy of " + path + " is missing or damaged: " + Refusal.describe(cause), cause);
    }

    @Override
    public String toString() {
        return path;
    }
}
