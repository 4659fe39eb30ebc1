package app.turnstone.store.snapshot;

import app.turnstone.base.Bytes;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.disk.Locks;
import app.turnstone.store.git.ObjectStore;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.ThreadUtils;

/** The folder of one map's repository: the files that make it one, its version and its locks. */
record SnapshotFolder(Path path, Disk disk) {
    private static final int FORMAT = 1;
    private static final Pattern STORED_FORMAT = Pattern.compile("\\[turnstone]\\s+format = (\\d{1,9})\\s");
    private static final String CONFIG = """
            [core]
            \trepositoryformatversion = 0
            \tbare = true
            [turnstone]
            \tformat = \
            """ + FORMAT + "\n";
    private static final String DESCRIPTION = "Turnstone's snapshots of ";

    boolean exists() {
        return Files.isDirectory(path.resolve("refs"));
    }

    /** Refuses a repository that a newer Turnstone wrote. */
    SnapshotRefs refs() throws IOException {
        if (storedFormat() > FORMAT) {
            throw new Refusal(path + " was written by a newer Turnstone");
        }
        return new SnapshotRefs(path, new ObjectStore(path, disk), disk);
    }

    /** Creates the repository, or writes again whichever of its own files is damaged. */
    void mend(Path map) throws IOException {
        Files.createDirectories(path.resolve("objects"));
        Files.createDirectories(path.resolve("refs"));
        if (storedFormat() < FORMAT) {
            disk.replace(path.resolve("config"), Bytes.utf8(CONFIG));
        }
        for (Map.Entry<String, String> file : Map.of(
                        "HEAD", "ref: refs/heads/unused\n", "description", DESCRIPTION + map + "\n")
                .entrySet()) {
            if (!text(path.resolve(file.getKey())).equals(file.getValue())) {
                disk.replace(path.resolve(file.getKey()), Bytes.utf8(file.getValue()));
            }
        }
    }

    /** Where the map lay when its last snapshot was taken. */
    Optional<Path> map() throws IOException {
        String description = text(path.resolve("description"));
        try {
            return description.startsWith(DESCRIPTION)
                    ? Optional.of(path.getFileSystem()
                            .getPath(StringUtils.chomp(description.substring(DESCRIPTION.length()))))
                    : Optional.empty();
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    Path digests() {
        return path.resolve("digests");
    }

    /** Lists the files that a partial snapshot still lacks, for as long as they may yet be found. */
    Path pending(Instant time) {
        return path.resolve("pending").resolve(Long.toString(time.toEpochMilli()));
    }

    /** Held briefly, to change refs or lists. Closing the result releases it. */
    Closeable lockRefs(Progress progress) throws IOException {
        return lock("turnstone.lock", progress);
    }

    /** Held while many files are stored or space is freed. A save never waits for it. Take it before the other. */
    Closeable lockBulk(Progress progress) throws IOException {
        return lock("turnstone-bulk.lock", progress);
    }

    /** Empty where the file is missing. */
    static String text(Path file) throws IOException {
        try {
            return Files.isRegularFile(file) ? new String(Files.readAllBytes(file), StandardCharsets.UTF_8) : "";
        } catch (NoSuchFileException e) {
            return "";
        }
    }

    private int storedFormat() throws IOException {
        Matcher format = STORED_FORMAT.matcher(text(path.resolve("config")));
        return format.find() ? Integer.parseInt(format.group(1)) : 0;
    }

    private Closeable lock(String name, Progress progress) throws IOException {
        FileChannel channel = FileChannel.open(
                Files.createDirectories(path).resolve(name), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        try {
            while (!Locks.tryLock(channel)) {
                progress.checkCancelled();
                ThreadUtils.sleepQuietly(Duration.ofMillis(10));
            }
            return channel;
        } catch (IOException | RuntimeException e) {
            channel.close();
            throw e;
        }
    }
}
