package app.turnstone.store.disk;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import org.apache.commons.io.file.PathUtils;

/** A hidden folder in which a new map is put together. One that a killed process left is removed by the next. */
public final class Staging implements Closeable {
    private static final String PREFIX = ".turnstone-new-";

    /** A folder gets its lock at once, so one that is older and has none is nobody's. */
    private static final Duration TIME_TO_LOCK = Duration.ofSeconds(10);

    private final Path folder;
    private final FileChannel lock;

    public Staging(Path parent) throws IOException {
        FileBlockers.requireWritableFolder(parent);
        Files.createDirectories(parent);
        for (Path sibling : Listing.children(parent)) {
            if (String.valueOf(sibling.getFileName()).startsWith(PREFIX)) {
                removeIfAbandoned(sibling);
            }
        }
        folder = Files.createTempDirectory(parent, PREFIX);
        lock = FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        Locks.tryLock(lock);
    }

    /** Where to build. It does not exist yet. */
    public Path draft() {
        return folder.resolve("map");
    }

    /** What cannot be removed, such as another user's, is no reason to stop. */
    @SuppressWarnings("EmptyCatch")
    private static void removeIfAbandoned(Path other) {
        try {
            if (Files.isDirectory(other, LinkOption.NOFOLLOW_LINKS) && isAbandoned(other)) {
                PathUtils.deleteDirectory(other);
            }
        } catch (IOException | UncheckedIOException e) {
        }
    }

    private static boolean isAbandoned(Path other) throws IOException {
        try (FileChannel channel = FileChannel.open(other.resolve("lock"), StandardOpenOption.WRITE)) {
            return Locks.tryLock(channel);
        } catch (NoSuchFileException e) {
            return Files.getLastModifiedTime(other)
                    .toInstant()
                    .plus(TIME_TO_LOCK)
                    .isBefore(Instant.now());
        }
    }

    @Override
    public void close() throws IOException {
        lock.close();
        PathUtils.deleteDirectory(folder);
    }
}
