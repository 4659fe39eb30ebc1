package app.turnstone.format.foliage;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Reads pieces of files. It keeps the last file open, so that pieces read in order cost one pass. */
public final class BlobReader implements AutoCloseable {
    private @Nullable Blob source;
    private InputStream in = InputStream.nullInputStream();
    private long position;

    byte[] read(Blob from, long offset, int length) {
        if (from instanceof Bytes bytes) {
            return bytes.slice((int) offset, (int) offset + length).array();
        }
        try {
            if (from != source || offset < position) {
                close();
                in = from.open();
                source = from;
                position = 0;
            }
            in.skipNBytes(offset - position);
            position = offset + length;
            return IOUtils.readFully(in, length);
        } catch (IOException e) {
            close();
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(in);
        source = null;
    }
}
