package app.turnstone.check.rule;

import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.reach.ReachSummary;
import app.turnstone.store.LevelTemplate;
import app.turnstone.store.StoredMap;
import app.turnstone.store.find.Installation;
import app.turnstone.store.find.MapFinder;
import app.turnstone.store.find.MapLocation;
import app.turnstone.store.repo.GitConflict;
import app.turnstone.store.repo.GitRisks;
import app.turnstone.store.snapshot.Snapshot;
import app.turnstone.store.snapshot.Snapshots;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * What the rules need to know of the map's folder, its surroundings and its past.
 *
 * @param name of the folder
 * @param saved the level as it is on disk
 * @param misspelt by proper path, the names of files that only a system which ignores letter case finds
 * @param released the last release of the saved level's version
 * @param changed the files on disk that differ from that release
 * @param git what the Git repository that it lies in would do to it
 * @param unmerged the files at which a Git merge has stopped
 * @param neighbours the folders of the game's template and of other maps, from which a missing bundle can be taken
 * @param reach the last analysis of where players can get to, which may be of an earlier state
 */
public record Provenance(
        String name,
        Optional<Level> saved,
        Map<String, String> misspelt,
        Optional<Snapshot> released,
        Set<String> changed,
        GitRisks git,
        Set<String> unmerged,
        List<Path> neighbours,
        Optional<ReachSummary> reach) {
    public static final Provenance NONE = new Provenance(
            "",
            Optional.empty(),
            Map.of(),
            Optional.empty(),
            Set.of(),
            GitRisks.NONE,
            Set.of(),
            List.of(),
            Optional.empty());

    /** Only reads. Snapshots that cannot be read count as none; whoever lists or takes them reports that. */
    public static Provenance of(StoredMap map, Snapshots snapshots, Installation installation) {
        Map<String, String> misspelt = new TreeMap<>();
        map.files().forEach((path, file) -> {
            String name = FilenameUtils.separatorsToUnix(
                    map.folder().relativize(file.disk().path()).toString());
            if (!name.equals(path) && name.equalsIgnoreCase(path)) {
                misspelt.put(path, name);
            }
        });
        Optional<Snapshot> released;
        Set<String> changed;
        try {
            released = lastRelease(snapshots, map.level().config().version());
            changed = released.isEmpty()
                    ? Set.of()
                    : snapshots.evidentDifferences(released.get()).keySet();
        } catch (IOException | UncheckedIOException | Refusal e) {
            released = Optional.empty();
            changed = Set.of();
        }
        List<Path> neighbours = Stream.concat(
                        installation.game().map(game -> game.resolve(LevelTemplate.IN_GAME)).stream(),
                        MapFinder.find(
                                        installation,
                                        Stream.ofNullable(map.folder().getParent())
                                                .toList())
                                .stream()
                                .map(MapLocation::folder))
                .toList();
        return new Provenance(
                map.name(),
                Optional.of(map.level()),
                misspelt,
                released,
                changed,
                gitRisks(map),
                unmerged(map),
                neighbours,
                Optional.empty());
    }

    public Provenance with(Optional<ReachSummary> summary) {
        return new Provenance(name, saved, misspelt, released, changed, git, unmerged, neighbours, summary);
    }

    private static Set<String> unmerged(StoredMap map) {
        try {
            return GitConflict.unmergedIn(map.folder());
        } catch (IOException | UncheckedIOException e) {
            return Set.of();
        }
    }

    /** A repository that cannot be read is for Git to complain of. */
    private static GitRisks gitRisks(StoredMap map) {
        try {
            return GitRisks.of(map);
        } catch (IOException | Refusal e) {
            return GitRisks.NONE;
        }
    }

    private static Optional<Snapshot> lastRelease(Snapshots snapshots, String version) throws IOException {
        for (Snapshot snapshot : snapshots.list()) {
            if (snapshot.release() && snapshots.version(snapshot).equals(version)) {
                return Optional.of(snapshot);
            }
        }
        return Optional.empty();
    }
}
