package app.turnstone.workspace;

import app.turnstone.assets.Catalogue;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.patch.match.Alignment;
import app.turnstone.patch.merge.Reconciliation;
import app.turnstone.patch.merge.Side;
import app.turnstone.patch.merge.ThreeVersions;
import app.turnstone.store.StoredMap;
import java.util.List;

/**
 * What another program did to the open map's files, and how that goes together with the unsaved edits.
 *
 * @param files those that it changed
 * @param levels the map as it was on disk, with our edits, and as it is on disk now
 * @param merged with our side of each conflict
 */
public record OutsideChanges(List<LevelFile<?>> files, ThreeVersions<Level> levels, Reconciliation merged) {
    static OutsideChanges none(Level level) {
        return new OutsideChanges(
                List.of(), new ThreeVersions<>(level, level, level), new Reconciliation(level, List.of(), List.of()));
    }

    static OutsideChanges between(OpenMap open, Level fresh, Catalogue catalogue) {
        Level known = open.stored().level();
        List<LevelFile<?>> files = fresh.changedSince(known);
        Level disk = Alignment.of(
                fresh,
                known,
                open.history().steps().stream().map(History.Step::level).toList());
        Level base = known;
        Level ours = open.history().level();
        for (LevelFile<?> file : files) {
            // The merge would keep our good copy, and the next save would write a file that nobody here has edited.
            if (!disk.part(file).isReadable() && !open.edited().contains(file)) {
                base = base.withPartOf(disk, file);
                ours = ours.withPartOf(disk, file);
            }
        }
        ThreeVersions<Level> levels = new ThreeVersions<>(base, ours, disk);
        return new OutsideChanges(
                files,
                levels,
                open.edited().isEmpty()
                        ? new Reconciliation(disk, List.of(), List.of())
                        : Reconciliation.of(levels, catalogue, conflict -> Side.OURS));
    }

    /** The map with these changes in it, and its history rebuilt on top of them. */
    OpenMap takenInto(OpenMap open, StoredMap fresh, Catalogue catalogue) {
        return open.withStored(new StoredMap(fresh.folder(), levels.theirs(), fresh.files()))
                .withHistory(open.history().rebased(open.stored().level(), levels.theirs(), merged.level(), catalogue));
    }
}
