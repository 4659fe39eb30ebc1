package app.turnstone.store.maps;

import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.store.LevelLoader;
import app.turnstone.store.SavePlan;
import app.turnstone.store.StoredMap;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.store.disk.FileNames;
import app.turnstone.store.disk.Transaction;
import app.turnstone.store.find.UserData;
import app.turnstone.store.snapshot.Snapshot;
import app.turnstone.store.snapshot.Snapshots;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;

/** How the window and the command line both open and save a map. Every save is preceded by a snapshot. */
public final class MapStore implements AutoCloseable {
    private final UserData data;
    private final Disk disk;

    /** Holds the old content of carried files for undo, while this process runs. */
    private final Path scratch;

    private final Map<Path, Snapshots> snapshots = new ConcurrentHashMap<>();
    private volatile Consumer<String> warnings = warning -> {};
    private final SnapshotQueue queue = new SnapshotQueue(warning -> warnings.accept(warning));

    public MapStore(UserData data, Disk disk) {
        this.data = data;
        this.disk = disk;
        scratch = data.resolve("undo").resolve(ProcessHandle.current().pid() + "-" + System.nanoTime());
    }

    /** Says where to report, from any thread, a safety net that failed while the work itself went on. */
    public void onWarning(Consumer<String> listener) {
        warnings = listener;
    }

    /** Runs on any thread after a snapshot was added, or became whole. */
    public void onSnapshot(Runnable listener) {
        queue.onChange(listener);
    }

    /** Opens a map for editing, first finishing or taking back a save that was interrupted. */
    public StoredMap open(Path folder, Progress progress, Consumer<String> notices) throws IOException {
        Transaction.recover(folder).ifPresent(notices);
        try {
            snapshots(folder).followMove();
        } catch (IOException | UncheckedIOException e) {
            warn("The snapshots from before the map was moved could not be looked for", e);
        }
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

    /** Returns once the files are written. The rest of the snapshot follows in the {@link #queue}. */
    public StoredMap save(SavePlan plan, Progress progress) throws IOException {
        if (plan.changes().isEmpty()) {
            return commit(plan, progress);
        }
        plan.requireSafe();
        Snapshots kept = snapshots(plan.base().folder());
        List<String> names =
                plan.changes().stream().map(change -> change.file().name()).toList();
        try {
            queue.begin(kept, "Before saving " + Words.some(names, 3), false, plan.paths(), progress);
        } catch (IOException e) {
            keepWithoutSnapshot(plan, e);
            return commit(plan, progress);
        }
        return commitAndComplete(plan, kept, progress);
    }

    /** Writes a plan from {@link Snapshots#restore}. It is refused unless a snapshot makes it reversible. */
    public StoredMap restore(SavePlan plan, Snapshot from, Progress progress) throws IOException {
        Snapshots kept = snapshots(plan.base().folder());
        if (!plan.changes().isEmpty() && !plan.base().files().isEmpty()) {
            queue.begin(kept, "Before restoring " + from.id(), false, plan.paths(), progress);
        }
        return commitAndComplete(plan, kept, progress);
    }

    /** The snapshots that are being completed in the background. */
    public SnapshotQueue queue() {
        return queue;
    }

    /** For listing and reading; take them through {@link #snapshot}. */
    public Snapshots snapshots(Path folder) {
        return snapshots.computeIfAbsent(folder.toAbsolutePath().normalize(), map -> new Snapshots(data, map, disk));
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
        Snapshots kept = snapshots(folder);
        return queue.finish(kept, queue.begin(kept, reason, release, Set.of(), progress), progress);
    }

    /** Stores what other programs have made of the folder, unless that is stored already. */
    public void snapshotInBackground(Path folder, String reason) {
        queue.takeLater(snapshots(folder), reason);
    }

    private StoredMap commitAndComplete(SavePlan plan, Snapshots kept, Progress progress) throws IOException {
        try {
            return commit(plan, progress);
        } finally {
            queue.completeLater(kept);
        }
    }

    /** A data folder that cannot be written must not cost the user the edits, nor the files that they replace. */
    private void keepWithoutSnapshot(SavePlan plan, IOException why) throws IOException {
        Path spare = null;
        try {
            for (SavePlan.Change change : plan.changes()) {
                if (change.old() != null) {
                    spare = spare != null ? spare : Files.createTempDirectory("turnstone-replaced-");
                    Path copy = FileNames.resolve(spare, change.file().path());
                    Files.createDirectories(Objects.requireNonNull(copy.getParent()));
                    disk.writeAndReadBack(copy, change.old().disk());
                }
            }
        } catch (IOException e) {
            if (spare != null) {
                FileUtils.deleteQuietly(spare.toFile());
            }
            throw new IOException(
                    "Nothing was saved, since no copy could be kept of the files that it replaces: "
                            + Refusal.describe(why) + ". Make room in " + data.folder()
                            + ", or work on a copy of the map",
                    e);
        }
        warnings.accept("Saving without a snapshot: " + Refusal.describe(why)
                + (spare == null ? "" : ". The replaced files are in " + spare + " until the system clears that away"));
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

    public Outputs outputs() {
        return new Outputs(this, disk);
    }

    public UserData data() {
        return data;
    }

    public Path scratch() {
        return scratch;
    }

    @Override
    public void close() {
        queue.close();
        if (Files.exists(scratch)) {
            FileUtils.deleteQuietly(new File(scratch.toString()));
        }
    }
}
