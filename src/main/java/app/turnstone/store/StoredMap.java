package app.turnstone.store;

import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import java.nio.file.Path;
import org.pcollections.PSortedMap;

/** A map as it was last read or written: the level, and the files that it corresponds to, by path. */
public record StoredMap(Path folder, Level level, PSortedMap<String, StoredFile> files) {
    /** The name that the game knows the map by. */
    public String name() {
        return String.valueOf(folder.getFileName());
    }

    /** With one file as another reading of the same folder has it. */
    public StoredMap withFileOf(StoredMap other, LevelFile<?> file) {
        StoredFile stored = other.files.get(file.path());
        return new StoredMap(
                folder,
                level.withPartOf(other.level, file),
                stored == null ? files.minus(file.path()) : files.plus(file.path(), stored));
    }
}
