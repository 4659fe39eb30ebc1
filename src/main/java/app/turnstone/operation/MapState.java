package app.turnstone.operation;

import app.turnstone.assets.Catalogue;
import app.turnstone.level.Level;
import app.turnstone.model.ModelSource;
import app.turnstone.store.StoredMap;
import java.util.function.Supplier;

/**
 * The map that an operation starts from.
 *
 * @param level with the edits that are not saved yet
 * @param catalogue asked only by operations that need assets, since reading them takes a command a while
 */
public record MapState(StoredMap stored, Level level, Supplier<Catalogue> catalogue, Supplier<ModelSource> models) {
    /** Everything is its stand-in. */
    public MapState(StoredMap stored, Level level, Supplier<Catalogue> catalogue) {
        this(stored, level, catalogue, () -> ModelSource.standIns(catalogue.get()));
    }
}
