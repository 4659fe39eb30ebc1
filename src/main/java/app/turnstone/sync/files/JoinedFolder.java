package app.turnstone.sync.files;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.level.MapFiles;
import app.turnstone.patch.ContentRef;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.store.disk.FileBlockers;
import app.turnstone.store.disk.FileNames;
import app.turnstone.store.disk.Listing;
import app.turnstone.store.disk.Staging;
import app.turnstone.store.disk.Transaction;
import app.turnstone.store.maps.MapStore;
import app.turnstone.sync.protocol.SyncLimits;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;

/**
 * A guest's copy of the host's saved files. A record in the user's data folder tells a folder that was made here from
 * any other, which is never written to, and tells which files someone has changed by hand.
 */
public final class JoinedFolder {
    private static final String HEADER = "turnstone joined 1";

    private static final String NAME = "name ";
    private static final String ORIGIN = "origin ";

    /** What a host says of its map. {@code origin} is the same for as long as the map stays in its folder there. */
    public record Source(String name, String origin) {
        private String nameLine() {
            return NAME + Digest.of(Bytes.utf8(name));
        }

        private String originLine() {
            return ORIGIN + Digest.of(Bytes.utf8(origin));
        }
    }

    private final MapStore store;
    private final Path folder;
    private final Path kept;
    private final Digests digests;

    public JoinedFolder(MapStore store, Path folder, Digests digests) {
        this.store = store;
        this.folder = folder.toAbsolutePath().normalize();
        this.digests = digests;
        kept = store.data().forMap("joined", this.folder);
    }

    public Path path() {
        return folder;
    }

    /** Refuses a folder that has anything in it, unless it was made here. */
    public void requireOwn() throws IOException {
        FileBlockers.requireWritableFolder(folder);
        if (!Listing.children(folder).isEmpty()) {
            Set<String> written = written();
            if (written.isEmpty()
                    || Listing.of(folder).entrySet().stream()
                            .map(JoinedFolder::stamp)
                            .noneMatch(written::contains)) {
                throw new Refusal(
                        folder + " was not made by joining a map, and is never overwritten. Choose a new folder");
            }
        }
    }

    /** Refuses to put one map in another's place. One that is hosted from somewhere else is known by its name and content. */
    public void requireSameMap(Source source, Map<String, ContentRef> files) throws IOException {
        requireOwn();
        Set<String> record = written();
        if (Listing.children(folder).isEmpty() || record.contains(source.originLine())) {
            return;
        }
        boolean otherName = record.stream().anyMatch(line -> line.startsWith(NAME) && !line.equals(source.nameLine()));
        if (otherName || !isMostlyAmong(files)) {
            throw new Refusal(folder + " holds another map than the host's " + SyncLimits.line(source.name, 100)
                    + ", and is left as it is. Choose a new folder");
        }
    }

    /** By bytes, since any two maps share small files such as empty lists. */
    private boolean isMostlyAmong(Map<String, ContentRef> files) throws IOException {
        long balance = 0;
        for (Map.Entry<String, DiskFile> file : Listing.of(folder).entrySet()) {
            if (MapFiles.affectsEdits(file.getKey())) {
                balance += digests.of(file.getValue()).equals(files.get(file.getKey()))
                        ? file.getValue().size()
                        : -file.getValue().size();
            }
        }
        return balance > 0;
    }

