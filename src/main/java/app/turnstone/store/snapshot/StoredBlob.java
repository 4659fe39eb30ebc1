package app.turnstone.store.snapshot;

import app.turnstone.base.Blob;
import app.turnstone.store.git.GitObject;
import app.turnstone.store.git.ObjectStore;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import org.apache.commons.io.function.Uncheck;
import org.eclipse.jgit.lib.ObjectId;
import org.jspecify.annotations.Nullable;

/** A file of a snapshot. It is checked against its id before its first byte is given out. A large one is streamed. */
final class StoredBlob implements Blob {
    private final ObjectStore objects;
    private final ObjectId id;
    private final String path;
    private volatile @Nullable Blob intact;

    StoredBlob(ObjectStore objects, ObjectId id, String path) {
        this.objects = objects;
        this.id = id;
        this.path = path;
    }

    @Override
    public long size() {
        return Uncheck.get(this::content).size();
    }

    @Override
    public InputStream open() throws IOException {
        try {
            return content().open();
        } catch (NoSuchFileException repacked) {
            intact = null;
            return content().open();
        }
    }

    boolean isIntact() throws IOException {
        if (intact == null) {
            intact = objects.find(id).map(GitObject::content).orElse(null);
        }
        return intact != null;
    }

    String describeLoss() {
        return "The snapshot's copy of " + path + " is missing or damaged";
    }

    private Blob content() throws IOException {
        if (!isIntact()) {
            objects.refresh();
        }
        if (!isIntact()) {
            throw new IOException(describeLoss());
        }
        return Objects.requireNonNull(intact);
    }

    @Override
    public String toString() {
        return path;
    }
}
