package app.turnstone.store.snapshot;

import app.turnstone.base.Progress;
import app.turnstone.store.disk.DiskFile;
import app.turnstone.store.disk.FileNames;
import app.turnstone.store.disk.Listing;
import app.turnstone.store.git.GitTrees;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import org.eclipse.jgit.lib.ObjectId;

/**
 * Takes snapshots in two steps. {@link #begin} fixes the moment, and stores what a save is about to replace.
 * {@link #complete} stores the rest, and can be interrupted and run again. A file that is replaced in between is still
 * found, because the save that replaces it stores it first, under the size and time that it had.
 */
record SnapshotWriter(SnapshotFolder folder, Path map) {
    /** So little is stored at once, which spares a small change the second step. */
    private static final int FEW_FILES = 32;

    private static final long FEW_BYTES = 2 << 20;

    /**
     * What completing did.
     *
     * @param lacking the files that changed or could not be read before they were stored; their snapshots stay partial
     */
    record Completion(int filesRead, long bytesRead, boolean changed, List<String> lacking) {}

    /** {@code reread} picks the files that must be stored intact by the time this returns. */
    Snapshots.Taken begin(String reason, boolean release, Predicate<String> reread, Progress progress)
            throws IOException {
        try (Closeable unused = folder.lockRefs(progress)) {
            SnapshotRefs refs = folder.refs();
            folder.mend(map);
            SnapshotRefs.Found found = refs.read();
            refs.mend(found);
            DigestCache cache = new DigestCache(folder.digests());
            Intake intake = new Intake(refs.objects(), cache, progress);
            Map<String, ObjectId> held = new HashMap<>();
            Map<FileStamp, Path> pending = new LinkedHashMap<>();
            SortedMap<String, DiskFile> listing = Listing.of(map);
            long toReread = listing.keySet().stream().filter(reread).count();
            for (Map.Entry<String, DiskFile> file : listing.entrySet()) {
                FileStamp stamp = FileStamp.of(file.getKey(), file.getValue());
                ObjectId id;
                if (reread.test(stamp.path())) {
                    progress.checkCancelled();
                    progress.report("Keeping " + stamp.path(), intake.filesRead(), toReread);
                    id = intake.secure(stamp, file.getValue());
                } else {
                    id = intake.known(stamp);
                }
                if (id == null) {
                    pending.put(stamp, file.getValue().path());
                } else {
                    held.put(stamp.path(), id);
                }
            }
            storeIfFew(pending, held, intake, cache);
            cache.save(folder.disk());
            ObjectId tree = GitTrees.write(refs.objects(), held);
            Optional<Snapshot> newest = found.snapshots().stream().findFirst();
            Optional<Snapshot> same = release || newest.isEmpty()
                    ? Optional.empty()
                    : ifSameState(refs, newest.get(), tree, held, listing, pending.keySet());
            if (same.isPresent()) {
                return new Snapshots.Taken(same.get(), false, intake.filesRead(), intake.bytesRead());
            }
            // The order must hold even if the clock is set back.
            Instant time = Instant.ofEpochMilli(Math.max(
                    System.currentTimeMillis(),
                    newest.map(it -> it.time().toEpochMilli() + 1).orElse(0L)));
            if (!pending.isEmpty()) {
                PendingList.write(folder.pending(time), pending.keySet(), folder.disk());
            }
            return new Snapshots.Taken(
                    refs.add(tree, time, reason, release, pending.isEmpty()),
                    true,
                    intake.filesRead(),
                    intake.bytesRead());
        }
    }

    /** Goes on with every partial snapshot, the newest first. The caller holds the bulk lock. */
    Completion complete(Progress progress) throws IOException {
        Completion total = new Completion(0, 0, false, new ArrayList<>());
        SnapshotRefs refs = folder.refs();
        for (Snapshot snapshot : refs.read().snapshots()) {
            Optional<Set<FileStamp>> pending =
                    snapshot.whole() ? Optional.empty() : PendingList.read(folder.pending(snapshot.time()));
            if (pending.isPresent()) {
                Intake intake = store(pending.get(), progress);
                total.lacking.addAll(close(snapshot, pending.get(), progress));
                total = new Completion(
                        total.filesRead + intake.filesRead(),
                        total.bytesRead + intake.bytesRead(),
                        true,
                        total.lacking);
            }
        }
        return total;
    }

