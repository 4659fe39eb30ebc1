package app.turnstone.store;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.store.disk.FileNames;
import app.turnstone.store.disk.Listing;
import app.turnstone.store.disk.Staging;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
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
        for (Map.Entry<String, StoredFile> file : source.files().entrySet()) {
            // The folder may have changed or gone since it was read. What is in memory can be written all the same.
            Blob content = isIntact(file.getValue().disk())
                    ? file.getValue().disk()
                    : Formats.encode(source.level().part(LevelFile.of(file.getKey())));
            Path now = FileNames.resolve(source.folder(), file.getKey());
            if (isIntact(content) || Files.exists(now)) {
                files.put(file.getKey(), isIntact(content) ? content : DiskFile.at(now));
            }
        }
        for (LevelFile<?> file : level.changedSince(source.level())) {
            files.compute(file.path(), (path, old) -> level.has(file) ? Formats.encode(level.part(file)) : null);
        }
        write(files, target, progress);
        copyEmptyFolders(source.folder(), target);
    }

    /** The same, into a folder of the map's name within {@code target}, beside the marker that the Workshop needs. */
    public static void copyForWorkshop(StoredMap source, Level level, Path target, Progress progress)
            throws IOException {
        requireOutside(source, target);
        requireFree(target);
        Path folder = target.toAbsolutePath().normalize();
        try (Staging staging = new Staging(Objects.requireNonNull(folder.getParent()))) {
            copy(source, level, staging.draft().resolve(source.name()), progress);
            new Disk().write(staging.draft().resolve("Map.meta"), Bytes.wrap(new byte[1]));
            Files.deleteIfExists(folder);
            Files.move(staging.draft(), folder);
        }
    }

    /** Copies a map, producing every file that we can write from the model. */
    public static void reencode(StoredMap source, Path target, Progress progress) throws IOException {
        requireOutside(source, target);
        create(source.level(), target, progress);
        copyEmptyFolders(source.folder(), target);
    }

    /** The name that the game will know a map in this folder by. */
    public static String nameOf(Path target) {
        return Objects.toString(target.toAbsolutePath().normalize().getFileName(), "");
    }

    /** Refuses a folder that cannot become a new map. An empty one will do. */
    public static void requireFree(Path target) throws IOException {
        Optional<String> problem = FolderNames.problem(nameOf(target));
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

    private static void copyEmptyFolders(Path source, Path target) throws IOException {
        try (Stream<Path> all = Files.isDirectory(source) ? Files.walk(source) : Stream.empty()) {
            for (Path folder : all.filter(Files::isDirectory)
                    .filter(path -> Listing.isPartOfMap(source.relativize(path)))
                    .toList()) {
                if (PathUtils.isEmptyDirectory(folder)
                        && !Files.exists(FileNames.resolve(target, FileNames.relative(source, folder)))) {
                    Files.createDirectories(FileNames.resolve(target, FileNames.relative(source, folder)));
                }
            }
        }
    }

    /** Whether it can still be read: a file that has changed since it was listed cannot. */
    public static boolean isIntact(Blob content) {
        try {
            content.open().close();
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    private static void write(Map<String, Blob> files, Path target, Progress progress) throws IOException {
        requireFree(target);
        Path folder = target.toAbsolutePath().normalize();
        try (Staging staging = new Staging(Objects.requireNonNull(folder.getParent()))) {
            Path draft = Files.createDirectory(staging.draft());
            Disk disk = new Disk();
            int done = 0;
            for (Map.Entry<String, Blob> file : files.entrySet()) {
                progress.checkCancelled();
                progress.report("Writing " + file.getKey(), done++, files.size());
                Path path = FileNames.resolve(draft, file.getKey());
                Files.createDirectories(Objects.requireNonNull(path.getParent()));
                disk.write(path, file.getValue());
            }
            Files.deleteIfExists(folder);
            Files.move(draft, folder);
        }
    }
}
