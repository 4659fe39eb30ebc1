package app.turnstone.store.disk;

import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import app.turnstone.base.EncodedText;
import app.turnstone.base.Refusal;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/**
 * The record of a save that has begun to replace files. Beside it lie each file's new content and a copy of its old
 * one, so from any point the save can be finished or taken back.
 */
final class Journal {
    static final String FOLDER = ".turnstone-save";
    private static final String HEADER = "turnstone-journal 1";
    private static final String NO_FILE = "-";
    private static final Pattern LINE = Pattern.compile("(-|[0-9A-F]{40}) (-|[0-9A-F]{40}) (.+)");

    /** A digest is null where the file does not exist on that side. */
    record Entry(
            String path, @Nullable Digest before, @Nullable Digest after) {}

    enum Side {
        OLD,
        NEW;

        @Nullable
        Digest of(Entry entry) {
            return this == OLD ? entry.before : entry.after;
        }
    }

    private final Path map;
    private final List<Entry> entries;

    Journal(Path map, List<Entry> entries) {
        this.map = map;
        this.entries = entries;
    }

    static Path file(Path map) {
        return map.resolve(FOLDER).resolve("journal");
    }

    /** Where entry {@code index} keeps its content for one side. */
    static Path spare(Path map, Side side, int index) {
        return map.resolve(FOLDER).resolve(index + (side == Side.OLD ? ".old" : ".new"));
    }

    static Optional<Journal> read(Path map) throws IOException {
        if (!Files.exists(file(map))) {
            return Optional.empty();
        }
        List<String> lines = EncodedText.decode(DiskFile.at(file(map)).read(64 << 20))
                .text()
                .lines()
                .toList();
        List<Entry> entries = new ArrayList<>();
        for (String line : lines.stream().skip(1).toList()) {
            Matcher match = LINE.matcher(line);
            if (match.matches() && isInside(map, match.group(3))) {
                entries.add(new Entry(match.group(3), digest(match.group(1)), digest(match.group(2))));
            }
        }
        if (entries.size() != lines.size() - 1 || !lines.get(0).equals(HEADER)) {
            throw new UnsettledSave(map, "its journal is damaged, or was written by a newer Turnstone");
        }
        for (Entry entry : entries) {
            Optional<String> obstacle = FileBlockers.toWriting(map, entry.path);
            if (obstacle.isPresent()) {
                throw new UnsettledSave(map, obstacle.get());
            }
        }
        return Optional.of(new Journal(map, entries));
    }

    static boolean isInside(Path map, String path) {
        Path root = map.toAbsolutePath().normalize();
        return path.lines().count() == 1
                && FileNames.resolve(root, path).normalize().startsWith(root);
    }

    Bytes toBytes() {
        return Bytes.utf8(entries.stream()
                .map(entry -> Objects.toString(entry.before, NO_FILE) + " " + Objects.toString(entry.after, NO_FILE)
                        + " " + entry.path)
                .collect(Collectors.joining("\n", HEADER + "\n", "\n")));
    }

    /** The side that the map can be brought to, preferring the new. Refuses where a file matches neither. */
    Side reachable() throws IOException {
        Set<Side> sides = EnumSet.allOf(Side.class);
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            Digest now = digestOf(FileNames.resolve(map, entry.path));
            if (!Objects.equals(now, entry.before) && !Objects.equals(now, entry.after)) {
                throw new UnsettledSave(map, entry.path + " has been changed since");
            }
            for (Side side : Side.values()) {
                Digest wanted = side.of(entry);
                if (wanted != null && !wanted.equals(now) && !wanted.equals(digestOf(spare(map, side, i)))) {
                    sides.remove(side);
                }
            }
        }
        if (sides.isEmpty()) {
            throw new UnsettledSave(map, "the files that it had set aside are gone");
        }
        return sides.contains(Side.NEW) ? Side.NEW : Side.OLD;
    }

    /** Brings every file to one side, and then ends the journal. Safe to repeat after a failure. */
    void settle(Side side, Disk disk) throws IOException {
        Set<Path> folders = new LinkedHashSet<>();
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            Path target = FileNames.resolve(map, entry.path);
            Path folder = Objects.requireNonNull(target.getParent());
            try {
                if (side.of(entry) == null) {
                    disk.delete(target);
                    folder = deleteEmptyFolders(folder);
                } else if (Files.exists(spare(map, side, i))
                        && (side == Side.NEW || !Objects.equals(digestOf(target), entry.before))) {
                    Files.createDirectories(folder);
                    disk.move(spare(map, side, i), target);
                }
            } catch (FileSystemException e) {
                // Windows says only that access is denied, and of the staged file, when a program has the target open.
                throw new IOException(
                        entry.path + " cannot be replaced; another program may have it open (" + Refusal.describe(e)
                                + ")",
                        e);
            }
            folders.add(folder);
        }
        // Deleting a later file may have emptied a folder that an earlier one left standing.
        folders.removeIf(folder -> !Files.isDirectory(folder));
        for (Path folder : folders) {
            disk.flush(folder);
        }
        disk.delete(file(map));
    }

    /** Changes a listing of the folder into what it will be once settled. */
    void viewSettled(Map<String, DiskFile> files) throws IOException {
        Side side = reachable();
        for (int i = 0; i < entries.size(); i++) {
            if (side.of(entries.get(i)) == null) {
                files.remove(entries.get(i).path);
            } else if (Files.exists(spare(map, side, i))) {
                files.put(entries.get(i).path, DiskFile.at(spare(map, side, i)));
            }
        }
    }

    /** Returns the nearest folder that remains. */
    private Path deleteEmptyFolders(Path from) throws IOException {
        Path folder = from;
        while (!folder.equals(map) && Files.isDirectory(folder) && PathUtils.isEmptyDirectory(folder)) {
            Files.delete(folder);
            folder = Objects.requireNonNull(folder.getParent());
        }
        return folder;
    }

    static @Nullable Digest digestOf(Path file) throws IOException {
        return Files.exists(file) ? Digest.of(DiskFile.at(file)) : null;
    }

    private static @Nullable Digest digest(String text) {
        return text.equals(NO_FILE) ? null : Digest.parse(text);
    }
}
