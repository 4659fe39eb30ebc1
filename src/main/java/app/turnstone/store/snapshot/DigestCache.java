package app.turnstone.store.snapshot;

import app.turnstone.base.Bytes;
import app.turnstone.store.disk.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.jgit.lib.ObjectId;
import org.jspecify.annotations.Nullable;

/**
 * The Git ids of files that have been stored, by path, size and time, so that only changed files are read. It is a log
 * that grows as they are stored, which is how an interrupted snapshot goes on where it stopped.
 */
final class DigestCache {
    private static final String HEADER = "turnstone-digests 2\n";

    /** That version has a line for each file, where this one ends each entry with a zero. */
    private static final String FIRST_HEADER = "turnstone-digests 1 ";

    /** {@code settled} is false where the file was so fresh that it could change again and keep its time. */
    private record Entry(ObjectId id, boolean settled) {}

    private final Path file;
    private final Map<FileStamp, Entry> entries = new HashMap<>();
    private final StringBuilder unwritten = new StringBuilder();
    private FileTime written = FileTime.fromMillis(0);
    private boolean appendable;

    /** Empty where the file is missing or of another version. A damaged entry is passed over. */
    DigestCache(Path file) throws IOException {
        this.file = file;
        String text = SnapshotFolder.text(file);
        appendable = text.startsWith(HEADER);
        if (appendable || text.startsWith(FIRST_HEADER)) {
            written = Files.getLastModifiedTime(file);
            for (String entry : StringUtils.substringAfter(text, '\n').split(appendable ? "\0" : "\n", -1)) {
                String id = StringUtils.left(entry, 40);
                if (ObjectId.isId(id) && entry.length() > 41) {
                    FileStamp.parse(entry.substring(41))
                            .ifPresent(stamp ->
                                    entries.put(stamp, new Entry(ObjectId.fromString(id), entry.charAt(40) == ' ')));
                }
            }
            entries.values().removeIf(entry -> entry.id.equals(ObjectId.zeroId()));
        }
    }

    /** When it was last added to. What had been stored by then was in order then. */
    FileTime written() {
        return written;
    }

    /** The id that a file with this stamp can be trusted to have. */
    @Nullable
    ObjectId trusted(FileStamp stamp) {
        Entry entry = entries.get(stamp);
        return entry != null && entry.settled ? entry.id : null;
    }

    /** The id that a file with this stamp had when it was last read. */
    @Nullable
    ObjectId lastSeen(FileStamp stamp) {
        Entry entry = entries.get(stamp);
        return entry == null ? null : entry.id;
    }

    Set<FileStamp> stamps() {
        return entries.keySet();
    }

    void put(FileStamp stamp, ObjectId id, Instant readAt) {
        Entry entry = new Entry(id, !stamp.isFreshAt(readAt));
        if (!entry.equals(entries.put(stamp, entry))) {
            append(unwritten, stamp, entry);
        }
    }

    /** For a file whose stored copy has been found damaged. */
    void forget(FileStamp stamp) {
        entries.remove(stamp);
        append(unwritten, stamp, new Entry(ObjectId.zeroId(), false));
    }

    /** Writes what is new. The caller holds the lock on the refs. */
    void save(Disk disk) throws IOException {
        if (!appendable) {
            rewrite(disk);
        } else if (!unwritten.isEmpty()) {
            disk.append(file, Bytes.utf8(unwritten.toString()));
        }
        unwritten.setLength(0);
    }

    /** Drops the entries for content that is no longer stored. */
    void compact(Set<ObjectId> stillStored, Disk disk) throws IOException {
        if (entries.values().removeIf(entry -> !stillStored.contains(entry.id))) {
            rewrite(disk);
        }
    }

    private void rewrite(Disk disk) throws IOException {
        StringBuilder text = new StringBuilder(HEADER);
        entries.forEach((stamp, entry) -> append(text, stamp, entry));
        disk.replace(file, Bytes.utf8(text.toString()));
        appendable = true;
    }

    /** The zero before it keeps it apart from an entry that a crash cut short. */
    private static void append(StringBuilder text, FileStamp stamp, Entry entry) {
        text.append('\0')
                .append(entry.id.name())
                .append(entry.settled ? ' ' : '?')
                .append(stamp);
    }
}
