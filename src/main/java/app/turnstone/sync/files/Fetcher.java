package app.turnstone.sync.files;

import app.turnstone.base.Bytes;
import app.turnstone.base.Refusal;
import app.turnstone.patch.ContentRef;
import app.turnstone.patch.Patch;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.sync.protocol.Link;
import app.turnstone.sync.protocol.Message;
import app.turnstone.sync.protocol.Payload;
import app.turnstone.sync.protocol.SyncLimits;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Gets what one link's messages only name, one download at a time. The futures complete on the session's thread. */
public final class Fetcher {
    private final Link link;
    private final Path scratch;
    private final long mostAtOnce;
    private final long mostInAll;
    private long fetched;
    private int fetches;
    private @Nullable Download current;

    /** {@code scratch} holds the files of edits, for as long as undo may need them. */
    public Fetcher(Link link, Path scratch, long mostAtOnce, long mostInAll) {
        this.link = link;
        this.scratch = scratch;
        this.mostAtOnce = mostAtOnce;
        this.mostInAll = mostInAll;
    }

    public CompletableFuture<Map<ContentRef, Path>> files(
            Collection<ContentRef> wanted, Path folder, IntConsumer percent) {
        Set<ContentRef> distinct = new LinkedHashSet<>(wanted);
        if (distinct.isEmpty()) {
            return CompletableFuture.completedFuture(Map.of());
        }
        double bytes = distinct.stream().mapToDouble(ref -> ref.size()).sum();
        if (bytes > mostAtOnce || fetched + bytes > mostInAll) {
            return CompletableFuture.failedFuture(new Refusal("The files to send are more than the limit of "
                    + FileUtils.byteCountToDisplaySize(bytes > mostAtOnce ? mostAtOnce : mostInAll)));
        }
        fetched += (long) bytes;
        Download download = new Download(link, folder, () -> ++fetches, percent);
        current = download;
        download.start(distinct);
        return download.done;
    }

    public CompletableFuture<Bytes> bytes(Payload payload) {
        if (payload.isInline()) {
            return CompletableFuture.completedFuture(payload.bytes());
        } else if (payload.ref().size() > SyncLimits.HELD_BYTES) {
            return CompletableFuture.failedFuture(new Refusal("An edit or a list of files is larger than the limit of "
                    + (SyncLimits.HELD_BYTES >> 20) + " MiB"));
        }
        return files(List.of(payload.ref()), scratch, percent -> {})
                .thenApply(files -> fileOf(files, payload.ref()).read(SyncLimits.HELD_BYTES));
    }

    /** Gives the patch once every file that it puts in is among the contents. */
    public CompletableFuture<Patch> completed(Patch patch, Contents contents) {
        return files(patch.contents().stream().filter(ref -> !contents.has(ref)).toList(), scratch, percent -> {})
                .thenApply(files -> {
                    files.keySet().forEach(ref -> contents.put(ref, fileOf(files, ref)));
                    return patch;
                });
    }

    public void accept(Message.Data data) {
        if (current != null) {
            current.accept(data);
        }
    }

    /** The download under way, if any, never completes. */
    public void cancel() {
        current = null;
    }

    static DiskFile fileOf(Map<ContentRef, Path> files, ContentRef ref) {
        return Uncheck.get(() -> DiskFile.at(Objects.requireNonNull(files.get(ref))));
    }
}
