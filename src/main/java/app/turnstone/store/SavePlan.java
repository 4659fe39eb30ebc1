package app.turnstone.store;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import app.turnstone.base.Progress;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.store.disk.Transaction;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pcollections.PSortedMap;

/** What saving a level over a stored map would write: only the files whose bytes would differ, in save order. */
public record SavePlan(StoredMap base, Level level, List<Change> changes) {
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
                    return Optional.of(file + " goes from format version " + old.firstByte() + " to " + version
                            + " to hold the edit");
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
            Transaction.commit(base.folder(), writes, disk, progress);
        }
        PSortedMap<String, StoredFile> files = base.files();
        for (Change change : changes) {
            String path = change.file.path();
            files = change.content == null
                    ? files.minus(path)
                    : files.plus(path, StoredFile.of(DiskFile.at(base.folder().resolve(path)), change.content));
        }
        return new StoredMap(base.folder(), level, files);
    }
}
