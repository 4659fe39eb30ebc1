package app.turnstone.store.snapshot;

import java.io.IOException;
import java.nio.file.Files;
import java.text.ParseException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jgit.internal.storage.file.FileRepository;
import org.eclipse.jgit.internal.storage.file.GC;
import org.eclipse.jgit.lib.CommitBuilder;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.RefUpdate;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevWalk;

/** A repository's snapshots: each a commit without parents, under a ref that is named for its time in milliseconds. */
record SnapshotRefs(Repository repository) {
    private static final Pattern NAME = Pattern.compile("refs/(snapshots|releases)/(\\d{1,18})");

    /** Newest first. */
    List<Snapshot> list() throws IOException {
        List<Snapshot> all = new ArrayList<>();
        try (RevWalk walk = new RevWalk(repository)) {
            for (Ref ref : repository.getRefDatabase().getRefsByPrefix(Constants.R_REFS)) {
                Matcher name = NAME.matcher(ref.getName());
                ObjectId commit = ref.getObjectId();
                if (name.matches()
                        && commit != null
                        && repository.getObjectDatabase().has(commit)) {
                    all.add(new Snapshot(
                            commit.name(),
                            Instant.ofEpochMilli(Long.parseLong(name.group(2))),
                            walk.parseCommit(commit).getShortMessage(),
                            name.group(1).equals("releases")));
                }
            }
        }
        all.sort(Comparator.comparing(Snapshot::time).reversed());
        return all;
    }

    Snapshot add(ObjectInserter inserter, ObjectId tree, Instant time, String reason, boolean release)
            throws IOException {
        PersonIdent author = new PersonIdent("Turnstone", "", time, ZoneOffset.UTC);
        CommitBuilder commit = new CommitBuilder();
        commit.setTreeId(tree);
        commit.setAuthor(author);
        commit.setCommitter(author);
        // A commit's own time has only seconds, which would give two quick snapshots of one state the same id.
        commit.setMessage(reason + "\n\n" + time + "\n");
        ObjectId id = inserter.insert(commit);
        inserter.flush();
        Snapshot snapshot = new Snapshot(id.name(), time, reason, release);
        RefUpdate update = update(snapshot);
        update.setNewObjectId(id);
        if (update.update() != RefUpdate.Result.NEW) {
            throw new IOException(update.getName() + " could not be written in " + repository.getDirectory());
        }
        return snapshot;
    }

    /** Also frees what only they held. The caller has the store to itself, so any lock of Git's was left by a crash. */
    void delete(List<Snapshot> snapshots) throws IOException {
        Files.deleteIfExists(repository.getDirectory().toPath().resolve("packed-refs.lock"));
        for (Snapshot snapshot : snapshots) {
            RefUpdate update = update(snapshot);
            update.setForceUpdate(true);
            update.delete();
        }
        try {
            GC collector = new GC((FileRepository) repository);
            collector.setExpireAgeMillis(0);
            collector.prune(Set.of());
        } catch (ParseException e) {
            throw new IOException(e);
        }
    }

    private RefUpdate update(Snapshot snapshot) throws IOException {
        RefUpdate update = repository.updateRef((snapshot.release() ? "refs/releases/" : "refs/snapshots/")
                + snapshot.time().toEpochMilli());
        update.disableRefLog();
        return update;
    }
}
