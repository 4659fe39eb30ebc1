package app.turnstone.patch;

import app.turnstone.base.Blob;
import app.turnstone.base.Digest;
import app.turnstone.base.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;

/** Names a file's content in an encoded patch. The content itself, which may be far larger than memory, travels apart. */
public record ContentRef(String digest, long size) {
    private static final Pattern DIGEST = Pattern.compile("[0-9A-F]{40}");

    public ContentRef {
        if (!DIGEST.matcher(digest).matches() || size < 0) {
            throw new Refusal("This is not the name of any content");
        }
    }

    /** Content that is known by its name, and read only if it is needed. */
    public record Named(ContentRef ref, Function<ContentRef, Blob> source) implements Blob {
        @Override
        public long size() {
            return ref.size;
        }

        @Override
        public Optional<String> stamp() {
            return Optional.of(ref.digest);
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
