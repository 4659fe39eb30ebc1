package app.turnstone.store.maps;

import app.turnstone.base.LateProgress;
import app.turnstone.base.Progress;
import app.turnstone.store.LevelLoader;
import app.turnstone.store.StoredMap;
import app.turnstone.store.disk.Transaction;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** A map that is read before it is opened. Opening then reads only what has changed since. */
public final class EarlyLoad {
    private final Path folder;
    private final LateProgress progress = new LateProgress();
    private final CompletableFuture<Optional<StoredMap>> read = new CompletableFuture<>();

    public EarlyLoad(Path folder) {
        this.folder = folder;
    }

    /** Does the reading, on the caller's thread. A failure is left for the opening to meet again, and to report. */
    public void run() {
        try {
            // The files of an interrupted save move when it is finished.
            if (!Transaction.wasInterrupted(folder)) {
                read.complete(Optional.of(LevelLoader.load(folder, progress)));
            }
        } catch (IOException | RuntimeException e) {
            read.complete(Optional.empty());
        } finally {
            read.complete(Optional.empty());
        }
    }

    StoredMap finish(Path wanted, Progress shown) throws IOException {
        progress.showIn(shown);
        Optional<StoredMap> known = wanted.equals(folder) ? read.join() : Optional.empty();
        return known.isPresent() ? LevelLoader.refresh(known.get()) : LevelLoader.load(wanted, shown);
    }
}
