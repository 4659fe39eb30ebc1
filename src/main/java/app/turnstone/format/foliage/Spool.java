package app.turnstone.format.foliage;

import app.turnstone.base.Blob;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.lang.ref.Cleaner;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the tiles that a whole-map operation makes. The first stay in memory, and the rest go to a temporary file,
 * which lasts for as long as any of them is in use. Safe on any thread.
 */
public final class Spool implements Blob {
    private static final Cleaner CLEANER = Cleaner.create();

    private long room;
    private long size;

    /** Not a channel, which an interrupt of any reader would close for good. */
    private @Nullable RandomAccessFile file;

    public Spool() {
        this(Runtime.getRuntime().maxMemory() / 16);
    }

    Spool(long room) {
        this.room = room;
    }

    public synchronized FoliageTile keep(FoliageTile tile) {
        room -= tile.bytesHeld();
        if (room >= 0) {
            return tile;
        }
        List<FoliageTile.Group> groups = new ArrayList<>();
        tile.read()
                .forEach((asset, instances) -> Uncheck.run(() -> {
                    file().seek(size);
                    file().write(instances.bytes().array());
                    groups.add(new FoliageTile.Group(asset, instances.count(), this, size));
                    size += instances.bytes().length();
                }));
        return new FoliageTile(List.copyOf(groups));
    }

    @Override
    public synchronized long size() {
        return size;
    }

    @Override
    public InputStream open() {
        return new InputStream() {
            private long position;

            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                synchronized (Spool.this) {
                    file().seek(position);
                    int read = file().read(into, offset, length);
                    position += Math.max(0, read);
                    return read;
                }
            }

            @Override
            public long skip(long count) {
                position += count;
                return count;
            }
        };
    }

    private RandomAccessFile file() throws IOException {
        if (file == null) {
            File path = Files.createTempFile("turnstone-foliage-", "").toFile();
            RandomAccessFile opened = new RandomAccessFile(path, "rw");
            // Windows cannot delete it while it is open. Elsewhere this leaves nothing behind even after a crash.
            FileUtils.deleteQuietly(path);
            path.deleteOnExit();
            CLEANER.register(this, () -> {
                IOUtils.closeQuietly(opened);
                FileUtils.deleteQuietly(path);
            });
            file = opened;
        }
        return file;
    }
}
