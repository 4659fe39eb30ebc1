package app.turnstone.store.repo;

import app.turnstone.base.Words;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.patch.merge.Reconciliation;
import app.turnstone.patch.merge.Side;
import app.turnstone.patch.merge.ThreeVersions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.revwalk.filter.RevFilter;

/**
 * A merge, rebase, cherry-pick or stash at which Git has stopped, because both sides changed files of a map.
 *
 * @param names whose work each side is
 * @param unmerged the files that Git could not merge
 */
public record GitConflict(
        Path folder, ThreeVersions<String> names, ThreeVersions<Map<String, ObjectId>> files, Set<String> unmerged) {
    /** Only reads. Empty unless Git lists a file of this map as unmerged. */
    public static Optional<GitConflict> in(Path folder) throws IOException {
        Optional<MapRepository> found = MapRepository.of(folder);
        if (found.isEmpty()) {
            return Optional.empty();
        }
        try (MapRepository repository = found.get()) {
            DirCache index = repository.git.readDirCache();
            ThreeVersions<Map<String, ObjectId>> stages = ThreeVersions.of(side -> new TreeMap<>());
            Set<String> unmerged = new TreeSet<>();
            for (DirCacheEntry entry : index.getEntriesWithin(repository.prefix)) {
                if (entry.getStage() != DirCacheEntry.STAGE_0) {
                    String path = entry.getPathString().substring(repository.prefix.length());
                    unmerged.add(path);
                    stages.get(Side.values()[entry.getStage() - 1]).put(path, entry.getObjectId());
                }
            }
            if (unmerged.isEmpty()) {
                return Optional.empty();
            }
            Optional<ThreeVersions<RevCommit>> commits = commits(repository.git);
            return Optional.of(new GitConflict(
                    folder,
                    commits.map(all -> all.map(
                                    commit -> MapRepository.Commit.of(commit).label()))
                            .orElse(new ThreeVersions<>("The last commit", "The branch", "The stashed changes")),
                    commits.map(all -> all.map(commit -> Uncheck.get(() -> repository.filesAt(commit))))
                            .orElse(stages),
                    unmerged));
        }
    }

    /** A stash leaves no record of its commits. Git's index then has the three versions of each unmerged file. */
    private static Optional<ThreeVersions<RevCommit>> commits(Repository git) throws IOException {
        try (RevWalk walk = new RevWalk(git)) {
            ObjectId head = git.resolve(Constants.HEAD);
            List<ObjectId> merged = git.readMergeHeads();
            ObjectId replayed =
                    git.getRepositoryState().isRebasing() ? git.resolve("REBASE_HEAD") : git.readCherryPickHead();
            if (head != null && merged != null) {
                walk.setRevFilter(RevFilter.MERGE_BASE);
                walk.markStart(List.of(walk.parseCommit(head), walk.parseCommit(merged.get(0))));
                return Optional.ofNullable(walk.next())
                        .map(base -> new ThreeVersions<>(base, head, merged.get(0))
                                .map(id -> Uncheck.get(() -> git.parseCommit(id))));
            } else if (head != null
                    && replayed != null
                    && walk.parseCommit(replayed).getParentCount() > 0) {
                return Optional.of(
                        new ThreeVersions<>(walk.parseCommit(replayed).getParent(0), head, replayed)
                                .map(id -> Uncheck.get(() -> git.parseCommit(id))));
            }
            return Optional.empty();
        }
    }

    /**
     * The three levels to reconcile. Wherever Git simply took a side's file, the one in the folder stands for it, so
     * that files which Git ignores, and changes that are not committed yet, stay as they are.
     */
    public ThreeVersions<Level> levels(Level working) throws IOException {
        ThreeVersions<List<String>> fromCommit = ThreeVersions.of(side -> new ArrayList<>());
        for (String path : Stream.of(Side.values())
                .flatMap(side -> files.get(side).keySet().stream())
                .distinct()
                .toList()) {
            ThreeVersions<Optional<ObjectId>> ids = files.map(all -> Optional.ofNullable(all.get(path)));
            boolean both = !ids.base().equals(ids.ours())
                    && !ids.base().equals(ids.theirs())
                    && !ids.ours().equals(ids.theirs());
            if (both && !unmerged.contains(path) && !Reconciliation.understands(LevelFile.of(path))) {
                continue;
            }
            Optional<ObjectId> inFolder = ids.ours().equals(ids.base()) ? ids.theirs() : ids.ours();
            Stream.of(Side.values())
                    .filter(side ->
                            both || unmerged.contains(path) || !ids.get(side).equals(inFolder))
                    .forEach(side -> fromCommit.get(side).add(path));
        }
        try (MapRepository repository = MapRepository.require(folder)) {
            return ThreeVersions.of(
                    side -> Uncheck.get(() -> repository.with(working, fromCommit.get(side), files.get(side))));
        }
    }

    /** Marks the conflict as resolved, once the result is saved. Committing is left to the user. Gives what to tell them. */
    public String stage(Collection<LevelFile<?>> written) throws IOException {
        try (MapRepository repository = MapRepository.require(folder)) {
            List<String> left = repository.stage(
                    Stream.concat(unmerged.stream(), written.stream().map(LevelFile::path))
                            .distinct()
                            .toList());
            return left.isEmpty()
                    ? "The reconciled files are staged. Commit them in your Git program to finish the merge"
                    : "The map is reconciled. Stage " + Words.some(left, 3)
                            + " in your Git program, since Git LFS must store them, and commit";
        }
    }
}
