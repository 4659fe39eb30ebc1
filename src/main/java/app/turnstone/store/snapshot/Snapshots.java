package app.turnstone.store.snapshot;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.store.LevelLoader;
import app.turnstone.store.SavePlan;
import app.turnstone.store.StoredMap;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.store.disk.Listing;
import app.turnstone.store.disk.Locks;
import app.turnstone.store.find.UserData;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.apache.commons.lang3.ThreadUtils;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.treewalk.TreeWalk;

/** The snapshots of one map, which is known by where its folder lies. Only {@link #take} writes. Usable from any thread. */
public final class Snapshots {
    /** Expired snapshots go in batches, since freeing their space looks at every stored file. */
    private static final int BATCH = 10;

    private static final long LARGE = 16 << 20;

    /**
     * The snapshot that holds the folder's present state.
     *
     * @param isNew false where the newest one did already
     */
    public record Taken(Snapshot snapshot, boolean isNew, int filesRead, long bytesRead) {}

    private final Path map;
    private final Path folder;

    /** A level that was loaded from a snapshot goes on reading from it, so these outlive their time while we run. */
    private final Set<Snapshot> inUse = ConcurrentHashMap.newKeySet();

    public Snapshots(UserData data, Path map) {
        this.map = map.toAbsolutePath().normalize();
        folder = data.forMap("snapshots", map);
    }

    /** The bare repository. */
    public Path folder() {
        return folder;
    }

    public boolean exist() {
        return Files.exists(folder.resolve("HEAD"));
    }

    /** Newest first. */
    public List<Snapshot> list() throws IOException {
        if (!exist()) {
            return List.of();
        }
        try (Repository repository = PrivateGit.open(folder)) {
            return new SnapshotRefs(repository).list();
        }
    }

    /** By the start of its id, or the word {@code latest}. */
    public Snapshot find(String id) throws IOException {
        List<Snapshot> all = list();
        List<Snapshot> found = id.equalsIgnoreCase("latest")
                ? all.stream().limit(1).toList()
                : all.stream()
                        .filter(snapshot -> id.length() >= 4 && Strings.CI.startsWith(snapshot.commit(), id))
                        .toList();
        if (found.size() != 1) {
            throw new Refusal(map.getFileName()
                    + (found.isEmpty() ? " has no snapshot " : " has several snapshots that start with ") + id
                    + "; \"turnstone snapshots\" lists them");
        }
        return found.get(0);
    }

    /** Every file by path. Nothing is read until it is opened. */
    public SortedMap<String, Blob> files(Snapshot snapshot) throws IOException {
        inUse.add(snapshot);
        // Loose objects hold no file open, so the blobs need nobody to close the repository.
        Repository repository = PrivateGit.open(folder);
        SortedMap<String, Blob> files = new TreeMap<>();
        GitTrees.read(repository, snapshot)
                .forEach((path, id) -> files.put(path, new StoredBlob(repository, id, path)));
        return files;
    }

    public Level load(Snapshot snapshot) throws IOException {
        return LevelLoader.overlay(Level.EMPTY, files(snapshot));
    }

    /** One small file of a snapshot. */
    public Optional<Bytes> read(Snapshot snapshot, String path, int limit) throws IOException {
        try (Repository repository = PrivateGit.open(folder);
                TreeWalk walk = TreeWalk.forPath(
                        repository,
                        path,
                        repository
                                .parseCommit(ObjectId.fromString(snapshot.commit()))
                                .getTree())) {
            return walk == null
                    ? Optional.empty()
                    : Optional.of(new StoredBlob(repository, walk.getObjectId(0), path).read(limit));
        }
    }

    /** What has become of the folder's files since the snapshot, by path. */
    public SortedMap<String, Difference> differences(Snapshot snapshot) throws IOException {
        try (Repository repository = PrivateGit.open(folder)) {
            SortedMap<String, ObjectId> then = GitTrees.read(repository, snapshot);
            DigestCache known = cache(new SnapshotRefs(repository).list());
            SortedMap<String, Difference> found = new TreeMap<>();
            for (Map.Entry<String, DiskFile> file : Listing.of(map).entrySet()) {
                ObjectId old = then.remove(file.getKey());
                ObjectId now = known.find(file.getKey(), file.getValue());
                if (old == null) {
                    found.put(file.getKey(), Difference.ADDED);
                } else if (!old.equals(now != null ? now : StoredBlob.idOf(file.getValue()))) {
                    found.put(file.getKey(), Difference.CHANGED);
                }
            }
            then.keySet().forEach(path -> found.put(path, Difference.REMOVED));
            return found;
        }
    }

