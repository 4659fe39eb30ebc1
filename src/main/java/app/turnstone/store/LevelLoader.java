package app.turnstone.store;

import app.turnstone.base.Blob;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.format.Formats;
import app.turnstone.format.LegacyImageFormat;
import app.turnstone.format.RegionFiles;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.store.disk.Listing;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Predicate;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;

/** Reads a map's folder into a level. It never writes, and a damaged file does not stop the others. */
public final class LevelLoader {
    private record Loaded(StoredFile stored, Part<?> part) {}

    private LevelLoader() {}

    /** Reports the load steps up to the conversion of legacy terrain; the later ones are the caller's. */
    public static StoredMap load(Path folder, Progress progress) throws IOException {
        return load(folder, file -> true, progress);
    }

    /** Parses only the wanted files. The others are listed, but are absent from the level, so never save it. */
    public static StoredMap load(Path folder, Predicate<LevelFile<?>> wanted, Progress progress) throws IOException {
        Path root = folder.toAbsolutePath().normalize();
        if (!Files.isRegularFile(root.resolve(LevelFile.INFO.path()))) {
            throw new Refusal(
                    folder + (Files.isDirectory(root) ? " is not a map: it has no Level.dat" : ": no such folder"));
        }
        return read(new StoredMap(root, Level.EMPTY, TreePMap.empty()), wanted, progress);
    }

    /** Reads again what has changed on disk. The parts of all other files stay the same objects. */
    public static StoredMap refresh(StoredMap known) throws IOException {
        if (!Files.isDirectory(known.folder())) {
            throw new Refusal(known.folder() + " has been moved or deleted. Use Save as to keep your work");
        }
        return read(known, file -> true, Progress.NONE);
    }

    /** Lists a folder that may have lost its Level.dat, and parses nothing: enough to restore files into it. */
    public static StoredMap list(Path folder) throws IOException {
        return read(
                new StoredMap(folder.toAbsolutePath().normalize(), Level.EMPTY, TreePMap.empty()),
                file -> false,
                Progress.NONE);
    }

    /** A level with these files, given by path, in place of its own. */
    public static Level overlay(Level base, Map<String, ? extends Blob> files) {
        Level level = base;
        for (Part<?> part : files.entrySet().parallelStream()
                .<Part<?>>map(file -> Formats.decode(LevelFile.of(file.getKey()), file.getValue()))
                .toList()) {
            level = level.withPart(part);
        }
        return verifyLegacyImages(RegionFiles.fillIn(level));
    }

    private static StoredMap read(StoredMap known, Predicate<LevelFile<?>> wanted, Progress progress)
            throws IOException {
        SortedMap<String, DiskFile> listing = Listing.of(known.folder());
        Level level = known.level();
        PSortedMap<String, StoredFile> files = known.files();
        for (String path : known.files().keySet()) {
            if (!listing.containsKey(path)) {
                level = level.without(LevelFile.of(path));
                files = files.minus(path);
            }
        }
        Map<LevelFile<?>, DiskFile> toParse = new HashMap<>();
        for (Map.Entry<String, DiskFile> entry : listing.entrySet()) {
            StoredFile old = known.files().get(entry.getKey());
            if (old != null && old.disk().looksLike(entry.getValue())) {
                continue;
            }
            LevelFile<?> file = LevelFile.of(entry.getKey());
            if (file.kind() != LevelFile.Kind.CARRIED && wanted.test(file)) {
                toParse.put(file, entry.getValue());
            } else {
                files = files.plus(file.path(), StoredFile.of(entry.getValue(), entry.getValue()));
                level = wanted.test(file) ? level.withPart(Formats.decode(file, entry.getValue())) : level;
            }
        }
        LoadProgress steps = new LoadProgress(toParse.keySet(), progress);
        List<Loaded> parsed = toParse.entrySet().parallelStream()
                .map(entry -> {
                    progress.checkCancelled();
                    Loaded loaded = readFile(entry.getKey(), entry.getValue());
                    steps.finished(entry.getKey());
                    return loaded;
                })
                .toList();
        for (Loaded loaded : parsed) {
            String path = loaded.part.file().path();
            StoredFile old = known.files().get(path);
            boolean onlyTouched =
                    old != null && old.digest() != null && old.digest().equals(loaded.stored.digest());
            level = onlyTouched ? level : level.withPart(loaded.part);
            files = files.plus(path, loaded.stored);
        }
        return new StoredMap(known.folder(), verifyLegacyImages(RegionFiles.fillIn(level)), files);
    }

    private static Loaded readFile(LevelFile<?> file, DiskFile disk) {
        Blob content;
        try {
            content = disk.read(Formats.MAX_BYTES);
        } catch (Refusal | UncheckedIOException e) {
            // Decoding meets the same failure, and reports it as this file's damage.
            content = disk;
        }
        return new Loaded(StoredFile.of(disk, content), Formats.decode(file, content));
    }

    private static Level verifyLegacyImages(Level level) {
        Level verified = level;
        if (level.hasLegacyGround()) {
            List<LevelFile<?>> images = LevelFile.fixedFiles().stream()
                    .filter(file -> file.kind() == LevelFile.Kind.LEGACY_IMAGE && level.has(file))
                    .toList();
            for (Part<?> part : images.parallelStream()
                    .<Part<?>>map(file -> LegacyImageFormat.verify(level.part(file)))
                    .toList()) {
                verified = part == level.part(part.file()) ? verified : verified.withPart(part);
            }
        }
        return verified;
    }
}
