package app.turnstone.assets;

import app.turnstone.base.Blob;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import java.util.Optional;

/**
 * A Unity bundle.
 *
 * @param path from the folder of its map or source
 * @param owner whose it is, such as "the game"; empty for the open map
 */
public record BundleFile(String path, String owner, Blob content) {
    /** One of a level's own, if it has it. */
    public static Optional<BundleFile> of(Level level, LevelFile<? extends Blob> file) {
        return level.has(file) ? Optional.of(new BundleFile(file.path(), "", level.get(file))) : Optional.empty();
    }

    public String label() {
        return owner.isEmpty() ? path : path + " of " + owner;
    }
}
