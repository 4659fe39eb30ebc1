package app.turnstone.store;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.store.disk.Disk;
import java.io.IOException;
import java.nio.file.Path;

/** Fails its nth operation, leaving half a file where that is a write; after a crash, every later one too. */
public final class FailingDisk extends Disk {
    private final boolean crash;
    private int left;

    public FailingDisk(int failAt, boolean crash) {
        this.left = failAt;
        this.crash = crash;
    }

    private void step() throws IOException {
        if (left-- == 0 || (crash && left < 0)) {
            throw new IOException("No space left on device");
        }
    }

    @Override
    public void write(Path file, Blob content) throws IOException {
        Bytes bytes = content.read(1 << 20);
        super.write(file, left == 0 ? bytes.slice(0, bytes.length() / 2) : bytes);
        step();
    }

    @Override
    public void flush(Path path) throws IOException {
        step();
    }

    @Override
    public void move(Path from, Path to) throws IOException {
        step();
        super.move(from, to);
    }

    @Override
    public void delete(Path file) throws IOException {
        step();
        super.delete(file);
    }

    @Override
    public void append(Path file, Bytes content) throws IOException {
        super.append(
                file, left == 0 ? content.slice(0, content.length() / 2) : left < 0 && crash ? Bytes.EMPTY : content);
        step();
    }

    public boolean hasFailed() {
        return left < 0;
    }
}
