package app.turnstone.store.disk;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.lang3.ThreadUtils;

/** The operations by which a save changes the disk. Tests override them to make each one fail in turn. */
public class Disk {
    private static final String DRAFT = ".turnstone-draft-";

    /** Whether {@link #replace} was writing this when its process was killed, or is now. */
    public static boolean isDraft(Path file) {
        return String.valueOf(file.getFileName()).startsWith(DRAFT);
    }

    /** Creates or replaces a file in one step, so that a failure leaves what was there. */
    public final void replace(Path file, Blob content) throws IOException {
        Path draft = file.resolveSibling(
                DRAFT + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        try {
            write(draft, content);
            flush(draft);
            if (Files.isRegularFile(file)) {
                copyPermissions(file, draft);
            }
            move(draft, file);
            flush(Objects.requireNonNull(file.toAbsolutePath().getParent()));
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Returns once the file would survive a power cut, and has been seen to hold the content. */
    public final Digest writeAndReadBack(Path file, Blob content) throws IOException {
        write(file, content);
        flush(file);
        Digest digest = Digest.of(content);
        if (!digest.equals(Journal.digestOf(file))) {
            throw new IOException(file + " did not read back as it was written");
        }
        return digest;
    }

    public void append(Path file, Bytes content) throws IOException {
        Files.write(file, content.array(), StandardOpenOption.APPEND);
    }

    static void copyPermissions(Path from, Path to) throws IOException {
        if (Files.getFileAttributeView(from, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(to, Files.getPosixFilePermissions(from));
        }
    }

    public void write(Path file, Blob content) throws IOException {
        try (InputStream in = content.open()) {
            Files.copy(in, file, StandardCopyOption.REPLACE_EXISTING);
        }
    }

    /** Returns once the file's content, or the folder's list of names, would survive a power cut. */
    public void flush(Path path) throws IOException {
        boolean folder = Files.isDirectory(path);
        try (FileChannel channel =
                FileChannel.open(path, folder ? StandardOpenOption.READ : StandardOpenOption.WRITE)) {
            channel.force(true);
        } catch (IOException e) {
            // Windows cannot open a folder, and has no need to.
            if (!folder) {
                throw e;
            }
        }
    }

    /**
     * Replaces {@code to} in one step. Windows refuses while either file is open, as it is for a moment when a virus scanner or
     * another of our threads reads it, so there a refusal is tried again for half a second.
     */
    public void move(Path from, Path to) throws IOException {
        for (int left = to.getFileSystem().getSeparator().equals("\\") ? 10 : 0; ; left--) {
            try {
                Files.move(from, to, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
                return;
            } catch (FileSystemException e) {
                if (left == 0 || e instanceof NoSuchFileException) {
                    throw e;
                }
                ThreadUtils.sleepQuietly(Duration.ofMillis(50));
            }
        }
    }

    public void delete(Path file) throws IOException {
        Files.deleteIfExists(file);
    }
}
