package app.turnstone.check.rule;

import app.turnstone.base.Refusal;
import app.turnstone.config.ConfigDocument;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.store.StoredMap;
import app.turnstone.store.snapshot.Snapshot;
import app.turnstone.store.snapshot.Snapshots;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.io.FilenameUtils;

/**
 * What the rules need to know of the map's folder and its past.
 *
 * @param saved the level as it is on disk
 * @param misspelt by proper path, the names of files that only a system which ignores letter case finds
 * @param since the earliest snapshot that has the saved level's version, or a later release of that version
 * @param changed the files on disk that differ from that snapshot
 */
public record Provenance(
        Optional<Level> saved, Map<String, String> misspelt, Optional<Snapshot> since, Set<String> changed) {
    public static final Provenance NONE = new Provenance(Optional.empty(), Map.of(), Optional.empty(), Set.of());

    /** Only reads. Snapshots that cannot be read count as none; whoever lists or takes them reports that. */
    public static Provenance of(StoredMap map, Snapshots snapshots) {
        Map<String, String> misspelt = new TreeMap<>();
        map.files().forEach((path, file) -> {
            String name = FilenameUtils.separatorsToUnix(
                    map.folder().relativize(file.disk().path()).toString());
            if (!name.equals(path) && name.equalsIgnoreCase(path)) {
                misspelt.put(path, name);
            }
        });
        try {
            Snapshot since = null;
            for (Snapshot snapshot : snapshots.list()) {
                ConfigDocument config = snapshots
                        .read(snapshot, ConfigDocument.FILE, Formats.MAX_BYTES)
                        .map(ConfigDocument::parse)
                        .orElse(ConfigDocument.EMPTY);
                if (!config.values().version().equals(map.level().config().version())
                        || (since != null && since.release())) {
                    break;
                }
                since = snapshot;
            }
            return new Provenance(
                    Optional.of(map.level()),
                    misspelt,
                    Optional.ofNullable(since),
                    since == null ? Set.of() : snapshots.differences(since).keySet());
        } catch (IOException | UncheckedIOException | Refusal e) {
            return new Provenance(Optional.of(map.level()), misspelt, Optional.empty(), Set.of());
        }
    }
}
