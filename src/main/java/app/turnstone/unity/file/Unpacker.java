package app.turnstone.unity.file;

import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;

/**
 * Takes ranges out of a container's unpacked stream, in constant memory. Asked in rising order it makes one pass, and
 * leaves packed every block that holds nothing wanted.
 */
public final class Unpacker implements Closeable {
    private final Container container;
    private final String title;
    private final Progress progress;
    private final byte[] buffer = new byte[1 << 16];
    private BoundedInputStream file;
    private InputStream content = InputStream.nullInputStream();
    private int block = -1;
    /** How far {@link #content} has come, in the unpacked stream. */
    private long offset;

    /** @param title what to report as being worked on */
    public Unpacker(Container container, String title, Progress progress) throws IOException {
        this.container = container;
        this.title = title;
        this.progress = progress;
        file = open();
    }

    public void copy(Range range, OutputStream out) throws IOException {
        for (long at = range.offset(); at < range.end(); at = offset) {
            enter(at);
            while (offset < at) {
                read(at - offset);
            }
            out.write(buffer, 0, read(range.end() - at));
        }
    }

    /** Makes {@link #content} that of the block which holds this offset, not yet read past it. */
    private void enter(long at) throws IOException {
        if (at < offset) {
            file.close();
            file = open();
            block = -1;
        }
        int before = block;
        while (block < 0 || at >= current().unpacked().end()) {
            block++;
        }
        if (block != before) {
            Container.Block next = current();
            file.skipNBytes(next.position() - file.getCount());
            offset = next.unpacked().offset();
            try {
                content = next.compression()
                        .unpack(file, next.packedSize(), next.unpacked().size());
            } catch (IOException e) {
                throw corrupt(e);
            }
        }
    }

    /** Puts at least one byte, and at most so many, in the buffer. */
    private int read(long most) {
        progress.checkCancelled();
        int size = (int)
                Math.min(buffer.length, Math.min(most, current().unpacked().end() - offset));
        try {
            IOUtils.readFully(content, buffer, 0, size);
        } catch (IOException e) {
            throw corrupt(e);
        }
        if ((offset + size) >> 22 != offset >> 22) {
            progress.report(title, offset + size, container.unpackedSize());
        }
        offset += size;
        return size;
    }

    private Container.Block current() {
        return container.blocks().get(block);
    }

    private BundleException corrupt(IOException cause) {
        return BundleException.damaged(Words.format(
                "the block at byte %,d cannot be unpacked: %s",
                current().position(), cause instanceof EOFException ? "it ends too soon" : Refusal.describe(cause)));
    }

    private BoundedInputStream open() throws IOException {
        return BoundedInputStream.builder()
                .setInputStream(container.file().open())
                .get();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
