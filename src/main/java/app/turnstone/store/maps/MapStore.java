package app.turnstone.store.maps;

import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Threads;
import app.turnstone.base.Words;
import app.turnstone.store.LevelLoader;
import app.turnstone.store.SavePlan;
import app.turnstone.store.StoredMap;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.store.disk.Transaction;
import app.turnstone.store.find.UserData;
import app.turnstone.store.snapshot.Snapshot;
import app.turnstone.store.snapshot.Snapshots;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/** How the window and the command line both open and save a map. Every save is preceded by a snapshot. */
public final class MapStore implements AutoCloseable {
    private final UserData data;
    private final Disk disk;

    /** Holds the old content of carried files for undo, while this process runs. */
    private final Path scratch;

    /** One at a time and in order, so that the snapshot on opening cannot see half of a save. */
    private final ExecutorService snapshotting = Executors.newSingleThreadExecutor(
            BasicThreadFactory.builder().namingPattern("snapshots").daemon(true).build());

    private final Map<Path, Snapshots> snapshots = new ConcurrentHashMap<>();
    private volatile Consumer<String> warnings = warning -> {};
    private volatile Runnable snapshotListener = () -> {};

    public MapStore(UserData data, Disk disk) {
        this.data = data;
        this.disk = disk;
        scratch = data.resolve("undo").resolve(ProcessHandle.current().pid() + "-" + System.nanoTime());
    }

    /** Says where to report, from any thread, a safety net that failed while the work itself went on. */
    public void onWarning(Consumer<String> listener) {
        warnings = listener;
    }

    /** Runs on any thread after a snapshot was added. */
    public void onSnapshot(Runnable listener) {
        snapshotListener = listener;
    }

    /** Opens a map for editing, first finishing or taking back a save that was interrupted. */
    public StoredMap open(Path folder, Progress progress, Consumer<String> notices) throws IOException {
        Transaction.recover(folder).ifPresent(notices);
        return LevelLoader.load(folder, progress);
    }

    /** Opens a map without writing anything. */
    public StoredMap read(Path folder, Progress progress, Consumer<String> notices) throws IOException {
        interruption(folder).ifPresent(notices);
        return LevelLoader.load(folder, progress);
    }

    /** What to tell someone who only reads a map whose last save did not end. */
    public static Optional<String> interruption(Path folder) {
        return Transaction.wasInterrupted(folder)
                ? Optional.of(
                        "A save of " + folder.getFileName()
                                + " was interrupted. This shows the map as it will be once it is opened for editing; do that before playing it")
                : Optional.empty();
    }

    /** A snapshot that cannot be taken is reported, and the save goes ahead. */
    public StoredMap save(SavePlan plan, Progress progress) throws IOException {
        if (!plan.changes().isEmpty()) {
            List<String> names =
                    plan.changes().stream().map(change -> change.file().name()).toList();
            try {
                snapshot(plan.base().folder(), "Before saving " + Words.some(names, 3), progress);
            } catch (IOException e) {
                warn("Saving without a snapshot", e);
            }
        }
        return commit(plan, progress);
    }

    /** Writes a plan from {@link Snapshots#restore}. It is refused unless a snapshot makes it reversible. */
    public StoredMap restore(SavePlan plan, Snapshot from, Progress progress) throws IOException {
        if (!plan.changes().isEmpty() && !plan.base().files().isEmpty()) {
            snapshot(plan.base().folder(), "Before restoring " + from.id(), progress);
        }
        return commit(plan, progress);
    }

    /** For listing and reading; take them through {@link #snapshot}. */
    public Snapshots snapshots(Path folder) {
        return snapshots.computeIfAbsent(folder.toAbsolutePath().normalize(), map -> new Snapshots(data, map));
    }

    /** Waits for its turn, and for the result. */
    public Snapshots.Taken snapshot(Path folder, String reason, Progress progress) throws IOException {
        return snapshot(folder, reason, false, progress);
    }

    /** Keeps the folder's state for good, as one that players have. A failure is only reported. */
    public void markRelease(Path folder, String reason, Progress progress) {
        try {
            snapshot(folder, reason, true, progress);
        } catch (IOException e) {
            warn("No snapshot of the release could be taken", e);
        }
    }

    private Snapshots.Taken snapshot(Path folder, String reason, boolean release, Progress progress)
            throws IOException {
        try {
            return CompletableFuture.supplyAsync(
                            () -> Uncheck.get(() -> take(folder, reason, release, progress)), snapshotting)
                    .join();
        } catch (CompletionException e) {
            progress.checkCancelled();
            throw new IOException(Refusal.describe(Objects.requireNonNullElse(e.getCause(), e)), e);
        }
    }

    /** Stores what other programs have made of the folder, unless that is stored already. */
    public void snapshotInBackground(Path folder, String reason) {
        Progress untilClosed = new Progress() {
            @Override
            public void report(String what, long done, long total) {
                checkCancelled();
            }

            @Override
            public boolean cancelled() {
                return snapshotting.isShutdown();
            }
        };
        snapshotting.execute(() -> {
            try {
                take(folder, reason, false, untilClosed);
            } catch (IOException | RuntimeException e) {
                if (!untilClosed.cancelled()) {
                    warn("No snapshot of " + folder.getFileName() + " could be taken", e);
                }
            }
        });
    }

    private Snapshots.Taken take(Path folder, String reason, boolean release, Progress progress) throws IOException {
        Snapshots.Taken taken = snapshots(folder).take(reason, release, progress);
        if (taken.isNew()) {
            snapshotListener.run();
        }
        return taken;
    }

    private StoredMap commit(SavePlan plan, Progress progress) throws IOException {
        Path keepIn = scratch;
        try {
            if (plan.changes().stream()
                    .anyMatch(change -> plan.base().level().get(change.file()) instanceof DiskFile)) {
                Files.createDirectories(scratch);
            }
        } catch (IOException e) {
            warn("Undo may not reach back past this save", e);
            keepIn = null;
        }
        return plan.commit(disk, keepIn, progress);
    }

    public void warn(String what, Exception why) {
        warnings.accept(what + ": " + Refusal.describe(why));
    }

    public UserData data() {
        return data;
    }

    public Path scratch() {
        return scratch;
    }

    @Override
    public void close() {
        Threads.finish(snapshotting);
        FileUtils.deleteQuietly(scratch.toFile());
    }
}
