package app.turnstone.store.repo;

import app.turnstone.base.Blob;
import app.turnstone.base.Digest;
import app.turnstone.base.EncodedText;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.patch.merge.Reconciliation;
import app.turnstone.patch.merge.Side;
import app.turnstone.patch.merge.ThreeVersions;
import app.turnstone.store.disk.DiskFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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
    private static final int LARGEST_TEXT = 64 << 20;
    private static final Pattern MARKER = Pattern.compile("([<=>|])\\1{6}");

    /** Only reads. Empty unless Git lists a file of this map as unmerged. */
    public static Optional<GitConflict> in(Path folder) throws IOException {
        Optional<MapRepository> found = MapRepository.of(folder);
        if (found.isEmpty()) {
            return Optional.empty();
        }
        try (MapRepository repository = found.get()) {
            DirCache index = GitLimits.readIndex(repository.git);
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

    /** The files of the map that Git could not merge. Where its index cannot be read, those that it listed when it stopped. */
    public static Set<String> unmergedIn(Path folder) throws IOException {
        try {
            return in(folder).map(GitConflict::unmerged).orElse(Set.of());
        } catch (Refusal | IOException | UncheckedIOException unreadable) {
            MapRepository.Location location =
                    MapRepository.Location.of(folder).orElseThrow(() -> new IOException(unreadable));
            Path message = location.builder().getGitDir().toPath().resolve(Constants.MERGE_MSG);
            String start = "#\t" + location.prefix();
            return !Files.exists(message)
                    ? Set.of()
                    : EncodedText.decode(DiskFile.at(message).read(16 << 20))
                            .text()
                            .lines()
                            .filter(line -> line.startsWith(start))
                            .map(line -> line.substring(start.length()))
                            .collect(Collectors.toCollection(TreeSet::new));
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
            DirCache index = GitLimits.readIndex(repository.git);
            List<String> edited = fromCommit.ours().stream()
                    .filter(path -> fromCommit.theirs().contains(path)
                            && Uncheck.get(() -> isEditedSince(repository, index, working, path)))
                    .toList();
            fromCommit.ours().removeAll(edited);
            return ThreeVersions.of(
                    side -> Uncheck.get(() -> repository.with(working, fromCommit.get(side), files.get(side))));
        }
    }

    /** Whether the file in the folder is none that Git left there. It then stands for our side. */
    private boolean isEditedSince(MapRepository repository, DirCache index, Level working, String path)
            throws IOException {
        LevelFile<?> file = LevelFile.knownAs(path).orElseGet(() -> LevelFile.of(path));
        if (!working.has(file)) {
            return false;
        }
        Blob content = Formats.encode(working.part(file));
        List<ObjectId> versions = Stream.of(Side.values())
                .flatMap(side -> Stream.ofNullable(files.get(side).get(path)))
                .toList();
        if (content.size() <= LARGEST_TEXT) {
            List<String> lines = lines(content);
            if (lines.stream().anyMatch(line -> line.startsWith("<<<<<<< "))) {
                Set<String> known = new HashSet<>();
                for (ObjectId id : versions) {
                    known.addAll(lines(CommittedFile.of(repository.git, id)));
                }
                if (!lines.stream()
                        .allMatch(line ->
                                known.contains(line) || MARKER.matcher(line).lookingAt())) {
                    throw new Refusal(
                            path
                                    + " was edited while it still holds Git's conflict markers. Remove the markers in a text editor, keeping our side between them, and reconcile again");
                }
                return false;
            }
        }
        Digest digest = Digest.of(content);
        Stream<ObjectId> staged =
                Stream.ofNullable(index.getEntry(repository.prefix + path)).map(DirCacheEntry::getObjectId);
        return working.part(file).isReadable()
                && Stream.concat(versions.stream(), staged)
                        .distinct()
                        .noneMatch(id -> Uncheck.get(() -> Digest.of(CommittedFile.of(repository.git, id)))
                                .equals(digest));
    }

    private static List<String> lines(Blob content) {
        return new String(content.read(LARGEST_TEXT).array(), StandardCharsets.ISO_8859_1)
                .lines()
                .map(String::strip)
                .toList();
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
