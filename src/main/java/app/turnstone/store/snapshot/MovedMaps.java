package app.turnstone.store.snapshot;

import app.turnstone.base.Lazy;
import app.turnstone.level.LevelFile;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.store.disk.Listing;
import app.turnstone.store.find.MapFinder;
import app.turnstone.store.git.GitObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Collectors;
import org.apache.commons.io.function.Uncheck;
import org.eclipse.jgit.lib.ObjectId;

/**
 * Finds the repository of a map that has been moved or renamed. Nothing of ours is kept in a map, so it is known by its
 * files, which a move leaves with their sizes and times.
 */
final class MovedMaps {
    private static final int FEWEST_FILES = 3;
    private static final double SHARE = 0.8;

    private MovedMaps() {}

    /** Among the repositories beside {@code own}, the one that fits this folder and no longer fits its old one. */
    static Optional<SnapshotFolder> formerFolder(SnapshotFolder own, Path map) throws IOException {
        SnapshotFolder best = null;
        long bestScore = 0;
        Lazy<SortedMap<String, DiskFile>> files = new Lazy<>(() -> Uncheck.get(() -> Listing.of(map)));
        for (Path path : Files.isDirectory(map)
                ? Listing.children(Objects.requireNonNull(own.path().getParent()))
                : List.<Path>of()) {
            SnapshotFolder candidate = new SnapshotFolder(path, own.disk());
            Path old = candidate.map().orElse(null);
            if (old == null || !candidate.exists() || hasStayed(old, candidate)) {
                continue;
            }
            DigestCache cache = new DigestCache(candidate.digests());
            long score = byStamps(cache, files.get());
            if (score == 0 && Objects.equals(old.getFileName(), map.getFileName())) {
                score = byContent(cache, files.get());
            }
            if (score > bestScore && !(MapFinder.isMap(old) && byStamps(cache, Listing.of(old)) > 0)) {
                best = candidate;
                bestScore = score;
            }
        }
        return Optional.ofNullable(best);
    }

    /** Spares the usual case a closer look: a map lies there that is older than its last snapshot. */
    private static boolean hasStayed(Path old, SnapshotFolder folder) throws IOException {
        return !Files.exists(folder.digests())
                || (MapFinder.isMap(old)
                        && Files.getLastModifiedTime(old.resolve(LevelFile.INFO.path()))
                                        .compareTo(Files.getLastModifiedTime(folder.digests()))
                                <= 0);
    }

    /** How many files the cache knows, provided that it knows nearly all that are older than itself. */
    private static long byStamps(DigestCache cache, SortedMap<String, DiskFile> files) {
        Set<FileStamp> known = cache.stamps().stream().map(MovedMaps::inMillis).collect(Collectors.toSet());
        List<FileStamp> older = files.entrySet().stream()
                .filter(file -> file.getValue().modified().compareTo(cache.written()) <= 0)
                .map(file -> inMillis(FileStamp.of(file.getKey(), file.getValue())))
                .toList();
        long matches = older.stream().filter(known::contains).count();
        return matches >= FEWEST_FILES && matches >= SHARE * older.size() ? matches : 0;
    }

    /** A move to another drive can give every file a new time. Then the name must have stayed, and most content. */
    private static long byContent(DigestCache cache, SortedMap<String, DiskFile> files) throws IOException {
        Set<Map.Entry<String, ObjectId>> known = cache.stamps().stream()
                .map(stamp -> Map.entry(stamp.path(), Objects.requireNonNull(cache.lastSeen(stamp))))
                .collect(Collectors.toSet());
        List<Map.Entry<String, DiskFile>> sample = files.entrySet().stream()
                .filter(file -> LevelFile.fixedFiles().contains(LevelFile.of(file.getKey()))
                        && !file.getKey().equals(LevelFile.FOLIAGE.path()))
                .toList();
        int matches = 0;
        for (Map.Entry<String, DiskFile> file : sample) {
            matches += known.contains(Map.entry(
                            file.getKey(), GitObject.file(file.getValue()).id()))
                    ? 1
                    : 0;
        }
        return matches >= FEWEST_FILES && matches >= SHARE * sample.size() ? 1 : 0;
    }

    private static FileStamp inMillis(FileStamp stamp) {
        return new FileStamp(stamp.path(), stamp.size(), stamp.modified() / 1_000_000);
    }
}
