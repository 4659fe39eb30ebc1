package app.turnstone.store.snapshot;

import app.turnstone.store.disk.DiskFile;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/**
 * Tells one state of a file from another without reading it.
 *
 * @param modified in nanoseconds
 */
record FileStamp(String path, long size, long modified) {
    static FileStamp of(String path, DiskFile file) {
        return new FileStamp(path, file.size(), file.modified().to(TimeUnit.NANOSECONDS));
    }

    /** Empty for text that {@link #toString} did not give. */
    static Optional<FileStamp> parse(String text) {
        int first = text.indexOf(' ');
        int second = text.indexOf(' ', first + 1);
        try {
            return second < 0
                    ? Optional.empty()
                    : Optional.of(new FileStamp(
                            text.substring(second + 1),
                            Long.parseLong(text, 0, first, 10),
                            Long.parseLong(text, first + 1, second, 10)));
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    /** Whether another write could still give the file this time. Whole seconds betray a coarse clock. */
    boolean isFreshAt(Instant time) {
        long tick = modified % 1_000_000_000 == 0 ? 2000 : 20;
        return Math.abs(time.toEpochMilli() - modified / 1_000_000) <= tick;
    }

    @Override
    public String toString() {
        return size + " " + modified + " " + path;
    }
}
