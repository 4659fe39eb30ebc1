package app.turnstone.ui.diff;

import app.turnstone.base.Progress;
import app.turnstone.level.Level;
import app.turnstone.store.maps.MapStore;
import app.turnstone.store.repo.MapRepository;
import app.turnstone.store.snapshot.Snapshot;
import app.turnstone.workspace.OpenMap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/** Something to compare. Two sides are the same if their keys are. */
record DiffSide(String label, Object key, IOFunction<OpenMap, Level> reader) {
    static final DiffSide EDITED =
            new DiffSide("This map, with its edits", 0, open -> open.history().level());
    static final DiffSide SAVED =
            new DiffSide("This map, as saved", 1, open -> open.stored().level());

    static DiffSide of(Snapshot snapshot, MapStore store) {
        return new DiffSide(
                snapshot.label(),
                snapshot,
                open -> store.snapshots(open.folder()).load(snapshot));
    }

    static DiffSide of(Path folder, MapStore store) {
        return new DiffSide(
                folder.getFileName() + ", in " + folder.getParent(),
                folder,
                open -> store.read(folder, Progress.NONE, notice -> {}).level());
    }

    /** {@code revision} is anything that Git takes. */
    static DiffSide ofCommit(String label, String revision) {
        return new DiffSide("Commit " + label, revision, open -> {
            try (MapRepository repository = MapRepository.require(open.folder())) {
                return repository.levelAt(revision);
            }
        });
    }

    /** The map's snapshots, and then its newest commits. A repository that cannot be read has none to offer. */
    static List<DiffSide> past(Path folder, MapStore store) throws IOException {
        List<DiffSide> sides = new ArrayList<>(store.snapshots(folder).list().stream()
                .map(snapshot -> of(snapshot, store))
                .toList());
        try (MapRepository repository = MapRepository.of(folder).orElse(null)) {
            if (repository != null) {
                repository.log(50).forEach(commit -> sides.add(ofCommit(commit.label(), commit.id())));
            }
        } catch (IOException e) {
            return sides;
        }
        return sides;
    }

    /** Whether it follows the open map, and so must not be remembered. */
    boolean isLive() {
        return equals(EDITED) || equals(SAVED);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DiffSide side && key.equals(side.key);
    }

    @Override
    public int hashCode() {
        return key.hashCode();
    }
}
