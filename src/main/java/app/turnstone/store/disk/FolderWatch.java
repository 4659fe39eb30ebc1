package app.turnstone.store.disk;

import io.methvin.watcher.DirectoryChangeEvent;
import io.methvin.watcher.DirectoryWatcher;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/** Hears from the system when something in a map's folder changes. It hears nothing of a network drive, or through a link. */
public final class FolderWatch implements AutoCloseable {
    private final Path folder;
    private final DirectoryWatcher watcher;
    private volatile long changedAt = System.nanoTime();

    @SuppressWarnings("FutureReturnValueIgnored")
    public FolderWatch(Path map) throws IOException {
        folder = map.toRealPath();
        watcher = DirectoryWatcher.builder()
                .path(folder)
                .fileHashing(false)
                .listener(this::note)
                .build();
        watcher.watchAsync(work -> BasicThreadFactory.builder()
                .namingPattern("folder-watch")
                .daemon(true)
                .build()
                .newThread(work)
                .start());
    }

    /** By {@link System#nanoTime}. Until the first change, when watching began. */
    public long changedAt() {
        return changedAt;
    }

    private void note(DirectoryChangeEvent event) {
        // An overflow of events names no path.
        if (event.path() == null || Listing.isPartOfMap(folder.relativize(event.path()))) {
            changedAt = System.nanoTime();
        }
    }

    @Override
    public void close() throws IOException {
        watcher.close();
    }
}
