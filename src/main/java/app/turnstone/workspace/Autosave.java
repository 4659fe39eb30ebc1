package app.turnstone.workspace;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import app.turnstone.base.EncodedText;
import app.turnstone.base.Refusal;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.patch.merge.Reconciliation;
import app.turnstone.patch.merge.Side;
import app.turnstone.patch.merge.ThreeVersions;
import app.turnstone.store.LevelLoader;
import app.turnstone.store.MapWriter;
import app.turnstone.store.StoredFile;
import app.turnstone.store.StoredMap;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.store.disk.Locks;
import app.turnstone.store.find.UserData;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;

/**
 * A folder with one session's unsaved files, and a list of what they replace. The session holds a lock in it, so a
 * folder that can be locked was left by a crash.
 */
public final class Autosave {
    private static final String HEADER = "turnstone-autosave 1";
    private static final String NONE = "-";
    /** A file of this name says that the work would have been saved without asking, had that been possible. */
    private static final String UNATTENDED = "unattended";
    /** Larger files are set aside without the version that they started from. */
    private static final long LARGEST_BASE = 32 << 20;

    private static final Pattern LINE = Pattern.compile("(-|\\d{1,9}) (\\S+) (.+)");

    /**
     * Work that was never saved.
     *
     * @param files the content by path
     * @param changedSince those of the files that were also changed in the map after the work was set aside
     */
    public record Leftover(
            Path folder, Instant time, Map<String, DiskFile> files, List<String> deleted, List<String> changedSince) {
        /** Whether a host left it, which saves edits as they come. */
        public boolean wasUnattended() {
            return Files.exists(folder.resolve(UNATTENDED));
        }

        /** The files whose later changes it would replace whole. In the others, it replaces only what clashes. */
        public List<String> replaced() {
            return changedSince.stream()
                    .filter(path ->
                            !Files.exists(baseOf(folder, path)) || !Reconciliation.understands(LevelFile.of(path)))
                    .toList();
        }

        public List<String> paths() {
            return Stream.concat(files.keySet().stream(), deleted.stream())
                    .sorted()
                    .toList();
        }

        public void discard() {
            FileUtils.deleteQuietly(folder.toFile());
        }

        /** The level with this work on top. It no longer needs the folder. */
        Level applyTo(Level level, Path scratch) throws IOException {
            for (Map.Entry<String, DiskFile> file : files.entrySet()) {
                if (LevelFile.of(file.getKey()).kind() == LevelFile.Kind.CARRIED) {
                    file.getValue().keepIn(scratch);
                }
            }
            Level next = level;
            for (String path : deleted) {
                next = next.without(LevelFile.of(path));
            }
            Level work = LevelLoader.overlay(next, files);
            Map<String, Bytes> bases = new TreeMap<>();
            for (String path : changedSince) {
                if (!replaced().contains(path)) {
                    bases.put(path, DiskFile.at(baseOf(folder, path)).read(Formats.MAX_BYTES));
                }
            }
            return bases.isEmpty()
                    ? work
                    : Reconciliation.of(
                                    new ThreeVersions<>(LevelLoader.overlay(level, bases), level, work),
                                    Catalogue.EMPTY,
                                    conflict -> Side.THEIRS)
                            .level();
        }
    }

    private final Path folder;
    private final FileChannel lock;
    private IdentityHashMap<Part<?>, String> written = new IdentityHashMap<>();
    private final Map<String, Part<?>> bases = new HashMap<>();
    private int serial;

    Autosave(UserData data, Path map) throws IOException {
        folder = Files.createTempDirectory(Files.createDirectories(data.forMap(UserData.AUTOSAVE, map)), "session-");
        lock = openLock(folder);
        lock.lock();
    }

    /** Writes only the parts that are new since the last call, and then the list, in one step. */
    void write(StoredMap stored, Level level) throws IOException {
        Disk disk = new Disk();
        IdentityHashMap<Part<?>, String> next = new IdentityHashMap<>();
        StringBuilder list = new StringBuilder(HEADER).append('\n');
        for (LevelFile<?> file : level.changedSince(stored.level())) {
            Part<?> part = level.part(file);
            String name = part.exists() ? written.get(part) : NONE;
            if (name == null) {
                name = Integer.toString(serial++);
                disk.write(folder.resolve(name), Formats.encode(part));
                disk.flush(folder.resolve(name));
            }
            next.put(part, name);
            writeBase(disk, stored.level().part(file));
            list.append(name)
                    .append(' ')
                    .append(stamp(stored, file.path()))
                    .append(' ')
                    .append(file.path())
                    .append('\n');
        }
        disk.write(folder.resolve("list.draft"), Bytes.utf8(list.toString()));
        disk.flush(folder.resolve("list.draft"));
        disk.move(folder.resolve("list.draft"), folder.resolve("list"));
        written.keySet().removeIf(next::containsKey);
        written.values()
                .forEach(name -> FileUtils.deleteQuietly(folder.resolve(name).toFile()));
        written = next;
    }

