package app.turnstone.store.disk;

import app.turnstone.base.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** What can lie in the way of one of a map's files. */
public final class FileBlockers {
    private FileBlockers() {}

    /** Why the file must not be written or deleted, with a remedy. A link leads to what is not this map's to change. */
    public static Optional<String> toWriting(Path map, String path) throws IOException {
        for (String step : steps(path)) {
            Path file = FileNames.resolve(map, step);
            if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                break;
            }
            if (isLink(file)) {
                return Optional.of(
                        step + " is a link to " + targetOf(file)
                                + ", and nothing is changed through a link. Put a copy in the link's place, or work on a copy of the map");
            }
            Optional<String> wrong = wrongKind(file, step, step.equals(path));
            if (wrong.isPresent()) {
                return wrong;
            }
        }
        return Optional.empty();
    }

    /** Why a file that the folder's listing lacks is not simply absent. */
    public static Optional<String> toReading(Path map, String path) throws IOException {
        for (String step : steps(path)) {
            Path file = map.resolve(step);
            if (!Files.exists(file)) {
                return Files.isSymbolicLink(file)
                        ? Optional.of(step + " is a link to " + targetOf(file) + ", which is not there")
                        : Optional.empty();
            }
            Optional<String> wrong = wrongKind(file, step, step.equals(path));
            if (wrong.isPresent()) {
                return wrong;
            }
        }
        return Optional.empty();
    }

    /** Refuses a folder in which nothing can be created, or which cannot itself be. */
    public static void requireWritableFolder(Path folder) {
        Path nearest = folder.toAbsolutePath();
        while (!Files.exists(nearest) && nearest.getParent() != null) {
            nearest = nearest.getParent();
        }
        if (!Files.isDirectory(nearest)) {
            throw new Refusal(nearest + " is a file where a folder should be. Choose another place");
        }
        if (!Files.isWritable(nearest)) {
            throw new Refusal("The folder " + nearest + " is read-only. Make it writable, or choose another place");
        }
    }

    /** Also a Windows junction, which Java does not count as a symbolic link. */
    public static boolean isLink(Path file) throws IOException {
        Path parent = Objects.requireNonNull(file.toAbsolutePath().getParent());
        return Files.isSymbolicLink(file)
                || (Files.isDirectory(file)
                        && !parent.toRealPath().equals(file.toRealPath().getParent()));
    }

    private static Optional<String> wrongKind(Path file, String name, boolean last) {
        if (last ? Files.isRegularFile(file) : Files.isDirectory(file)) {
            return Optional.empty();
        }
        String found = Files.isDirectory(file) ? "a folder" : Files.isRegularFile(file) ? "a file" : "a device or pipe";
        return Optional.of(
                name + " is " + found + " where " + (last ? "a file" : "a folder") + " should be. Move it away");
    }

    private static Path targetOf(Path link) throws IOException {
        return Files.isSymbolicLink(link) ? Files.readSymbolicLink(link) : link.toRealPath();
    }

    /** Each folder on the way, and then the path itself. */
    private static List<String> steps(String path) {
        return IntStream.rangeClosed(1, path.length())
                .filter(end -> end == path.length() || path.charAt(end) == '/')
                .mapToObj(end -> path.substring(0, end))
                .toList();
    }
}
