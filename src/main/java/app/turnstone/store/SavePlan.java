package app.turnstone.store;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.MapFiles;
import app.turnstone.level.Part;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.store.disk.FileNames;
import app.turnstone.store.disk.Listing;
import app.turnstone.store.disk.Transaction;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;
import org.pcollections.PSortedMap;

/** What saving a level over a stored map would write: only the files whose bytes would differ, in save order. */
public record SavePlan(StoredMap base, Level level, List<Change> changes) {
    /** Level.dat, the language files, the settings, the unlocker and the assets. */
    private static final Pattern READ_ONCE = Pattern.compile("[^/]+\\.dat|Config\\.json|\\.unlocker|Bundles/.+");

    /**
     * One file to write, or to delete where {@code content} is null.
     *
     * @param old what is there now, if anything
     */
    public record Change(
            LevelFile<?> file,
            @Nullable Blob content,
            @Nullable StoredFile old) {
        public SaveStep step() {
            return SaveStep.of(file);
        }

        /** "created", "changed" or "deleted". */
        public String verb() {
            return content == null ? "deleted" : old == null ? "created" : "changed";
        }

        /** Says so where the file's version has to rise to hold the edit. */
        public Optional<String> upgrade() {
            if (old != null
                    && old.firstByte() >= 0
                    && Formats.isVersioned(file)
                    && content instanceof Bytes bytes
                    && bytes.length() > 0) {
                int version = bytes.array()[0] & 0xFF;
                if (version > old.firstByte()) {
                    return Optional.of("The file " + file.name() + " was brought up to date, to hold the edit");
                }
            }
            return Optional.empty();
        }
    }

    /** Refuses, by file name, content that the format cannot store. */
    public static SavePlan of(StoredMap base, Level level) {
        return new SavePlan(
                base,
                level,
                level.changedSince(base.level()).parallelStream()
                        .flatMap(file -> change(level.part(file), base.files().get(file.path())).stream())
                        .sorted(Comparator.comparing(Change::step))
                        .toList());
    }

    public Set<String> paths() {
        return changes.stream().map(change -> change.file.path()).collect(Collectors.toUnmodifiableSet());
    }

    /** Refuses what would reach outside the map, cannot be written, or would be a second file of one name. */
    public void requireSafe() throws IOException {
        for (Change change : changes) {
            Transaction.requireWritable(base.folder(), change.file.path());
        }
        requireNoTwins();
    }

    /** Refuses to create a file beside one whose name differs only in letter case. Players on Windows get one of them. */
    public void requireNoTwins() {
        Map<String, String> created = new HashMap<>();
        changes.stream()
                .filter(change -> change.old == null)
                .map(change -> change.file.path())
                .forEach(path -> created.put(path.toLowerCase(Locale.ROOT), path));
        Set<String> changed = paths();
        for (String present :
                created.isEmpty() ? Set.<String>of() : base.files().keySet()) {
            String twin = created.get(present.toLowerCase(Locale.ROOT));
            if (twin != null && !changed.contains(present)) {
                throw new Refusal(base.name() + " has " + present + " where " + twin
                        + " should be, and saving would make a second file. Rename it first");
            }
        }
    }

    /** Says so where a running game would go on using what it has read of these files. */
    public Optional<String> restartNotice() {
        List<String> readOnce = changes.stream()
                .map(change -> change.file.path())
                .filter(READ_ONCE.asMatchPredicate())
                .map(FilenameUtils::getName)
                .toList();
        return readOnce.isEmpty()
                ? Optional.empty()
                : Optional.of("If the game is running, restart it to load " + Words.some(readOnce, 1));
    }

    /** The edits were worked out from the whole map, as grass is from the ground, so they hold only while it stays. */
    private void requireBaseUnchanged() throws IOException {
        // Foliage in the old layout is tens of thousands of files, and only work on it or on the ground reads them.
        boolean readsFoliage =
                paths().stream().anyMatch(path -> Strings.CS.startsWithAny(path, "Foliage", "Landscape/"));
        Predicate<String> wasRead = path -> readsFoliage || !path.startsWith("Foliage/");
        Map<String, DiskFile> now = Listing.of(base.folder(), wasRead);
        List<String> changed = new ArrayList<>();
        for (Map.Entry<String, StoredFile> read : base.files().entrySet()) {
            if (wasRead.test(read.getKey()) && !isAsRead(read.getValue(), now.remove(read.getKey()))) {
                changed.add(read.getKey());
            }
        }
        changed.addAll(now.keySet());
        changed.removeIf(path -> !MapFiles.affectsEdits(path));
        if (!changed.isEmpty()) {
            throw new Refusal(Words.some(changed, 3) + (changed.size() == 1 ? " was" : " were")
                    + " changed by another program since the map was read; nothing was saved. Try again");
        }
    }

    private static boolean isAsRead(StoredFile read, @Nullable DiskFile now) throws IOException {
        return now != null
                && (read.disk().looksLike(now)
                        || (read.digest() != null && read.digest().equals(Digest.of(now))));
    }

    private static Optional<Change> change(Part<?> part, @Nullable StoredFile old) {
        if (!part.exists()) {
            return old == null ? Optional.empty() : Optional.of(new Change(part.file(), null, old));
        }
        Blob content = Formats.encode(part);
        try {
            boolean same = old != null
                    && old.disk().size() == content.size()
                    && old.digest(Long.MAX_VALUE).equals(Digest.of(content));
            return same ? Optional.empty() : Optional.of(new Change(part.file(), content, old));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Writes the changes as one, and gives the map as it then is.
     *
     * @param keepIn where the old content of carried files goes, so that undo can bring it back; null if nothing will
     */
    public StoredMap commit(Disk disk, @Nullable Path keepIn, Progress progress) throws IOException {
        List<Transaction.Write> writes = new ArrayList<>();
        for (Change change : changes) {
            writes.add(new Transaction.Write(
                    change.file.path(), change.content, change.old == null ? null : change.old.digest(Long.MAX_VALUE)));
            if (keepIn != null && base.level().get(change.file) instanceof DiskFile handle) {
                handle.keepIn(keepIn);
            }
        }
        if (!writes.isEmpty()) {
            Transaction.commit(base.folder(), writes, this::requireBaseUnchanged, disk, progress);
        }
        PSortedMap<String, StoredFile> files = base.files();
        for (Change change : changes) {
            String path = change.file.path();
            files = change.content == null
                    ? files.minus(path)
                    : files.plus(
                            path, StoredFile.of(DiskFile.at(FileNames.resolve(base.folder(), path)), change.content));
        }
        return new StoredMap(base.folder(), level, files);
    }
}
