package app.turnstone.store.snapshot;

import app.turnstone.base.Bytes;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.disk.DiskFile;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.jgit.lib.ObjectId;
import org.jspecify.annotations.Nullable;

/** The Git ids of the files in the newest snapshot, by size and modification time, so that only changed files are read. */
final class DigestCache {
    private static final String HEADER = "turnstone-digests 1 ";

    private record Entry(String id, long size, long modified) {}

    private final Map<String, Entry> entries = new HashMap<>();

    /** Empty where the file is missing, damaged, of another version, or does not describe this commit. */
    static DigestCache read(Path file, String commit) {
        DigestCache cache = new DigestCache();
        try (BufferedReader in = Files.newBufferedReader(file)) {
            if ((HEADER + commit).equals(in.readLine())) {
                for (String line; (line = in.readLine()) != null; ) {
                    String[] fields = line.split(" ", 4);
                    if (fields.length == 4 && ObjectId.isId(fields[0])) {
                        cache.entries.put(
                                fields[3], new Entry(fields[0], Long.parseLong(fields[1]), Long.parseLong(fields[2])));
                    }
                }
            }
            return cache;
        } catch (IOException | NumberFormatException e) {
            return new DigestCache();
        }
    }

    @Nullable
    ObjectId find(String path, DiskFile file) {
        Entry entry = entries.get(path);
        return entry != null && entry.size == file.size() && entry.modified == nanos(file)
                ? ObjectId.fromString(entry.id)
                : null;
    }

    /** Leaves out a file so fresh that another write could still get the same time. Whole seconds betray a coarse clock. */
    void put(String path, DiskFile file, ObjectId id, Instant readAt) {
        Instant modified = file.modified().toInstant();
        long tick = nanos(file) % 1_000_000_000 == 0 ? 2000 : 20;
        if (Math.abs(Duration.between(modified, readAt).toMillis()) > tick
                && StringUtils.containsNone(path, '\r', '\n')) {
            entries.put(path, new Entry(id.name(), file.size(), nanos(file)));
        }
    }

    void write(Path file, String commit) throws IOException {
        StringBuilder text = new StringBuilder(HEADER).append(commit).append('\n');
        entries.forEach((path, entry) -> text.append(entry.id)
                .append(' ')
                .append(entry.size)
                .append(' ')
                .append(entry.modified)
                .append(' ')
                .append(path)
                .append('\n'));
        Path draft = file.resolveSibling(file.getFileName() + ".draft");
        Files.write(draft, Bytes.utf8(text.toString()).array());
        new Disk().move(draft, file);
    }

    private static long nanos(DiskFile file) {
        return file.modified().to(TimeUnit.NANOSECONDS);
    }
}
