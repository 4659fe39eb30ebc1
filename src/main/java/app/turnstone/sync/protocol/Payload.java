package app.turnstone.sync.protocol;

import app.turnstone.base.Bytes;
import app.turnstone.patch.ContentRef;

/** Bytes that come with a message, or are fetched by their name where they are too many for one. */
public record Payload(ContentRef ref, Bytes bytes) {
    public boolean isInline() {
        return bytes.size() == ref.size();
    }
}
