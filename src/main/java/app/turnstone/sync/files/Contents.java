package app.turnstone.sync.files;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Refusal;
import app.turnstone.patch.ContentRef;
import app.turnstone.patch.Patch;
import app.turnstone.patch.PatchCodec;
import app.turnstone.sync.protocol.Message;
import app.turnstone.sync.protocol.Payload;
import app.turnstone.sync.protocol.SyncLimits;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.apache.commons.io.IOUtils;

/** What one side has of a shared map, and so can give the other, by name. */
public final class Contents implements Function<ContentRef, Blob> {
    private final Map<ContentRef, Blob> known = new ConcurrentHashMap<>();

    public boolean has(ContentRef ref) {
        return known.containsKey(ref);
    }

    @Override
    public Blob apply(ContentRef ref) {
        Blob content = known.get(ref);
        if (content == null) {
            throw new Refusal("The content of a file is missing");
        }
        return content;
    }

    /** The latest source wins, since a file on disk may have been replaced since the last. */
    public void put(ContentRef ref, Blob content) {
        known.put(ref, content);
    }

    public Payload offer(Bytes bytes) {
        ContentRef ref = ContentRef.of(bytes);
        if (bytes.length() > SyncLimits.HELD_BYTES) {
            throw new Refusal(
                    "This is too large to share: the limit for one edit is " + (SyncLimits.HELD_BYTES >> 20) + " MiB");
        } else if (bytes.length() <= SyncLimits.PIECE_BYTES / 2) {
            return new Payload(ref, bytes);
        }
        put(ref, bytes);
        return new Payload(ref, Bytes.EMPTY);
    }

    /** Encodes a patch, and keeps the whole files that it names. */
    public Bytes encode(Patch patch) {
        PatchCodec.Encoded encoded = PatchCodec.encode(patch);
        encoded.contents().forEach((ref, content) -> {
            if (!(content instanceof ContentRef.Named named)) {
                put(ref, content);
            } else if (!equals(named.source())) {
                known.putIfAbsent(ref, content);
            }
        });
        return encoded.bytes();
    }

    public Patch decode(Bytes patch) {
        return PatchCodec.decode(patch, this);
    }

    /** Refuses a fetch that asks for more than a piece. */
    public Message.Data serve(Message.Fetch fetch) {
        long total = fetch.ranges().stream().mapToLong(Message.Range::length).sum();
        if (total > SyncLimits.PIECE_BYTES
                || fetch.ranges().size() > Download.MOST_RANGES
                || fetch.ranges().stream().anyMatch(range -> range.length() < 0 || range.offset() < 0)) {
            throw new Refusal("Too much was asked for at once");
        }
        byte[] bytes = new byte[(int) total];
        int at = 0;
        for (Message.Range range : fetch.ranges()) {
            try (InputStream in = apply(range.content()).open()) {
                in.skipNBytes(range.offset());
                IOUtils.readFully(in, bytes, at, range.length());
                at += range.length();
            } catch (IOException | Refusal gone) {
                return new Message.Data(fetch.number(), Bytes.EMPTY);
            }
        }
        return new Message.Data(fetch.number(), Bytes.wrap(bytes));
    }
}