    /**
     * Makes the folder hold exactly these files, and fetches those that it lacks.
     *
     * @param distrusted paths to fetch again, whatever is there
     * @param atHand the likely content of a path, which spares a fetch if it is the right one
     * @param replacing told of each path before it is replaced or deleted
     * @param warnings told which changes made by hand are replaced
     */
    public CompletableFuture<Void> update(
            Source source,
            Map<String, ContentRef> files,
            Collection<String> distrusted,
            Function<String, Optional<Blob>> atHand,
            IOConsumer<String> replacing,
            Consumer<String> warnings,
            Fetcher fetcher,
            IntConsumer percent)
            throws IOException {
        if (files.size() > Listing.MAX_FILES) {
            throw new Refusal("The map has more than " + Listing.MAX_FILES + " files, which is the limit");
        }
        SharedPaths.requireStorable(files.keySet());
        Transaction.recover(folder);
        requireOwn();
        Map<String, DiskFile> present = Files.isDirectory(folder) ? Listing.of(folder) : Map.of();
        List<String> changed = files.keySet().parallelStream()
                .filter(path -> {
                    DiskFile there = present.get(path);
                    ContentRef wanted = Objects.requireNonNull(files.get(path));
                    return there == null
                            || distrusted.contains(path)
                            || there.size() != wanted.size()
                            || !digests.of(there).equals(wanted);
                })
                .toList();
        Map<String, Blob> writes = new TreeMap<>();
        changed.forEach(path -> atHand.apply(path)
                .filter(content -> ContentRef.of(content).equals(files.get(path)))
                .ifPresent(content -> writes.put(path, content)));
        Map<String, ContentRef> lacking = new TreeMap<>();
        changed.stream().filter(path -> !writes.containsKey(path)).forEach(path -> lacking.put(path, files.get(path)));
        return fetcher.files(lacking.values(), kept.resolve("parts"), percent)
                .thenAccept(fetched -> Uncheck.run(() -> {
                    if (Listing.children(folder).isEmpty() && writes.isEmpty()) {
                        create(source, lacking, fetched);
                    } else {
                        lacking.forEach((path, ref) -> writes.put(path, Fetcher.fileOf(fetched, ref)));
                        replace(
                                present,
                                writes,
                                present.keySet().stream()
                                        .filter(path -> !files.containsKey(path))
                                        .toList(),
                                replacing,
                                warnings);
                    }
                    Map<String, DiskFile> now = Listing.of(folder);
                    changed.forEach(path -> Optional.ofNullable(now.get(path))
                            .ifPresent(file -> digests.note(file, Objects.requireNonNull(files.get(path)))));
                    remember(source, now);
                    FileUtils.deleteQuietly(kept.resolve("parts").toFile());
                }));
    }

    private void create(Source source, Map<String, ContentRef> files, Map<ContentRef, Path> fetched)
            throws IOException {
        try (Staging staging = new Staging(Objects.requireNonNull(folder.getParent()))) {
            Path draft = Files.createDirectory(staging.draft());
            Map<ContentRef, Path> placed = new HashMap<>();
            for (Map.Entry<String, ContentRef> file : files.entrySet()) {
                Path target = FileNames.resolve(draft, file.getKey());
                Files.createDirectories(Objects.requireNonNull(target.getParent()));
                Path twin = placed.putIfAbsent(file.getValue(), target);
                if (twin == null) {
                    Files.move(Objects.requireNonNull(fetched.get(file.getValue())), target);
                } else {
                    Files.copy(twin, target);
                }
            }
            remember(source, Listing.of(draft));
            Files.deleteIfExists(folder);
            Files.move(draft, folder);
        }
    }

    private void replace(
            Map<String, DiskFile> present,
            Map<String, Blob> writes,
            List<String> deletes,
            IOConsumer<String> replacing,
            Consumer<String> warnings)
            throws IOException {
        List<String> paths =
                Stream.concat(deletes.stream(), writes.keySet().stream()).toList();
        Set<String> written = written();
        List<String> byHand = paths.stream()
                .filter(path ->
                        present.containsKey(path) && !written.contains(stamp(Map.entry(path, present.get(path)))))
                .toList();
        if (!byHand.isEmpty()) {
            String id = store.snapshot(folder, "Before taking the host's files", Progress.NONE)
                    .snapshot()
                    .id();
            warnings.accept("Changed or added by hand, and now replaced or removed to match the host: "
                    + Words.some(byHand, 20) + ". Snapshot " + id + " of " + folder + " keeps them");
        }
        List<Transaction.Write> all = new ArrayList<>();
        for (String path : paths) {
            DiskFile old = present.get(path);
            replacing.accept(path);
            all.add(new Transaction.Write(path, writes.get(path), old == null ? null : Digest.of(old)));
        }
        // A file cannot be put where one of another letter case, or a folder, is only about to go.
        int first = SharedPaths.clashes(paths).isEmpty() ? 0 : deletes.size();
        for (List<Transaction.Write> step : List.of(all.subList(0, first), all.subList(first, all.size()))) {
            if (!step.isEmpty()) {
                Transaction.commit(folder, step, new Disk(), Progress.NONE);
            }
        }
    }

    private Set<String> written() throws IOException {
        Path record = kept.resolve("files");
        return Files.exists(record) ? Set.copyOf(Files.readAllLines(record, StandardCharsets.ISO_8859_1)) : Set.of();
    }

    private void remember(Source source, Map<String, DiskFile> files) throws IOException {
        Files.createDirectories(kept);
        Path draft = Files.write(
                kept.resolve("files.draft"),
                Stream.concat(
                                Stream.of(HEADER, source.nameLine(), source.originLine()),
                                files.entrySet().stream().map(JoinedFolder::stamp))
                        .toList());
        Files.move(draft, kept.resolve("files"), StandardCopyOption.ATOMIC_MOVE);
    }

    private static String stamp(Map.Entry<String, DiskFile> file) {
        return file.getKey().hashCode() + " " + file.getValue().size() + " "
                + file.getValue().modified();
    }
}
