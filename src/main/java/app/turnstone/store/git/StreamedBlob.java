package app.turnstone.store.git;

import app.turnstone.base.Blob;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.function.IOSupplier;

/** Content that is packed or unpacked afresh each time it is opened. */
record StreamedBlob(long size, IOSupplier<InputStream> source) implements Blob {
    @Override
    public InputStream open() throws IOException {
        return source.get();
    }
}