    /** The save that brings back the whole map, or one file of it, byte for byte. */
    public SavePlan restore(StoredMap now, Snapshot snapshot, Optional<String> only) throws IOException {
        SortedMap<String, Blob> then = files(snapshot);
        if (only.isPresent() && !then.containsKey(only.get()) && !now.files().containsKey(only.get())) {
            throw new Refusal("Neither snapshot " + snapshot.id() + " nor the map has a file " + only.get());
        }
        Level level = now.level();
        Map<String, Blob> restored = new HashMap<>();
        List<SavePlan.Change> changes = new ArrayList<>();
        for (String path : differences(snapshot).keySet()) {
            if (only.orElse(path).equals(path)) {
                LevelFile<?> file = LevelFile.of(path);
                Blob content = then.get(path);
                if (content instanceof StoredBlob stored) {
                    stored.verify();
                    content = file.kind() == LevelFile.Kind.CARRIED || stored.size() > Formats.MAX_BYTES
                            ? stored
                            : stored.read(Formats.MAX_BYTES);
                    restored.put(path, content);
                }
                level = level.without(file);
                changes.add(new SavePlan.Change(file, content, now.files().get(path)));
            }
        }
        return new SavePlan(now, LevelLoader.overlay(level, restored), List.copyOf(changes));
    }

    /** Stores the folder as it is, unless the newest snapshot holds just that. A release is always stored. */
    public Taken take(String reason, boolean release, Progress progress) throws IOException {
        Files.createDirectories(folder);
        try (FileChannel lock = FileChannel.open(
                folder.resolve("turnstone.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            while (!Locks.tryLock(lock)) {
                progress.checkCancelled();
                ThreadUtils.sleepQuietly(Duration.ofMillis(20));
            }
            if (!exist()) {
                PrivateGit.create(folder, map);
            }
            try (Repository repository = PrivateGit.open(folder);
                    ObjectInserter inserter = repository.newObjectInserter()) {
                return take(
                        new SnapshotRefs(repository), inserter, StringUtils.normalizeSpace(reason), release, progress);
            }
        }
    }

    private Taken take(SnapshotRefs refs, ObjectInserter inserter, String reason, boolean release, Progress progress)
            throws IOException {
        List<Snapshot> all = refs.list();
        DigestCache known = cache(all);
        DigestCache next = new DigestCache();
        SortedMap<String, DiskFile> listing = Listing.of(map);
        Map<String, ObjectId> ids = new HashMap<>();
        int filesRead = 0;
        long bytesRead = 0;
        for (Map.Entry<String, DiskFile> entry : listing.entrySet()) {
            DiskFile file = entry.getValue();
            Instant readAt = Instant.now();
            ObjectId id = known.find(entry.getKey(), file);
            if (id == null) {
                progress.report("Taking a snapshot", ids.size(), listing.size());
                id = store(inserter, file, progress);
                filesRead++;
                bytesRead += file.size();
            }
            ids.put(entry.getKey(), id);
            next.put(entry.getKey(), file, id, readAt);
        }
        ObjectId tree = GitTrees.write(inserter, ids);
        boolean isNew = release
                || all.isEmpty()
                || !tree.equals(refs.repository()
                        .parseCommit(ObjectId.fromString(all.get(0).commit()))
                        .getTree());
        if (isNew) {
            // The order must hold even if the clock is set back.
            long after = all.isEmpty() ? 0 : all.get(0).time().toEpochMilli() + 1;
            all.add(
                    0,
                    refs.add(
                            inserter,
                            tree,
                            Instant.ofEpochMilli(Math.max(after, System.currentTimeMillis())),
                            reason,
                            release));
        }
        if (isNew || filesRead > 0) {
            next.write(folder.resolve("digests"), all.get(0).commit());
            expire(refs, all, bytesRead > LARGE);
        }
        return new Taken(all.get(0), isNew, filesRead, bytesRead);
    }

    private static ObjectId store(ObjectInserter inserter, DiskFile file, Progress progress) throws IOException {
        try (InputStream in = BoundedInputStream.builder()
                .setInputStream(new BufferedInputStream(file.open(), 1 << 16))
                .setAfterRead(count -> progress.checkCancelled())
                .get()) {
            ObjectId id = inserter.insert(Constants.OBJ_BLOB, file.size(), in);
            if (!file.looksLike(DiskFile.at(file.path()))) {
                throw new IOException(file.path() + " is being written by another program");
            }
            return id;
        }
    }

    private void expire(SnapshotRefs refs, List<Snapshot> all, boolean grew) throws IOException {
        List<Snapshot> expired = Retention.expired(all, Instant.now()).stream()
                .filter(snapshot -> !inUse.contains(snapshot))
                .toList();
        if (expired.size() >= BATCH || (grew && !expired.isEmpty())) {
            refs.delete(expired);
            all.removeAll(expired);
        }
        for (int i = all.size() - 2;
                grew && i >= Retention.FEWEST && PathUtils.sizeOfDirectory(folder) > Retention.MAX_BYTES;
                i--) {
            if (!all.get(i).release() && !inUse.contains(all.get(i))) {
                refs.delete(List.of(all.get(i)));
            }
        }
    }

    private DigestCache cache(List<Snapshot> all) {
        return all.isEmpty()
                ? new DigestCache()
                : DigestCache.read(folder.resolve("digests"), all.get(0).commit());
    }
}
