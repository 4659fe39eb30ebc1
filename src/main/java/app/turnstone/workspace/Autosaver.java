package app.turnstone.workspace;

import app.turnstone.base.Refusal;
import app.turnstone.base.Threads;
import app.turnstone.store.maps.MapStore;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.jspecify.annotations.Nullable;

/** Sets the open map's unsaved work aside a few seconds after it changes, and drops that once it is saved or given up. */
final class Autosaver implements AutoCloseable {
    private static final int DELAY_SECONDS = 5;

    /** A large Foliage.blob takes long to write, so the wait grows to so many times the last write. */
    private static final int PAUSE_FACTOR = 20;

    private final MapStore store;
    private final ScheduledThreadPoolExecutor thread = new ScheduledThreadPoolExecutor(
            1,
            BasicThreadFactory.builder().namingPattern("autosave").daemon(true).build());
    private final AtomicBoolean due = new AtomicBoolean();
    private volatile @Nullable OpenMap latest;
    private volatile long lastSeconds;

    // These belong to the thread.
    private @Nullable Autosave autosave;
    private int opening;
    private @Nullable Exception failure;
    private boolean kept;

    Autosaver(MapStore store) {
        this.store = store;
        thread.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    void follow(@Nullable OpenMap map) {
        OpenMap before = latest;
        latest = map;
        if (thread.isShutdown() || before == map) {
            return;
        }
        if (before == null || map == null || before.stored() != map.stored()) {
            thread.execute(this::update);
        } else if (before.history() != map.history() && !due.getAndSet(true)) {
            thread.schedule(
                    () -> {
                        due.set(false);
                        update();
                    },
                    Math.max(DELAY_SECONDS, PAUSE_FACTOR * lastSeconds),
                    TimeUnit.SECONDS);
        }
    }

    /** Sets the work aside at once, and runs {@code next} if that went well. */
    void flushThen(Runnable next) {
        thread.execute(() -> {
            update();
            if (failure == null) {
                next.run();
            }
        });
    }

    /** Sets the work aside at once, to stay there until it is saved, and gives the folder. */
    CompletableFuture<Path> keep() {
        return CompletableFuture.supplyAsync(
                () -> {
                    kept = true;
                    update();
                    if (failure != null || autosave == null) {
                        throw new Refusal(failure == null ? "Nothing is unsaved" : Refusal.describe(failure));
                    }
                    return autosave.folder();
                },
                thread);
    }

    private void update() {
        OpenMap map = latest;
        boolean unsaved = map != null && !map.readOnly() && !map.edited().isEmpty();
        if (autosave != null && (map == null || !unsaved || map.opening() != opening)) {
            autosave.discard();
            autosave = null;
            kept = false;
        }
        try {
            if (map != null && unsaved) {
                opening = map.opening();
                autosave = autosave != null ? autosave : new Autosave(store.data(), map.folder());
                long start = System.nanoTime();
                autosave.write(map.stored(), map.history().level());
                if (kept) {
                    autosave.markUnattended();
                }
                lastSeconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start);
            }
            failure = null;
        } catch (IOException | UncheckedIOException | Refusal e) {
            if (failure == null) {
                store.warn("Unsaved work is not being set aside against a crash", e);
            }
            failure = e;
        }
    }

    /** An orderly end: the user has saved the work or given it up, unless it is to be kept. */
    @Override
    public void close() {
        Threads.finish(thread);
        latest = kept ? latest : null;
        update();
        if (autosave != null) {
            autosave.release();
        }
    }
}
