package app.turnstone.store.snapshot;

import app.turnstone.base.Bytes;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.level.LevelFile;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.store.git.GitObject;
import app.turnstone.store.git.ObjectStore;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.eclipse.jgit.lib.ObjectId;
import org.jspecify.annotations.Nullable;

/** Reads files of a map into its repository, and notes each in the cache once it is safely there. */
final class Intake {
    private static final int SMALL = 1 << 20;
    private static final int BATCH_FILES = 4096;
    private static final int BATCH_BYTES = 8 << 20;

    private final ObjectStore objects;
    private final DigestCache cache;
    private final Progress progress;
    private Map<ObjectId, GitObject> batch = new LinkedHashMap<>();
    private Map<FileStamp, ObjectId> batched = new HashMap<>();

    /** Gives what enters the written batch in the cache, which belongs to the reading thread. */
    private CompletableFuture<Runnable> writing = CompletableFuture.completedFuture(() -> {});

    private Instant batchStart = Instant.now();
    private long bytesAtFlush;
    private int filesRead;
    private long bytesRead;

    Intake(ObjectStore objects, DigestCache cache, Progress progress) {
        this.objects = objects;
        this.cache = cache;
        this.progress = progress;
    }

    /** The file's id if the cache and the repository can be trusted to have it. */
    @Nullable
    ObjectId known(FileStamp stamp) throws IOException {
        ObjectId id = cache.trusted(stamp);
        if (id != null && !objects.seemsToHold(id, cache.written())) {
            cache.forget(stamp);
            return null;
        }
        return id;
    }

    /** Rereads the file whatever is known of it, and returns once an intact copy of it has been read back. */
    ObjectId secure(FileStamp stamp, DiskFile file) throws IOException {
        Instant readAt = Instant.now();
        ObjectId id = objects.put(GitObject.file(file), progress);
        requireUnchanged(file);
        count(file);
        cache.put(stamp, id, readAt);
        return id;
    }

    /**
     * Stores the file by the next {@link #flush}. Small carried files, of which there can be tens of thousands, share a
     * pack. Level files never do, so that one damaged file of the repository costs at most one of them.
     *
     * @return false where the file cannot be read, or is no longer as the stamp says
     */
    boolean offer(FileStamp stamp, Path path) throws IOException {
        progress.checkCancelled();
        DiskFile file;
        Bytes content = null;
        try {
            if (stamp.size() <= SMALL && LevelFile.of(stamp.path()).kind() == LevelFile.Kind.CARRIED) {
                try (InputStream in = Files.newInputStream(path)) {
                    content = Bytes.wrap(IOUtils.readFully(in, (int) stamp.size()));
                }
            } else {
                Files.newInputStream(path).close();
            }
            // After the read, so that a write during it shows too.
            file = DiskFile.at(path);
            if (!FileStamp.of(stamp.path(), file).equals(stamp)) {
                return false;
            }
        } catch (IOException e) {
            return false;
        }
        if (content == null) {
            return secureUnlessChanged(stamp, file);
        }
        GitObject object = GitObject.file(content);
        ObjectId id = object.id();
        batch.put(id, object);
        batched.put(stamp, id);
        count(file);
        return true;
    }

    boolean isDueForFlush() {
        return batched.size() >= BATCH_FILES || bytesRead - bytesAtFlush >= BATCH_BYTES;
    }

    /** Returns once all that was offered is stored. */
    void flush() throws IOException {
        startFlush();
        awaitFlush();
    }

    /** Writes the batch while the next is being read. The cache learns of it at the next flush. */
    void startFlush() throws IOException {
        awaitFlush();
        Map<ObjectId, GitObject> content = batch;
        Map<FileStamp, ObjectId> ids = batched;
        Instant readAt = batchStart;
        if (!ids.isEmpty()) {
            writing = CompletableFuture.supplyAsync(() -> {
                Uncheck.run(() -> objects.putAll(content));
                return () -> ids.forEach((stamp, id) -> cache.put(stamp, id, readAt));
            });
        }
        batch = new LinkedHashMap<>();
        batched = new HashMap<>();
        batchStart = Instant.now();
        bytesAtFlush = bytesRead;
    }

    /** Nothing may still be writing once the locks are given up. */
    void settle() {
        writing.exceptionally(failure -> () -> {}).join();
    }

    private void awaitFlush() throws IOException {
        try {
            writing.join().run();
            writing = CompletableFuture.completedFuture(() -> {});
        } catch (CompletionException e) {
            throw new IOException(Refusal.describe(Objects.requireNonNullElse(e.getCause(), e)), e);
        }
    }

    int filesRead() {
        return filesRead;
    }

    long bytesRead() {
        return bytesRead;
    }

    /** A save may replace the file meanwhile. It has then stored the file itself. */
    private boolean secureUnlessChanged(FileStamp stamp, DiskFile file) throws IOException {
        try {
            secure(stamp, file);
            return true;
        } catch (IOException e) {
            if (Files.exists(file.path()) && file.looksLike(DiskFile.at(file.path()))) {
                throw e;
            }
            return false;
        }
    }

    private void count(DiskFile file) {
        filesRead++;
        bytesRead += file.size();
    }

    private static void requireUnchanged(DiskFile file) throws IOException {
        if (!file.looksLike(DiskFile.at(file.path()))) {
            throw new IOException(file.path() + " is being written by another program");
        }
    }
}
