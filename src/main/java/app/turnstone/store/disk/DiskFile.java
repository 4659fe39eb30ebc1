package app.turnstone.store.disk;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** A file as it was seen on disk. It refuses to be read once it has changed, unless its content was kept first. */
public final class DiskFile implements Blob {
    private final Path path;
    private final long size;
    private final FileTime modified;
    private volatile @Nullable Path kept;

    DiskFile(Path path, BasicFileAttributes attributes) {
        this.path = path;
        this.size = attributes.size();
        this.modified = attributes.lastModifiedTime();
    }

    public static DiskFile at(Path path) throws IOException {
        return new DiskFile(path, Files.readAttributes(path, BasicFileAttributes.class));
    }

    public Path path() {
        return path;
    }

    public FileTime modified() {
        return modified;
    }

    @Override
    public Optional<String> stamp() {
        return Optional.of(path.toAbsolutePath() + "\n" + size + " " + modified);
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public InputStream open() throws IOException {
        Path copy = kept;
        if (copy == null && !looksLike(at(path))) {
            throw new IOException(path + " was changed by another program; reload the map");
        }
        return Files.newInputStream(copy != null ? copy : path);
    }

    @Override
    public Bytes read(int limit) {
        if (size > limit) {
            return Blob.super.read(limit);
        }
        try (InputStream in = open()) {
            byte[] content = new byte[(int) size];
            IOUtils.readFully(in, content);
            return Bytes.wrap(content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whether size and modification time are the same. */
    public boolean looksLike(DiskFile other) {
        return size == other.size && modified.equals(other.modified);
    }

    /** Copies the content into {@code folder}, so that undo still has it after a save has replaced the file. */
    public void keepIn(Path folder) throws IOException {
        if (kept == null) {
            Path copy = Files.createTempFile(Files.createDirectories(folder), "kept", "");
            try (InputStream in = open()) {
                Files.copy(in, copy, StandardCopyOption.REPLACE_EXISTING);
            }
            kept = copy;
        }
    }

    @Override
    public String toString() {
        return String.valueOf(path.getFileName());
    }
}
