package app.turnstone.workspace;

import app.turnstone.base.Progress;
import app.turnstone.store.LevelLoader;
import app.turnstone.store.SavePlan;
import app.turnstone.store.StoredMap;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.disk.Transaction;
import app.turnstone.store.find.UserData;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;

/** How the window and the command line both open and save a map. */
public final class MapStore implements AutoCloseable {
    private final Disk disk;

    /** Holds the old content of carried files for undo, while this process runs. */
    private final Path scratch;

    public MapStore(UserData data, Disk disk) {
        this.disk = disk;
        scratch = data.resolve("undo").resolve(ProcessHandle.current().pid() + "-" + System.nanoTime());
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

    public StoredMap save(SavePlan plan, Progress progress) throws IOException {
        return plan.commit(disk, scratch, progress);
    }

    @Override
    public void close() {
        FileUtils.deleteQuietly(scratch.toFile());
    }
}
