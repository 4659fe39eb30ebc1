package app.turnstone.check.rule;

import app.turnstone.assets.Catalogue;
import app.turnstone.level.LegacySize;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.model.ModelSource;
import java.util.stream.Stream;

/**
 * What the rules look at.
 *
 * @param catalogue with the level's own assets
 * @param players how many an arena round should seat
 * @param arrivals the count of the models' arrivals when it was made, after which there may be more to find
 */
public record Subject(
        Level level, Catalogue catalogue, int players, Provenance provenance, ModelSource models, int arrivals) {
    /** Without the game's models. */
    public Subject(Level level, Catalogue catalogue, int players, Provenance provenance) {
        this(level, players, provenance, ModelSource.standIns(catalogue));
    }

    public Subject(Level level, int players, Provenance provenance, ModelSource models) {
        this(level, models.catalogue(), players, provenance, models, models.arrivals());
    }

    public Subject on(Level next) {
        return new Subject(next, catalogue, players, provenance, models, arrivals);
    }

    /** Whether the ground and the border are as the map's makers meant them, so that places can be judged. */
    public boolean knowsGround() {
        return level.has(LevelFile.INFO)
                && canRead(LevelFile.INFO, LevelFile.CONFIG, LevelFile.HIERARCHY)
                && LegacySize.insteadOfStored(level).isEmpty();
    }

    /** A rule says nothing of what rests on a damaged file, as it would be guessing. */
    public boolean canRead(LevelFile<?>... files) {
        return Stream.of(files).allMatch(file -> level.part(file).isReadable());
    }
}
