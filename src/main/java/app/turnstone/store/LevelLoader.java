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
import app.turnstone.store.disk.FileBlockers;
import app.turnstone.store.disk.Listing;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;

/** Reads a map's folder into a level. It never writes, and a damaged file does not stop the others. */
public final class LevelLoader {
    private record Loaded(StoredFile stored, Part<?> part) {}

    private record Blocked(String why) implements Blob {
        @Override
        public long size() {
            return 0;
        }

        @Override
        public InputStream open() throws IOException {
            throw new IOException(why);
        }
    }

    private LevelLoader() {}

    /** Reports the load steps up to the conversion of legacy terrain; the later ones are the caller's. */
    public static StoredMap load(Path folder, Progress progress) throws IOException {
        return load(folder, file -> true, progress);
    }

    /** Parses only the wanted files. The others are listed, but are absent from the level, so never save it. */
    public static StoredMap load(Path folder, Predicate<LevelFile<?>> wanted, Progress progress) throws IOException {
        Path root = folder.toAbsolutePath().normalize();
        if (!Files.isRegularFile(root.resolve(LevelFile.INFO.path()))) {
            throw hasLevelFiles(root)
                    ? new MissingInfo(folder)
                    : new Refusal(folder
                            + (Files.isDirectory(root) ? " is not a map: it has no Level.dat" : ": no such folder"));
        }
        return read(new StoredMap(root, Level.EMPTY, TreePMap.empty()), wanted, progress);
    }

    /** Loads a folder that may have lost its Level.dat. Its size is then unknown, so this is only for rescuing it. */
    public static StoredMap loadRemains(Path folder, Progress progress) throws IOException {
        return hasLevelFiles(folder)
                ? read(
                        new StoredMap(folder.toAbsolutePath().normalize(), Level.EMPTY, TreePMap.empty()),
                        file -> true,
                        progress)
                : load(folder, progress);
    }

    /** Whether a folder holds files that only a map has. */
    public static boolean hasLevelFiles(Path folder) {
        return Stream.of(LevelFile.HIERARCHY, LevelFile.OBJECTS, LevelFile.LIGHTING, LevelFile.PLAYERS, LevelFile.TREES)
                .anyMatch(file -> Files.isRegularFile(folder.resolve(file.path())));
    }

    /** Reads again what has changed on disk. The parts of all other files stay the same objects. */
    public static StoredMap refresh(StoredMap known) throws IOException {
        return refresh(known, List.of());
    }

    /** The same, and does not trust the size and time of the files that a save is about to replace. */
    public static StoredMap refresh(StoredMap known, List<LevelFile<?>> edited) throws IOException {
        if (!Files.isDirectory(known.folder())) {
            throw new Refusal(known.folder() + " has been moved or deleted. Use Save as to keep your work");
        }
        PSortedMap<String, StoredFile> files = known.files();
        for (LevelFile<?> file : edited) {
            StoredFile old = files.get(file.path());
            if (old != null && old.hasChangedUnseen()) {
                files = files.minus(file.path());
            }
        }
        return read(new StoredMap(known.folder(), known.level(), files), file -> true, Progress.NONE);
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
        level = withObstacles(level, known.folder(), file -> wanted.test(file) && !listing.containsKey(file.path()));
        return new StoredMap(known.folder(), verifyLegacyImages(RegionFiles.fillIn(level)), files);
    }

    /** A folder or a dead link in a file's place is damage to that file, where it would pass for its absence. */
    private static Level withObstacles(Level read, Path folder, Predicate<LevelFile<?>> unlisted) throws IOException {
        Level level = read;
        List<LevelFile<?>> expected = new ArrayList<>(LevelFile.fixedFiles());
        level.hierarchy().tiles().forEach(tile -> expected.addAll(LevelFile.ofTile(tile.coord())));
        for (LevelFile<?> file : expected) {
            if (file.kind() != LevelFile.Kind.CARRIED && unlisted.test(file)) {
                Optional<Blocked> blocked =
                        FileBlockers.toReading(folder, file.path()).map(Blocked::new);
                if (blocked.isPresent()
                        && !blocked.get().equals(level.part(file).kept())) {
                    level = level.withPart(Formats.decode(file, blocked.get()));
                } else if (blocked.isEmpty() && level.part(file).kept() instanceof Blocked) {
                    level = level.without(file);
                }
            }
        }
        return level;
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
