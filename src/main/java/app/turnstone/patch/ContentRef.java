package app.turnstone.patch;

import app.turnstone.base.Blob;
import app.turnstone.base.Digest;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Function;
import org.apache.commons.io.function.Uncheck;

/** Names a file's content in an encoded patch. The content itself, which may be far larger than memory, travels apart. */
public record ContentRef(String digest, long size) {
    /** Content that is known by its name, and read only if it is needed. */
    public record Named(ContentRef ref, Function<ContentRef, Blob> source) implements Blob {
        @Override
        public long size() {
            return ref.size;
        }

        @Override
        public InputStream open() throws IOException {
            return source.apply(ref).open();
        }
    }

    public static ContentRef of(Blob content) {
        return content instanceof Named named
                ? named.ref
                : new ContentRef(Uncheck.get(() -> Digest.of(content)).toString(), content.size());
    }
}
