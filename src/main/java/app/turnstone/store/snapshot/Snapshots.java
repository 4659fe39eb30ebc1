package app.turnstone.store.snapshot;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.config.ConfigDocument;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.store.LevelLoader;
import app.turnstone.store.StoredMap;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.store.disk.Listing;
import app.turnstone.store.find.UserData;
import app.turnstone.store.git.GitObject;
import app.turnstone.store.git.GitTrees;
import app.turnstone.store.git.ObjectStore;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.eclipse.jgit.lib.ObjectId;

/**
 * The snapshots of one map, which is known by where its folder lies. Only {@link #begin}, {@link #complete} and
 * {@link #followMove} write. Usable from any thread.
 */
public final class Snapshots {
    /** So much new content is a reason to look for space to free. A file of this size is not reread just to compare. */
    private static final long LARGE = 16 << 20;

    private static final int LONGEST_NAME = 200;

    /**
     * The snapshot that holds the folder's present state.
     *
     * @param isNew false where the newest one did already
     */
    public record Taken(Snapshot snapshot, boolean isNew, int filesRead, long bytesRead) {}

    private final UserData data;
    private final Path map;
    private final SnapshotFolder own;

    /** A level that was loaded from a snapshot goes on reading from it, so these outlive their time while we run. */
    private final Set<String> inUse = ConcurrentHashMap.newKeySet();

    private final DeletedFiles deletedFiles = new DeletedFiles();
    private final AtomicLong bytesSinceExpiry = new AtomicLong();

    public Snapshots(UserData data, Path map, Disk disk) {
        this.data = data;
        this.map = map.toAbsolutePath().normalize();
        own = new SnapshotFolder(data.forMap(UserData.SNAPSHOTS, map), disk);
    }

    /** The bare repository. */
    public Path folder() {
        return own.path();
    }

    public boolean exist() throws IOException {
        return located().exists();
    }

    /** The intact ones, newest first. */
    public List<Snapshot> list() throws IOException {
        return located().refs().read().snapshots();
    }

    /** A sentence for each snapshot that {@link #list} has to leave out. */
    public List<String> damage() throws IOException {
        return located().refs().read().damaged().stream()
                .map(time -> "The snapshot of " + Snapshot.describe(time) + " is damaged, and is skipped")
                .toList();
    }

    /** By its name, the start of its id, or the word {@code latest}. */
    public Snapshot find(String id) throws IOException {
        List<Snapshot> all = list();
        List<Snapshot> found = id.equalsIgnoreCase("latest")
                ? all.stream().limit(1).toList()
                : all.stream()
                        .filter(snapshot -> (!id.isEmpty() && snapshot.given().equals(id))
                                || (id.length() >= 4 && Strings.CI.startsWith(snapshot.name(), id)))
                        .toList();
        if (found.size() != 1) {
            throw new Refusal(map.getFileName()
                    + (found.isEmpty() ? " has no snapshot " : " has several snapshots that start with ") + id
                    + "; \"turnstone snapshots\" lists them"
                    + damage().stream().map(it -> ". " + it).collect(Collectors.joining()));
        }
        return found.get(0);
    }

    /** Gives a snapshot a name, under which it is kept for good. An empty name takes that back. */
    public void rename(Snapshot snapshot, String name) throws IOException {
        if (name.length() > LONGEST_NAME) {
            throw new Refusal("A snapshot's name has at most " + LONGEST_NAME + " characters");
        }
        located().refs().rename(snapshot, StringUtils.normalizeSpace(name));
    }

    /** The Version in a snapshot's Config.json. */
    public String version(Snapshot snapshot) throws IOException {
        return read(snapshot, ConfigDocument.FILE, Formats.MAX_BYTES)
                .map(ConfigDocument::parse)
                .orElse(ConfigDocument.EMPTY)
                .values()
                .version();
    }

    /** The level that a snapshot holds. For the files that a partial one lacks, the map's own stand in. */
    public Level load(Snapshot snapshot) throws IOException {
        ObjectStore objects = located().refs().objects();
        GitTrees.Contents contents = contents(objects, snapshot);
        if (!contents.lostFolders().isEmpty()) {
            throw new Refusal(describeLostFolder(contents.lostFolders().get(0)));
        }
        Map<String, Blob> files =
                new HashMap<>(snapshot.whole() || !Files.isDirectory(map) ? Map.of() : Listing.of(map));
        files.putAll(blobs(objects, contents));
        return LevelLoader.overlay(Level.EMPTY, files);
    }

    /** One small file of a snapshot. */
    public Optional<Bytes> read(Snapshot snapshot, String path, int limit) throws IOException {
        ObjectStore objects = located().refs().objects();
        return Optional.ofNullable(GitTrees.read(
                                objects, ObjectId.fromString(snapshot.tree()), (folder, id) -> path.startsWith(folder))
                        .files()
                        .get(path))
                .map(id -> new StoredBlob(objects, id, path).read(limit));
    }

    /** What has become of the folder's files since the snapshot, by path. Of a partial one, only those it holds. */
    public SortedMap<String, Difference> differences(Snapshot snapshot) throws IOException {
        return differences(snapshot, contents(located().refs().objects(), snapshot), LARGE);
    }

    /** The same, but quickly: it misses a change that keeps a file's size and time. */
    public SortedMap<String, Difference> evidentDifferences(Snapshot snapshot) throws IOException {
        return differences(snapshot, contents(located().refs().objects(), snapshot), -1);
    }

