package app.turnstone.assets;

import app.turnstone.assets.AssetReader.Found;
import app.turnstone.base.Bytes;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** Reads a source's assets from disk, each level of its tree in parallel. A folder whose files look as before is only listed. */
final class FolderScan {
    /** Far deeper than any real tree. */
    private static final int MAX_DEPTH = 40;

    /** A file that is younger could be written again under the same time, which some disks keep in steps of two seconds. */
    private static final long SETTLED_MILLIS = 3000;

    /**
     * What one folder holds.
     *
     * @param stamp made of its files' names, sizes and times, or else {@link #UNSURE}
     */
    record Folder(long stamp, Found found) {
        /** The stamp of a folder that has to be read again next time. */
        static final long UNSURE = 0;
    }

    private final AssetSource source;
    private final Map<String, Folder> known;
    private final Progress progress;
    private final long settledBefore = System.currentTimeMillis() - SETTLED_MILLIS;

    /** Links are followed, but each target once, since they can form loops. */
    private final Set<Object> seen = ConcurrentHashMap.newKeySet();

    private FolderScan(AssetSource source, Map<String, Folder> known, Progress progress) {
        this.source = source;
        this.known = known;
        this.progress = progress;
    }

    /** The folders in which anything was found, by path, in the order in which the game reads them. */
    static Map<String, Folder> read(AssetSource source, Map<String, Folder> known, Progress progress) {
        FolderScan scan = new FolderScan(source, known, progress);
        Map<String, Folder> found = new LinkedHashMap<>();
        List<String> folders = List.of("");
        for (int depth = 0; depth < MAX_DEPTH && !folders.isEmpty(); depth++) {
            List<Visit> visits =
                    folders.stream().map(path -> scan.new Visit(path)).toList();
            List<Folder> read = visits.parallelStream().map(Visit::read).toList();
            for (int i = 0; i < read.size(); i++) {
                if (!read.get(i).found().isEmpty()) {
                    found.put(folders.get(i), read.get(i));
                }
            }
            folders = visits.stream()
                    .flatMap(visit -> visit.subfolders.stream())
                    .sorted()
                    .toList();
        }
        folders.forEach(
                folder -> found.put(folder, scan.skipped(folder, "it is more than " + MAX_DEPTH + " folders deep")));
        return found;
    }

    private Folder skipped(String folder, String why) {
        return new Folder(
                Folder.UNSURE,
                new Found(
                        List.of(),
                        List.of(),
                        List.of("The folder " + folder + " of " + source.label() + " is not read: " + why)));
    }

    private final class Visit {
        private final String folder;
        private final List<String> subfolders = new ArrayList<>();
        private final Map<String, Long> sizes = new HashMap<>();
        private long stamp;
        private boolean sure = true;

        Visit(String folder) {
            this.folder = folder;
        }

        Folder read() {
            progress.checkCancelled();
            Path path;
            try {
                path = source.folder().resolve(folder);
                try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
                    for (Path entry : entries) {
                        note(entry, String.valueOf(entry.getFileName()));
                    }
                }
            } catch (IOException | DirectoryIteratorException | InvalidPathException e) {
                subfolders.clear();
                return skipped(folder, Refusal.describe(e));
            }
            Folder before = known.get(folder);
            if (sure && before != null && before.stamp() == stamp && stamp != Folder.UNSURE) {
                return before;
            }
            Found found = AssetReader.read(source, folder, sizes.keySet(), file -> content(path, file));
            return new Folder(sure ? stamp : Folder.UNSURE, found);
        }

        private void note(Path entry, String name) throws IOException {
            BasicFileAttributes attributes;
            boolean linked;
            try {
                attributes = Files.readAttributes(entry, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
                linked = attributes.isSymbolicLink() || attributes.isOther();
                attributes = linked ? Files.readAttributes(entry, BasicFileAttributes.class) : attributes;
            } catch (IOException e) {
                // Such as a dead link. If it is an asset's file, reading it names the cause.
                sizes.put(name, 0L);
                sure = false;
                return;
            }
            if (!attributes.isDirectory()) {
                sizes.put(name, attributes.size());
                sure &= attributes.lastModifiedTime().toMillis() < settledBefore;
                // A sum, since the order of a listing is not fixed.
                stamp += mixed(mixed(mixed(name.hashCode()) + attributes.size())
                        + attributes.lastModifiedTime().to(TimeUnit.MICROSECONDS));
            } else if (!linked || seen.add(entry.toRealPath())) {
                subfolders.add(folder + name + "/");
            }
        }

        private Bytes content(Path path, String file) throws IOException {
            if (Objects.requireNonNull(sizes.get(file)) > DatFile.MAX_BYTES) {
                throw new Refusal(file + " is larger than the limit of 4 MiB");
            }
            try {
                return Bytes.wrap(Files.readAllBytes(path.resolve(file)));
            } catch (IOException e) {
                // A locked file may be free next time.
                sure = false;
                throw e;
            }
        }
    }

    private static long mixed(long value) {
        return Long.rotateLeft(value * 0x9E3779B97F4A7C15L, 31) * 0xBF58476D1CE4E5B9L;
    }
}
