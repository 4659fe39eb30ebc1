package app.turnstone.unity.file;

import app.turnstone.base.Blob;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Optional;

/** A file on disk, with the size and time that it had when it was looked at. */
public record FileBlob(Path path, long size, FileTime modified) implements Blob {
    public static FileBlob of(Path path) throws IOException {
        return new FileBlob(path.toAbsolutePath(), Files.size(path), Files.getLastModifiedTime(path));
    }

    @Override
    public InputStream open() throws IOException {
        return Files.newInputStream(path);
    }

    @Override
    public Optional<String> stamp() {
        return Optional.of(path + "\n" + size + " " + modified);
    }
}
