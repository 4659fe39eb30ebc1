package app.turnstone.sync;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.store.maps.MapStore;
import app.turnstone.sync.protocol.SyncLimits;
import app.turnstone.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * What a session works with.
 *
 * @param owner the workspace's thread
 * @param catalogue gives names to the things in conflicts; asked on any thread
 * @param clock in milliseconds
 */
public record SyncContext(
        Workspace workspace,
        Executor owner,
        MapStore store,
        Supplier<Catalogue> catalogue,
        SyncListener listener,
        SyncLimits limits,
        LongSupplier clock) {
    public SyncContext(
            Workspace workspace, Executor owner, MapStore store, Supplier<Catalogue> catalogue, SyncListener listener) {
        this(workspace, owner, store, catalogue, listener, SyncLimits.USUAL, () -> System.nanoTime() / 1_000_000);
    }

    void tell(Consumer<SyncListener> event) {
        owner.execute(() -> event.accept(listener));
    }

    void tellLost(List<String> lost) {
        if (!lost.isEmpty()) {
            String what = Words.some(
                    lost.stream().map(text -> SyncLimits.line(text, 300)).toList(), 3);
            tell(face -> face.warning("Not kept of your edit: " + what));
        }
    }

    /** What to say of a failure. One that is our fault is also reported. */
    String explain(Throwable failure) {
        Throwable cause = cause(failure);
        if (!Refusal.isExpected(cause)) {
            tell(face -> face.failed(cause));
        }
        return Refusal.describe(cause);
    }

    static Throwable cause(Throwable failure) {
        return failure instanceof CompletionException
                ? Objects.requireNonNullElse(failure.getCause(), failure)
                : failure;
    }

    /** A folder of its own for the files that one link's edits bring. */
    Path newScratch() {
        return store.scratch().resolve("received-" + UUID.randomUUID());
    }
}
