package app.turnstone.workspace;

import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.store.StoredMap;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The open map at one moment: what is on disk, and the edits made since.
 *
 * @param preview the level during a drag or stroke, before it becomes a step
 * @param guard present for a map that someone else hosts, and so saves
 * @param opening differs each time that a map is opened
 */
public record OpenMap(
        StoredMap stored,
        History history,
        @Nullable Level preview,
        boolean readOnly,
        Optional<Guard> guard,
        int opening) {
    /** Refuses the edits that a guest may not make. */
    @FunctionalInterface
    public interface Guard {
        void requireAllowed(Level before, Level after);
    }

    public boolean isJoined() {
        return guard.isPresent();
    }

    /** The level as the user sees it. */
    public Level level() {
        return preview != null ? preview : history.level();
    }

    public Path folder() {
        return stored.folder();
    }

    public String name() {
        return stored.name();
    }

    /** The files whose part is not the one last read or written. Some may still turn out to have the same bytes. */
    public List<LevelFile<?>> edited() {
        return history.level().changedSince(stored.level());
    }

    OpenMap withHistory(History next) {
        return new OpenMap(stored, next, null, readOnly, guard, opening);
    }

    OpenMap withPreview(Level next) {
        return new OpenMap(stored, history, next, readOnly, guard, opening);
    }

    OpenMap savedAs(StoredMap next, Level level) {
        return new OpenMap(next, history.savedAt(level), preview, readOnly, guard, opening);
    }

    OpenMap withStored(StoredMap next) {
        return new OpenMap(next, history, preview, readOnly, guard, opening);
    }

    /** Notes how the files now are on disk, and leaves the level alone, so the next save replaces them. */
    OpenMap keeping(StoredMap disk, List<LevelFile<?>> files) {
        StoredMap next = stored;
        for (LevelFile<?> file : files) {
            next = next.withFileOf(disk, file);
        }
        return withStored(next);
    }
}
