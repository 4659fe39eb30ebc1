package app.turnstone.check.rule;

import app.turnstone.assets.Catalogue;
import app.turnstone.level.LegacySize;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.model.ModelSource;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the rules look at.
 *
 * @param catalogue with the level's own assets
 * @param players how many an arena round should seat
 * @param modelFaults the bundles that have failed while models were being read, if any were
 */
public record Subject(
        Level level, Catalogue catalogue, int players, Provenance provenance, List<ModelSource.Fault> modelFaults) {
    public Subject(Level level, Catalogue catalogue, int players, Provenance provenance) {
        this(level, catalogue, players, provenance, List.of());
    }

    public Subject on(Level next) {
        return new Subject(next, catalogue, players, provenance, modelFaults);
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
