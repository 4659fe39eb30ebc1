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
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Reads a source's assets from disk, each level of its tree in parallel. */
final class FolderScan {
    /** Far deeper than any real tree. */
    private static final int MAX_DEPTH = 40;

    private record Visit(Found found, List<String> subfolders) {}

    private final AssetSource source;
    private final Progress progress;

    /** Links are followed, but each target once, since they can form loops. */
    private final Set<Object> seen = ConcurrentHashMap.newKeySet();

    private FolderScan(AssetSource source, Progress progress) {
        this.source = source;
        this.progress = progress;
    }

    static Found read(AssetSource source, Progress progress) {
        FolderScan scan = new FolderScan(source, progress);
        List<Found> found = new ArrayList<>();
        List<String> folders = List.of("");
        for (int depth = 0; depth < MAX_DEPTH && !folders.isEmpty(); depth++) {
            List<Visit> visits = folders.parallelStream().map(scan::visit).toList();
            visits.forEach(visit -> found.add(visit.found()));
            folders = visits.stream()
                    .flatMap(visit -> visit.subfolders().stream())
                    .sorted()
                    .toList();
        }
        folders.forEach(folder -> found.add(scan.skipped(folder, "it is more than " + MAX_DEPTH + " folders deep")));
        return Found.join(found);
    }

    private Visit visit(String folder) {
        progress.checkCancelled();
        List<String> files = new ArrayList<>();
        List<String> subfolders = new ArrayList<>();
        Path path;
        try {
            path = source.folder().resolve(folder);
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
                for (Path entry : entries) {
                    String name = String.valueOf(entry.getFileName());
                    if (!Files.isDirectory(entry)) {
                        files.add(name);
                    } else if (!Files.isSymbolicLink(entry) || seen.add(entry.toRealPath())) {
                        subfolders.add(folder + name + "/");
                    }
                }
            }
        } catch (IOException | DirectoryIteratorException | InvalidPathException e) {
            return new Visit(skipped(folder, Refusal.describe(e)), List.of());
        }
        return new Visit(AssetReader.read(source, folder, files, file -> content(path.resolve(file))), subfolders);
    }

    private Found skipped(String folder, String why) {
        return new Found(
                List.of(),
                List.of(),
                List.of("The folder " + folder + " of " + source.label() + " is not read: " + why));
    }

    private static Bytes content(Path file) throws IOException {
        if (Files.size(file) > DatFile.MAX_BYTES) {
            throw new Refusal(file.getFileName() + " is larger than the limit of 4 MiB");
        }
        return Bytes.wrap(Files.readAllBytes(file));
    }
}
