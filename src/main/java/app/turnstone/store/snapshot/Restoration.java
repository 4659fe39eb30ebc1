package app.turnstone.store.snapshot;

import app.turnstone.base.Blob;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.store.LevelLoader;
import app.turnstone.store.SavePlan;
import app.turnstone.store.StoredFile;
import app.turnstone.store.StoredMap;
import app.turnstone.store.disk.FileBlockers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * The save that brings back a snapshot.
 *
 * @param skipped a sentence for each file or folder that it has to leave as it is
 */
public record Restoration(SavePlan plan, List<String> skipped) {
    /** Refuses where there is something to bring back and none of it can be. */
    static Restoration of(
            StoredMap now, Collection<String> differing, Map<String, StoredBlob> then, List<String> lostFolders)
            throws IOException {
        Level level = now.level();
        Map<String, Blob> restored = new HashMap<>();
        List<SavePlan.Change> changes = new ArrayList<>();
        Set<String> skipped = new LinkedHashSet<>();
        lostFolders.forEach(folder -> skipped.add(Snapshots.describeLostFolder(folder)));
        for (String path : differing) {
            LevelFile<?> file = LevelFile.of(path);
            StoredBlob stored = then.get(path);
            Optional<String> obstacle = FileBlockers.toWriting(now.folder(), path);
            if (obstacle.isPresent() || (stored != null && !stored.isIntact())) {
                skipped.add(
                        obstacle.orElseGet(() -> Objects.requireNonNull(stored).describeLoss()));
                continue;
            }
            Blob content = stored == null || file.kind() == LevelFile.Kind.CARRIED || stored.size() > Formats.MAX_BYTES
                    ? stored
                    : stored.read(Formats.MAX_BYTES);
            if (content != null) {
                restored.put(path, content);
            }
            level = level.without(file);
            StoredFile old = now.files().get(path);
            // The digest from when the map was read may be out of date, although size and time are not.
            changes.add(new SavePlan.Change(
                    file, content, old == null ? null : new StoredFile(old.disk(), null, old.firstByte())));
        }
        if (changes.isEmpty() && !skipped.isEmpty()) {
            throw new Refusal("Nothing was restored. " + Words.some(skipped, 3));
        }
        return new Restoration(
                new SavePlan(now, LevelLoader.overlay(level, restored), List.copyOf(changes)), List.copyOf(skipped));
    }
}
