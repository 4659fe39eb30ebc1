package app.turnstone.kick;

import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import app.turnstone.base.EncodedText;
import app.turnstone.base.Progress;
import app.turnstone.format.Formats;
import app.turnstone.store.LevelHash;
import app.turnstone.store.LevelHasher;
import app.turnstone.store.LevelLoader;
import app.turnstone.store.StoredFile;
import app.turnstone.store.StoredMap;
import app.turnstone.store.disk.DiskFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;

/**
 * One of the two parties to a kick: a map's folder, or a log.
 *
 * @param loads one for a folder
 */
public record HashSide(String name, List<HashLog> loads, Optional<StoredMap> map) {
    public static HashSide of(String name, StoredMap map) {
        LevelHash hash = LevelHasher.of(map);
        return new HashSide(name, List.of(new HashLog(hash.entries(), Optional.of(hash.combined()))), Optional.of(map));
    }

    public static HashSide ofLog(String name, String text) {
        return new HashSide(name, HashLog.parse(name, text), Optional.empty());
    }

    /** A map's folder, or a log file. */
    public static HashSide read(String name, Path path) throws IOException {
        return Files.isDirectory(path)
                ? of(name, LevelLoader.load(path, Progress.NONE))
                : ofLog(
                        name,
                        EncodedText.decode(DiskFile.at(path).read(HashLog.MAX_BYTES))
                                .text());
    }

    /** The last load of the map that the other side has, which is told by the digests that they share. */
    HashLog loadLike(HashSide other) {
        Set<Digest> theirs = other.loads.stream()
                .flatMap(load -> load.entries().stream())
                .map(LevelHash.Entry::digest)
                .collect(Collectors.toSet());
        ToLongFunction<HashLog> shared = load -> load.entries().stream()
                .map(LevelHash.Entry::digest)
                .filter(digest -> !digest.equals(Digest.ZERO) && theirs.contains(digest))
                .count();
        long most = loads.stream().mapToLong(shared).max().orElse(0);
        return loads.stream()
                .filter(load -> 2 * shared.applyAsLong(load) >= most)
                .reduce((earlier, later) -> later)
                .orElseThrow();
    }

    Optional<Bytes> content(String path) {
        return map.map(it -> it.files().get(path))
                .map(StoredFile::disk)
                .filter(file -> file.size() <= Formats.MAX_BYTES)
                .map(file -> file.read(Formats.MAX_BYTES));
    }
}
