package app.turnstone.store.snapshot;

import app.turnstone.base.Progress;
import app.turnstone.store.git.GitTrees;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.commons.io.file.PathUtils;
import org.eclipse.jgit.lib.ObjectId;

/** Removes the snapshots that {@link Retention} lets go, and frees what only they held. The caller holds the bulk lock. */
record Expiry(SnapshotFolder folder, Predicate<Snapshot> inUse, DeletedFiles deleted) {
    /** Expired snapshots go in batches, since freeing their space looks at every stored file. */
    private static final int BATCH = 10;

    /** {@code grew} says that much has just been stored. */
    void run(boolean grew, Progress progress) throws IOException {
        try (Closeable unused = folder.lockRefs(progress)) {
            SnapshotRefs refs = folder.refs();
            List<Snapshot> all = new ArrayList<>(refs.read().snapshots());
            // What has been stored for a snapshot that is under way is in no tree yet.
            if (all.stream().anyMatch(it -> !it.whole() && Files.exists(folder.pending(it.time())))) {
                return;
            }
            List<Snapshot> expired = Retention.expired(all, Instant.now()).stream()
                    .filter(inUse.negate())
                    .filter(snapshot -> !isLastToHoldAFile(snapshot, all, refs))
                    .toList();
            if (expired.size() >= BATCH || (grew && !expired.isEmpty())) {
                delete(refs, expired);
                all.removeAll(expired);
            }
            if (grew) {
                refs.objects().deleteDrafts();
            }
            for (int i = all.size() - 2;
                    grew && i >= Retention.FEWEST && PathUtils.sizeOfDirectory(folder.path()) > Retention.MAX_BYTES;
                    i--) {
                if (!all.get(i).isKeptForGood() && !inUse.test(all.get(i))) {
                    delete(refs, List.of(all.get(i)));
                }
            }
        }
    }

    private boolean isLastToHoldAFile(Snapshot snapshot, List<Snapshot> all, SnapshotRefs refs) {
        Snapshot newer = all.get(all.indexOf(snapshot) - 1);
        return Retention.isRecent(snapshot, Instant.now()) && deleted.between(snapshot, newer, refs.objects());
    }

    private void delete(SnapshotRefs refs, List<Snapshot> snapshots) throws IOException {
        for (Snapshot snapshot : snapshots) {
            refs.delete(snapshot);
        }
        Set<ObjectId> wanted = new HashSet<>();
        Set<ObjectId> trees = new HashSet<>();
        for (Map.Entry<Snapshot, ObjectId> kept : refs.read().commits().entrySet()) {
            wanted.add(kept.getValue());
            wanted.addAll(GitTrees.read(
                            refs.objects(), ObjectId.fromString(kept.getKey().tree()), (path, id) -> trees.add(id))
                    .files()
                    .values());
        }
        wanted.addAll(trees);
        new DigestCache(folder.digests()).compact(wanted, folder.disk());
        refs.objects().retainOnly(wanted);
    }
}
