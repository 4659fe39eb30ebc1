package app.turnstone.kick;

import app.turnstone.base.Digest;
import app.turnstone.format.Formats;
import app.turnstone.level.LevelFile;
import app.turnstone.store.LevelHash;
import app.turnstone.store.LevelHasher;
import app.turnstone.store.StoredMap;
import app.turnstone.store.snapshot.Snapshot;
import app.turnstone.store.snapshot.Snapshots;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** Recognises a player's copy as an earlier state of the map, among its snapshots and releases. */
final class EarlierVersion {
    private EarlierVersion() {}

    /** A sentence that says which version {@code theirs} is, if a snapshot has its level hash. Releases are tried first. */
    static Optional<String> of(String name, HashLog theirs, Set<String> differing, StoredMap map, Snapshots snapshots)
            throws IOException {
        List<LevelHash.Entry> telling = theirs.entries().stream()
                .filter(entry -> differing.contains(entry.path())
                        && !entry.path().equals(LevelFile.FOLIAGE.path())
                        && !entry.digest().equals(Digest.ZERO))
                .toList();
        for (Snapshot snapshot : snapshots.list().stream()
                .sorted(Comparator.comparing(it -> !it.release()))
                .toList()) {
            if (holdsAll(snapshots, snapshot, telling)
                    && theirs.combined()
                            .equals(Optional.of(
                                    LevelHasher.of(snapshots.load(snapshot)).combined()))) {
                return Optional.of(StringUtils.capitalize(name) + " is version " + snapshots.version(snapshot) + " of "
                        + map.name()
                        + (snapshot.release()
                                ? ", as released on " + snapshot.when()
                                : ", as it was in the snapshot of " + snapshot.label())
                        + ". The map is now version " + map.level().config().version() + ".");
            }
        }
        return Optional.empty();
    }

    /** Spares loading a snapshot whose files already tell that it is another. */
    private static boolean holdsAll(Snapshots snapshots, Snapshot snapshot, List<LevelHash.Entry> entries)
            throws IOException {
        for (LevelHash.Entry entry : entries) {
            if (snapshots
                    .read(snapshot, entry.path(), Formats.MAX_BYTES)
                    .filter(content -> !Digest.of(content).equals(entry.digest()))
                    .isPresent()) {
                return false;
            }
        }
        return true;
    }
}
