package app.turnstone.store.maps;

import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Threads;
import app.turnstone.store.snapshot.Snapshots;
import java.io.IOException;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/**
 * Runs the two steps of snapshots. The quick first step has a thread of its own, so that a save waits for the files
 * that it replaces and never for the rest.
 */
public final class SnapshotQueue implements AutoCloseable {
    /** Shows the second step of a snapshot. Called from any thread. */
    @FunctionalInterface
    public interface Display {
        /** Gives where to report to until {@code ended} completes. */
        Progress show(CompletableFuture<Void> ended);
    }

    /** One at a time and in order, so that the snapshot on opening cannot see half of a save. */
    private final ExecutorService beginning = thread("snapshots");

    private final ExecutorService completing = thread("snapshots-rest");
    private final Consumer<String> warnings;
    private volatile Display display = ended -> Progress.NONE;
    private volatile Runnable listener = () -> {};
    private volatile boolean closed;

    SnapshotQueue(Consumer<String> warnings) {
        this.warnings = warnings;
    }

    public void showIn(Display next) {
        display = next;
    }

    /** Waits until every snapshot that has been started is as whole as it can be. */
    public void awaitAll() {
        CompletableFuture.runAsync(() -> {}, beginning).join();
        CompletableFuture.runAsync(() -> {}, completing).join();
    }

    void onChange(Runnable next) {
        listener = next;
    }

    /** Waits for the first step only. */
    Snapshots.Taken begin(Snapshots snapshots, String reason, boolean release, Set<String> replaced, Progress progress)
            throws IOException {
        try {
            Snapshots.Taken taken = CompletableFuture.supplyAsync(
                            () -> Uncheck.get(() -> snapshots.begin(reason, release, replaced, progress)), beginning)
                    .join();
            if (taken.isNew()) {
                listener.run();
            }
            return taken;
        } catch (CompletionException e) {
            progress.checkCancelled();
            throw new IOException(Refusal.describe(Objects.requireNonNullElse(e.getCause(), e)), e);
        }
    }

    /** Runs the second step on the caller's thread. */
    Snapshots.Taken finish(Snapshots snapshots, Snapshots.Taken begun, Progress progress) throws IOException {
        Snapshots.Taken taken = snapshots.finish(begun, progress, warnings);
        if (!begun.snapshot().whole()) {
            listener.run();
        }
        return taken;
    }

    void takeLater(Snapshots snapshots, String reason) {
        beginning.execute(() -> attempt(snapshots, Progress.NONE, progress -> {
            if (snapshots.begin(reason, false, Set.of(), progress).isNew()) {
                listener.run();
            }
            completeLater(snapshots);
        }));
    }

    void completeLater(Snapshots snapshots) {
        if (closed) {
            return;
        }
        completing.execute(() -> {
            CompletableFuture<Void> ended = new CompletableFuture<>();
            try {
                attempt(snapshots, display.show(ended), progress -> {
                    if (snapshots.complete(progress, warnings)) {
                        listener.run();
                    }
                });
            } finally {
                ended.complete(null);
            }
        });
    }

    private void attempt(Snapshots snapshots, Progress shown, IOConsumer<Progress> step) {
        Progress untilClosed = new Progress() {
            @Override
            public void report(String what, long done, long total) {
                checkCancelled();
                shown.report(what, done, total);
            }

            @Override
            public boolean cancelled() {
                return closed || shown.cancelled();
            }
        };
        try {
            step.accept(untilClosed);
        } catch (IOException | RuntimeException e) {
            if (!untilClosed.cancelled()) {
                warnings.accept(
                        "The snapshot of " + snapshots.mapName() + " could not be completed: " + Refusal.describe(e));
            }
        }
    }

    private static ExecutorService thread(String name) {
        return Executors.newSingleThreadExecutor(
                BasicThreadFactory.builder().namingPattern(name).daemon(true).build());
    }

    /** Stops what is under way. It goes on when the map is next opened or saved. */
    @Override
    public void close() {
        closed = true;
        Threads.finish(beginning);
        Threads.finish(completing);
    }
}
