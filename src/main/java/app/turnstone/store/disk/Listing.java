package app.turnstone.store.disk;

import app.turnstone.base.Refusal;
import app.turnstone.level.LevelFile;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Lists the files of a map's folder. */
public final class Listing {
    /** Far above a real map, which may carry some thousands of asset files. */
    public static final int MAX_FILES = 500_000;

    private Listing() {}

    /**
     * Every file by its relative path, apart from version control's and our own. Where a save was interrupted, this
     * shows the map as recovery will leave it, without writing anything.
     */
    public static SortedMap<String, DiskFile> of(Path folder) throws IOException {
        return of(folder, path -> true);
    }

    /** The same, from only those folders whose path is wanted. Such a path ends in a slash. */
    public static SortedMap<String, DiskFile> of(Path folder, Predicate<String> wanted) throws IOException {
        SortedMap<String, DiskFile> files = new TreeMap<>();
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                return isPartOfMap(folder.relativize(directory))
                                && wanted.test(FileNames.relative(folder, directory) + "/")
                        ? FileVisitResult.CONTINUE
                        : FileVisitResult.SKIP_SUBTREE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (attributes.isRegularFile()) {
                    files.put(nameOf(folder, file), new DiskFile(file, attributes));
                }
                if (files.size() > MAX_FILES) {
                    throw new Refusal(
                            folder + " holds more than " + MAX_FILES + " files, which is the limit for a map");
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
                if (e instanceof FileSystemLoopException
                        || (e instanceof NoSuchFileException && !file.equals(folder))) {
                    return FileVisitResult.CONTINUE;
                }
                throw e;
            }
        });
        Optional<Journal> interrupted = Journal.read(folder);
        if (interrupted.isPresent()) {
            interrupted.get().viewSettled(files);
        }
        return files;
    }

    /** What lies directly in a folder; nothing where there is no such folder. */
    public static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> children = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            return children.toList();
        }
    }

    /** Whether a folder, given relative to the map's, is neither version control's nor our own. */
    public static boolean isPartOfMap(Path relative) {
        for (Path name : relative) {
            if (name.endsWith(".git") || name.endsWith(Journal.FOLDER)) {
                return false;
            }
        }
        return true;
    }

    /** Where the file system ignores letter case, as on Windows, a file of the format goes by its proper spelling. */
    private static String nameOf(Path folder, Path file) {
        String name = FileNames.relative(folder, file);
        return LevelFile.knownAs(name)
                .map(LevelFile::path)
                .filter(proper -> !proper.equals(name) && isSame(folder.resolve(proper), file))
                .orElse(name);
    }

    private static boolean isSame(Path a, Path b) {
        try {
            return Files.isSameFile(a, b);
        } catch (IOException e) {
            return false;
        }
    }
}