    private static void storeIfFew(
            Map<FileStamp, Path> pending, Map<String, ObjectId> held, Intake intake, DigestCache cache)
            throws IOException {
        if (pending.size() <= FEW_FILES
                && pending.keySet().stream().mapToLong(FileStamp::size).sum() <= FEW_BYTES) {
            List<FileStamp> stored = new ArrayList<>();
            for (Map.Entry<FileStamp, Path> file : pending.entrySet()) {
                if (intake.offer(file.getKey(), file.getValue())) {
                    stored.add(file.getKey());
                }
            }
            intake.flush();
            for (FileStamp stamp : stored) {
                held.put(stamp.path(), Objects.requireNonNull(cache.lastSeen(stamp)));
                pending.remove(stamp);
            }
        }
    }

    /** The newest snapshot, with all that is held now, if it is of the folder as it still is. */
    private Optional<Snapshot> ifSameState(
            SnapshotRefs refs,
            Snapshot newest,
            ObjectId tree,
            Map<String, ObjectId> held,
            SortedMap<String, DiskFile> listing,
            Set<FileStamp> pending)
            throws IOException {
        if (newest.whole()) {
            return Optional.of(newest)
                    .filter(it -> pending.isEmpty() && it.tree().equals(tree.name()));
        }
        Set<FileStamp> lacking = PendingList.read(folder.pending(newest.time())).orElse(pending);
        GitTrees.Contents had = GitTrees.read(refs.objects(), ObjectId.fromString(newest.tree()));
        boolean same = had.lostFolders().isEmpty()
                && held.entrySet().containsAll(had.files().entrySet())
                && listing.entrySet().stream()
                        .allMatch(file -> had.files().containsKey(file.getKey())
                                || lacking.contains(FileStamp.of(file.getKey(), file.getValue())))
                && lacking.stream().allMatch(stamp -> listing.containsKey(stamp.path()));
        if (!same || (!pending.isEmpty() && !Files.exists(folder.pending(newest.time())))) {
            return Optional.empty();
        }
        Snapshot extended = newest.tree().equals(tree.name()) && !pending.isEmpty()
                ? newest
                : refs.extend(newest, tree, pending.isEmpty());
        if (extended.whole()) {
            folder.disk().delete(folder.pending(newest.time()));
        }
        return Optional.of(extended);
    }

    private Intake store(Set<FileStamp> pending, Progress progress) throws IOException {
        DigestCache cache = new DigestCache(folder.digests());
        Intake intake = new Intake(folder.refs().objects(), cache, progress);
        int done = 0;
        try {
            for (FileStamp stamp : pending) {
                progress.report("Taking a snapshot", done++, pending.size());
                if (intake.known(stamp) == null) {
                    intake.offer(stamp, FileNames.resolve(map, stamp.path()));
                }
                if (intake.isDueForFlush()) {
                    intake.startFlush();
                    save(cache);
                }
            }
        } catch (CancellationException e) {
            intake.flush();
            save(cache);
            throw e;
        } finally {
            intake.settle();
        }
        intake.flush();
        save(cache);
        return intake;
    }

    private void save(DigestCache cache) throws IOException {
        try (Closeable unused = folder.lockRefs(Progress.NONE)) {
            cache.save(folder.disk());
        }
    }

    /** Adds what has been stored to the snapshot, and gives the files that it lacks for good. */
    private List<String> close(Snapshot begun, Set<FileStamp> pending, Progress progress) throws IOException {
        try (Closeable unused = folder.lockRefs(progress)) {
            SnapshotRefs refs = folder.refs();
            // A save may have added to it meanwhile.
            List<Snapshot> all = refs.read().snapshots();
            Snapshot snapshot = all.stream()
                    .filter(it -> it.name().equals(begun.name()))
                    .findFirst()
                    .orElse(begun);
            List<String> lacking = new ArrayList<>();
            if (!snapshot.whole()) {
                DigestCache cache = new DigestCache(folder.digests());
                GitTrees.Contents held = GitTrees.read(refs.objects(), ObjectId.fromString(snapshot.tree()));
                lacking.addAll(held.lostFolders());
                for (FileStamp stamp : pending) {
                    ObjectId id = cache.lastSeen(stamp);
                    if (id != null) {
                        held.files().putIfAbsent(stamp.path(), id);
                    } else if (!held.files().containsKey(stamp.path())) {
                        lacking.add(stamp.path());
                    }
                }
                ObjectId tree = GitTrees.write(refs.objects(), held.files());
                // Files that were only touched, as the game's editor touches all, are no reason for another snapshot.
                boolean repeats = lacking.isEmpty()
                        && !snapshot.release()
                        && all.stream()
                                .filter(it -> it.time().isBefore(snapshot.time()))
                                .limit(1)
                                .anyMatch(it -> it.whole() && it.tree().equals(tree.name()));
                if (repeats) {
                    refs.delete(snapshot);
                } else {
                    refs.extend(snapshot, tree, lacking.isEmpty());
                }
            }
            folder.disk().delete(folder.pending(snapshot.time()));
            return lacking;
        }
    }
}
