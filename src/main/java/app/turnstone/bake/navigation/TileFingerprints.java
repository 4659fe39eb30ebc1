package app.turnstone.bake.navigation;

import app.turnstone.base.Blob;
import app.turnstone.base.Digest;
import app.turnstone.base.Refusal;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.store.disk.Listing;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;
import org.apache.commons.io.FileUtils;

/**
 * Remembers, for each mesh that was baked here, what each of its tiles was made from, so that the next bake can keep the
 * tiles that no edit has reached. It is only a cache: without it, every tile is baked.
 */
public record TileFingerprints(Path folder) {
    /** It rises whenever the same triangles would give another tile. */
    private static final int VERSION = 1;

    private static final int MOST_MESHES = 500;

    /** Empty where the mesh is not known. */
    long[] of(Blob mesh, int tiles) {
        try {
            LongBuffer stored = ByteBuffer.wrap(
                            DiskFile.at(file(mesh)).read(Long.BYTES * tiles).array())
                    .asLongBuffer();
            return stored.remaining() == tiles
                    ? LongStream.generate(stored::get).limit(tiles).toArray()
                    : new long[0];
        } catch (IOException | UncheckedIOException | Refusal unknown) {
            return new long[0];
        }
    }

    /** A failure only makes the next bake slower. */
    @SuppressWarnings("EmptyCatch")
    void remember(Blob mesh, long[] fingerprints) {
        ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES * fingerprints.length);
        bytes.asLongBuffer().put(fingerprints);
        try {
            Files.createDirectories(folder);
            Files.write(file(mesh), bytes.array());
            List<Path> all = Listing.children(folder);
            if (all.size() > MOST_MESHES) {
                all.stream()
                        .map(Path::toFile)
                        .sorted(Comparator.comparingLong(File::lastModified))
                        .limit(MOST_MESHES / 2)
                        .forEach(FileUtils::deleteQuietly);
            }
        } catch (IOException e) {
        }
    }

    private Path file(Blob mesh) throws IOException {
        return folder.resolve(Digest.of(mesh) + "-" + VERSION);
    }
}
