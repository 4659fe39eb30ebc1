package app.turnstone.unity.file;

import app.turnstone.base.Blob;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file on disk, with the size that it had when it was looked at. */
public record FileBlob(Path path, long size) implements Blob {
    public static FileBlob of(Path path) throws IOException {
        return new FileBlob(path, Files.size(path));
    }

    @Override
    public InputStream open() throws IOException {
        return Files.newInputStream(path);
    }
}
