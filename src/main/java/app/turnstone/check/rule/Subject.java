package app.turnstone.check.rule;

import app.turnstone.assets.Catalogue;
import app.turnstone.assets.schema.AssetDraft;
import app.turnstone.level.LegacySize;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.links.AssetFiles;
import app.turnstone.links.LinkIndex;
import app.turnstone.model.ModelSource;
import app.turnstone.reach.ReachSummary;
import java.util.Optional;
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

    public LinkIndex links() {
        return LinkIndex.of(level, catalogue);
    }

    /** On a later level, whose own assets a fix may have changed. The models stay. */
    public Subject withAssetsOf(Level next) {
        boolean same = next.changedSince(level).stream().noneMatch(AssetFiles::isText);
        return new Subject(
                next,
                same ? catalogue : catalogue.withFiles(next.carriedUnder(AssetDraft.BUNDLES)),
                players,
                provenance,
                models,
                arrivals);
    }

    /** The analysis of where players can get to, if one is current. */
    public Optional<ReachSummary> reach() {
        return provenance.reach().filter(summary -> summary.isCurrent(level));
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

    /** Whether every listed tile has its heights. One that lacks them is flat at height 0, so nothing baked can fit it. */
    public boolean hasEveryTile() {
        return level.hasLegacyGround()
                || level.hierarchy().tiles().stream().allMatch(tile -> level.has(LevelFile.heights(tile.coord())));
    }

    /** A rule says nothing of what rests on a damaged file, as it would be guessing. */
    public boolean canRead(LevelFile<?>... files) {
        return Stream.of(files).allMatch(file -> level.part(file).isReadable());
    }
}
