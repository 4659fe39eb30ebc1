package app.turnstone.store;

import app.turnstone.base.Blob;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.disk.DiskFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.io.file.PathUtils;

/** Writes a level into a folder of its own. The folder appears whole or not at all, and never replaces one. */
public final class MapWriter {
    private MapWriter() {}

    /** Writes every file of a level that has no folder yet. */
    public static void create(Level level, Path target, Progress progress) throws IOException {
        Map<String, Blob> files = new TreeMap<>();
        level.parts().forEach(part -> files.put(part.file().path(), Formats.encode(part)));
        write(files, target, progress);
    }

    /** Copies a map with the edits in {@code level}. Untouched files keep their bytes. */
    public static void copy(StoredMap source, Level level, Path target, Progress progress) throws IOException {
        requireOutside(source, target);
        Map<String, Blob> files = new TreeMap<>();
        source.files().forEach((path, stored) -> {
            // What was parsed can be written even if the original has since changed or gone.
            Part<?> part = source.level().part(LevelFile.of(path));
            files.put(path, isIntact(stored.disk()) ? stored.disk() : Formats.encode(part));
        });
        for (LevelFile<?> file : level.changedSince(source.level())) {
            files.compute(file.path(), (path, old) -> level.has(file) ? Formats.encode(level.part(file)) : null);
        }
        write(files, target, progress);
    }

    /** Copies a map, producing every file that we can write from the model. */
    public static void reencode(StoredMap source, Path target, Progress progress) throws IOException {
        requireOutside(source, target);
        create(source.level(), target, progress);
    }

    /** Refuses a folder that cannot become a new map. An empty one will do. */
    public static void requireFree(Path target) throws IOException {
        Optional<String> problem = FolderNames.problem(
                Objects.toString(target.toAbsolutePath().normalize().getFileName(), ""));
        if (problem.isPresent()) {
            throw new Refusal(target + ": " + problem.get());
        }
        if (Files.exists(target) && !(Files.isDirectory(target) && PathUtils.isEmptyDirectory(target))) {
            throw new Refusal(target + " already exists, and is never overwritten");
        }
    }

    private static void requireOutside(StoredMap source, Path target) {
        if (target.toAbsolutePath().normalize().startsWith(source.folder()) && !Files.exists(target)) {
            throw new Refusal(target + " lies inside the map that is being copied");
        }
    }

    private static boolean isIntact(DiskFile file) {
        try {
            return file.looksLike(DiskFile.at(file.path()));
        } catch (IOException e) {
            return false;
        }
    }

    private static void write(Map<String, Blob> files, Path target, Progress progress) throws IOException {
        requireFree(target);
        Path folder = target.toAbsolutePath().normalize();
        Path staging = Files.createTempDirectory(
                Files.createDirectories(Objects.requireNonNull(folder.getParent())), ".turnstone-new-");
        try {
            Path draft = Files.createDirectory(staging.resolve("map"));
            Disk disk = new Disk();
            int done = 0;
            for (Map.Entry<String, Blob> file : files.entrySet()) {
                progress.checkCancelled();
                progress.report("Writing " + file.getKey(), done++, files.size());
                Path path = draft.resolve(file.getKey());
                Files.createDirectories(Objects.requireNonNull(path.getParent()));
                disk.write(path, file.getValue());
            }
            Files.deleteIfExists(folder);
            Files.move(draft, folder);
        } finally {
            PathUtils.deleteDirectory(staging);
        }
    }
}