    /** What the work started from, so that it can be merged with whatever has become of the file by then. */
    private void writeBase(Disk disk, Part<?> base) throws IOException {
        String path = base.file().path();
        if (base.exists() && bases.get(path) != base && Reconciliation.understands(base.file())) {
            Files.deleteIfExists(baseOf(folder, path));
            Blob content = Formats.encode(base);
            if (content.size() <= LARGEST_BASE && MapWriter.isIntact(content)) {
                disk.replace(baseOf(folder, path), content.read(Formats.MAX_BYTES));
            }
            bases.put(path, base);
        }
    }

    private static Path baseOf(Path folder, String path) {
        return folder.resolve("base-" + Digest.of(Bytes.utf8(path)));
    }

    Path folder() {
        return folder;
    }

    void markUnattended() throws IOException {
        Files.write(folder.resolve(UNATTENDED), new byte[0]);
    }

    /** Leaves the folder as a crash would. */
    void release() {
        IOUtils.closeQuietly(lock);
    }

    void discard() {
        FileUtils.deleteQuietly(folder.resolve("list").toFile());
        IOUtils.closeQuietly(lock);
        FileUtils.deleteQuietly(folder.toFile());
    }

    /** What crashed sessions left of this map, newest first. What holds nothing new is removed. */
    static List<Leftover> leftovers(UserData data, StoredMap map) throws IOException {
        File[] sessions = data.forMap(UserData.AUTOSAVE, map.folder()).toFile().listFiles(File::isDirectory);
        List<Leftover> found = new ArrayList<>();
        for (File session : sessions == null ? new File[0] : sessions) {
            boolean abandoned;
            try (FileChannel lock = openLock(session.toPath())) {
                abandoned = Locks.tryLock(lock);
            }
            Leftover left = abandoned ? read(session.toPath(), map) : null;
            if (left != null && left.paths().isEmpty()) {
                left.discard();
            } else if (left != null) {
                found.add(left);
            }
        }
        found.sort(Comparator.comparing(Leftover::time).reversed());
        return found;
    }

    private static Leftover read(Path folder, StoredMap map) throws IOException {
        Map<String, DiskFile> files = new TreeMap<>();
        List<String> deleted = new ArrayList<>();
        List<String> changed = new ArrayList<>();
        if (!Files.exists(folder.resolve("list"))) {
            return new Leftover(folder, Instant.EPOCH, files, deleted, changed);
        }
        DiskFile list = DiskFile.at(folder.resolve("list"));
        List<String> lines =
                EncodedText.decode(list.read(64 << 20)).text().lines().toList();
        if (lines.isEmpty()
                || !lines.get(0).equals(HEADER)
                || !lines.stream().skip(1).allMatch(LINE.asMatchPredicate())) {
            throw new Refusal("The unsaved work in " + folder + " is damaged, or was written by a newer Turnstone");
        }
        for (MatchResult line : lines.stream()
                .skip(1)
                .flatMap(text -> LINE.matcher(text).results())
                .toList()) {
            String path = line.group(3);
            StoredFile now = map.files().get(path);
            DiskFile content = line.group(1).equals(NONE) ? null : DiskFile.at(folder.resolve(line.group(1)));
            if (content == null
                    ? now == null
                    : now != null && now.digest(Long.MAX_VALUE).equals(Digest.of(content))) {
                continue;
            }
            if (content == null) {
                deleted.add(path);
            } else {
                files.put(path, content);
            }
            if (!line.group(2).equals(stamp(map, path))) {
                changed.add(path);
            }
        }
        return new Leftover(folder, list.modified().toInstant(), files, deleted, changed);
    }

    /** Tells one state of a file on disk from another, without reading it. */
    private static String stamp(StoredMap map, String path) {
        StoredFile file = map.files().get(path);
        return file == null
                ? NONE
                : file.disk().size() + "@" + file.disk().modified().toMillis();
    }

    private static FileChannel openLock(Path folder) throws IOException {
        return FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    }
}