    /** Brings back the whole map, or one file of it, byte for byte. */
    public Restoration restore(StoredMap now, Snapshot snapshot, Optional<String> only) throws IOException {
        ObjectStore objects = located().refs().objects();
        GitTrees.Contents then = contents(objects, snapshot);
        List<String> lost = then.lostFolders().stream()
                .filter(folder -> only.orElse(folder).startsWith(folder))
                .toList();
        if (only.isPresent() && lost.isEmpty() && !then.files().containsKey(only.get())) {
            if (!snapshot.whole()) {
                throw new Refusal("Snapshot " + snapshot.id() + " is partial, and does not hold " + only.get());
            }
            if (!now.files().containsKey(only.get())) {
                throw new Refusal("Neither snapshot " + snapshot.id() + " nor the map has a file " + only.get());
            }
        }
        List<String> differing = differences(snapshot, then, Long.MAX_VALUE).keySet().stream()
                .filter(path -> only.orElse(path).equals(path))
                .toList();
        return Restoration.of(now, differing, blobs(objects, then), lost);
    }

    /**
     * Starts a snapshot of the folder as it is, unless the newest holds just that. A release always gets its own.
     *
     * @param replaced the paths that are about to be replaced or deleted; their bytes are stored intact on return
     */
    public Taken begin(String reason, boolean release, Set<String> replaced, Progress progress) throws IOException {
        followMove();
        // What players get is worth reading again.
        Predicate<String> reread = path ->
                replaced.contains(path) || (release && LevelFile.of(path).kind() != LevelFile.Kind.CARRIED);
        Taken taken = new SnapshotWriter(own, map).begin(StringUtils.normalizeSpace(reason), release, reread, progress);
        bytesSinceExpiry.addAndGet(taken.bytesRead);
        return taken;
    }

    /**
     * Stores what the partial snapshots lack, and lets old ones go.
     *
     * @param warnings told of files that changed before they could be stored
     * @return whether any snapshot gained files
     */
    public boolean complete(Progress progress, Consumer<String> warnings) throws IOException {
        return own.exists() && completeAndExpire(progress, warnings).changed();
    }

    /** Completes a snapshot that has just been begun, and gives the work of both steps. */
    public Taken finish(Taken begun, Progress progress, Consumer<String> warnings) throws IOException {
        SnapshotWriter.Completion rest = completeAndExpire(progress, warnings);
        // One that turned out to repeat the snapshot before it is gone.
        Snapshot kept = list().stream()
                .filter(it -> !it.time().isAfter(begun.snapshot.time()))
                .findFirst()
                .orElse(begun.snapshot);
        return new Taken(
                kept,
                begun.isNew && kept.name().equals(begun.snapshot.name()),
                begun.filesRead + rest.filesRead(),
                begun.bytesRead + rest.bytesRead());
    }

    public String mapName() {
        return String.valueOf(map.getFileName());
    }

    /** If the map has been moved or renamed, files all that is kept for it under its new place. */
    public synchronized void followMove() throws IOException {
        SnapshotFolder former = located();
        if (!former.equals(own)) {
            data.refile(former.path(), own.path());
        }
    }

    static String describeLostFolder(String folder) {
        return "The snapshot's list of the files in " + (folder.isEmpty() ? "the map" : StringUtils.chop(folder))
                + " is missing or damaged";
    }

    private SnapshotWriter.Completion completeAndExpire(Progress progress, Consumer<String> warnings)
            throws IOException {
        try (Closeable unused = own.lockBulk(progress)) {
            SnapshotWriter.Completion done = new SnapshotWriter(own, map).complete(progress);
            if (!done.lacking().isEmpty()) {
                warnings.accept("A snapshot of " + map.getFileName()
                        + " stays partial, since these could not be read, or changed before they were stored: "
                        + Words.some(new TreeSet<>(done.lacking()), 3));
            }
            new Expiry(own, snapshot -> inUse.contains(snapshot.name()), deletedFiles)
                    .run(bytesSinceExpiry.getAndSet(0) + done.bytesRead() > LARGE, progress);
            return done;
        }
    }

    private SnapshotFolder located() throws IOException {
        return own.exists() ? own : MovedMaps.formerFolder(own, map).orElse(own);
    }

    private GitTrees.Contents contents(ObjectStore objects, Snapshot snapshot) throws IOException {
        inUse.add(snapshot.name());
        return GitTrees.read(objects, ObjectId.fromString(snapshot.tree()));
    }

    private static Map<String, StoredBlob> blobs(ObjectStore objects, GitTrees.Contents contents) {
        Map<String, StoredBlob> blobs = new HashMap<>();
        contents.files().forEach((path, id) -> blobs.put(path, new StoredBlob(objects, id, path)));
        return blobs;
    }

    /** Size and time are trusted only for files of more than {@code rereadUpTo} bytes. */
    private SortedMap<String, Difference> differences(Snapshot snapshot, GitTrees.Contents then, long rereadUpTo)
            throws IOException {
        DigestCache cache = new DigestCache(located().digests());
        SortedMap<String, Difference> found = new TreeMap<>();
        SortedMap<String, DiskFile> listing = Files.exists(map) ? Listing.of(map) : new TreeMap<>();
        for (Map.Entry<String, DiskFile> file : listing.entrySet()) {
            String path = file.getKey();
            ObjectId old = then.files().get(path);
            ObjectId known =
                    file.getValue().size() > rereadUpTo ? cache.trusted(FileStamp.of(path, file.getValue())) : null;
            if (old == null) {
                if (snapshot.whole() && then.lostFolders().stream().noneMatch(path::startsWith)) {
                    found.put(path, Difference.ADDED);
                }
            } else if (!old.equals(
                    known != null ? known : GitObject.file(file.getValue()).id())) {
                found.put(path, Difference.CHANGED);
            }
        }
        then.files().keySet().stream()
                .filter(path -> !listing.containsKey(path))
                .forEach(path -> found.put(path, Difference.REMOVED));
        return found;
    }
}
