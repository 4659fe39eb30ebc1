package app.turnstone.workspace;

import app.turnstone.base.Progress;
import app.turnstone.level.Level;
import app.turnstone.store.LevelLoader;
import app.turnstone.store.find.UserSettings;
import app.turnstone.store.maps.MapStore;
import app.turnstone.store.snapshot.Snapshots;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A base map with its overlays, kept in the user's settings under a name and tags.
 *
 * @param base the base map's folder
 */
public record OverlaySet(String name, List<String> tags, String base, List<Entry> overlays) {
    private static final String KEY = "overlaySets";

    /**
     * One overlay.
     *
     * @param snapshot the id of a snapshot of the folder, or empty for the folder as it is
     */
    public record Entry(String folder, String snapshot, double x, double y, double z, double opacity) {
        public static Entry of(Path folder, String snapshot) {
            return new Entry(folder.toString(), snapshot, 0, 0, 0, 0.6);
        }

        public String label() {
            return Path.of(folder).getFileName() + (snapshot.isEmpty() ? "" : " at " + snapshot);
        }

        public Level load(MapStore store, Progress progress) throws IOException {
            if (snapshot.isEmpty()) {
                return LevelLoader.load(Path.of(folder), progress).level();
            }
            Snapshots snapshots = store.snapshots(Path.of(folder));
            return snapshots.load(snapshots.find(snapshot));
        }
    }

    public static List<OverlaySet> all(UserSettings settings) {
        return List.of(settings.get(KEY, OverlaySet[].class, new OverlaySet[0]));
    }

    /** In place of any set of the same name. */
    public void saveIn(UserSettings settings) {
        settings.put(KEY, Stream.concat(Stream.of(this), others(settings)).toList());
    }

    public void deleteFrom(UserSettings settings) {
        settings.put(KEY, others(settings).toList());
    }

    private Stream<OverlaySet> others(UserSettings settings) {
        return all(settings).stream().filter(set -> !set.name.equalsIgnoreCase(name));
    }
}
