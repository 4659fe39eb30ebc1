package app.turnstone.store.maps;

import app.turnstone.base.Bytes;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.level.LevelFile;
import app.turnstone.store.LevelLoader;
import app.turnstone.store.SavePlan;
import app.turnstone.store.StoredMap;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.disk.FileBlockers;
import app.turnstone.store.disk.FileNames;
import app.turnstone.store.disk.Listing;
import app.turnstone.store.disk.Transaction;
import app.turnstone.store.find.MapFinder;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;

/** Writes a file that the user names: a picture, a report or an export. A failure leaves what was there. */
public record Outputs(MapStore store, Disk disk) {
    /** What the game reads of a map besides the files that have fixed names. */
    private static final Set<String> GAME_EXTENSIONS =
            Set.of("dat", "asset", "unity3d", "masterbundle", "hash", "foliage");

    /** A draft this old belongs to a process that was killed. */
    private static final Duration ABANDONED = Duration.ofMinutes(10);

    private record InMap(Path map, String path) {}

    /** Inside a map it is a save, with a snapshot before it. One of the map's level files is refused. */
    public void write(Path file, Bytes content, Progress progress) throws IOException {
        Optional<InMap> inMap = check(file);
        if (inMap.isPresent()) {
            Transaction.recover(inMap.get().map);
            StoredMap stored = LevelLoader.list(inMap.get().map);
            store.save(
                    SavePlan.of(stored, stored.level().with(LevelFile.carried(inMap.get().path), content)), progress);
        } else if (isStream(file)) {
            Files.write(file, content.array());
        } else {
            Path target = real(file);
            try {
                deleteOldDrafts(Objects.requireNonNull(target.getParent()));
                disk.replace(target, content);
            } catch (IOException e) {
                String why = e instanceof FileSystemException known && known.getReason() != null
                        ? known.getReason()
                        : Refusal.describe(e);
                throw new IOException(file + " could not be written, and is as it was: " + why, e);
            }
        }
    }

    /** Refuses at once what {@link #write} would, before the content has been worked out. */
    public void require(Path file) throws IOException {
        check(file);
    }

    private static Optional<InMap> check(Path file) throws IOException {
        if (isStream(file)) {
            return Optional.empty();
        }
        Path target = real(file);
        Optional<InMap> inMap = mapAround(file.toAbsolutePath().normalize()).or(() -> mapAround(target));
        if (inMap.isPresent()) {
            String path = inMap.get().path;
            if (LevelFile.knownAs(path).isPresent()
                    || GAME_EXTENSIONS.contains(FilenameUtils.getExtension(path).toLowerCase(Locale.ROOT))
                    || !Listing.isPartOfMap(inMap.get().map.relativize(FileNames.resolve(inMap.get().map, path)))) {
                throw new Refusal(path + " is one of the level files of "
                        + inMap.get().map.getFileName() + ". Choose another name");
            }
            Transaction.requireWritable(inMap.get().map, path);
        }
        if (Files.isDirectory(target)) {
            throw new Refusal(file + " is a folder. Name a file");
        }
        Path folder = Objects.requireNonNull(target.getParent());
        FileBlockers.requireWritableFolder(folder);
        if (!Files.exists(folder)) {
            throw new Refusal(file + ": no such file or folder. Create " + folder + " first");
        }
        if (Files.exists(target) && !Files.isWritable(target)) {
            throw new Refusal(file + " is read-only. Make it writable, or choose another name");
        }
        return inMap;
    }

    /** A pipe or a device, such as standard output, has no content to keep. */
    private static boolean isStream(Path file) {
        return (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file))
                || file.startsWith("/dev/stdout")
                || file.startsWith("/dev/fd");
    }

    private static Optional<InMap> mapAround(Path file) {
        return Stream.iterate(file.getParent(), Objects::nonNull, Path::getParent)
                .filter(MapFinder::looksLikeMap)
                .findFirst()
                .map(map -> new InMap(map, FileNames.relative(map, file)));
    }

    private static Path real(Path file) throws IOException {
        Path path = file.toAbsolutePath();
        Path parent = path.getParent();
        return Files.exists(path) || parent == null
                ? path.toRealPath()
                : real(parent).resolve(path.getFileName());
    }

    private static void deleteOldDrafts(Path folder) throws IOException {
        for (Path file : Files.isReadable(folder) ? Listing.children(folder) : List.<Path>of()) {
            if (Disk.isDraft(file)
                    && file.toFile().lastModified() < System.currentTimeMillis() - ABANDONED.toMillis()) {
                FileUtils.deleteQuietly(file.toFile());
            }
        }
    }
}
