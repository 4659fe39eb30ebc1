package app.turnstone.store.repo;

import app.turnstone.base.Blob;
import app.turnstone.base.EncodedText;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.store.LevelLoader;
import app.turnstone.store.disk.DiskFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.lang3.stream.Streams;
import org.eclipse.jgit.api.AddCommand;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.GitCommand;
import org.eclipse.jgit.api.RmCommand;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.api.errors.JGitInternalException;
import org.eclipse.jgit.dircache.DirCacheIterator;
import org.eclipse.jgit.errors.ConfigInvalidException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.errors.RevisionSyntaxException;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.treewalk.FileTreeIterator;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.AndTreeFilter;
import org.eclipse.jgit.treewalk.filter.PathFilter;
import org.eclipse.jgit.treewalk.filter.PathFilterGroup;
import org.eclipse.jgit.treewalk.filter.TreeFilter;

/** The Git repository that a map's folder lies in. Paths given to it and by it are relative to the map. */
public final class MapRepository implements AutoCloseable {

    /** A commit, as a list shows it. */
    public record Commit(String id, String author, Instant time, String subject) {
        static Commit of(RevCommit commit) {
            return new Commit(
                    commit.name(),
                    commit.getAuthorIdent().getName(),
                    Instant.ofEpochSecond(commit.getCommitTime()),
                    commit.getShortMessage());
        }

        public String label() {
            return id.substring(0, 7) + " " + subject + " (" + author + ")";
        }
    }

    final Repository git;

    /** The map's path in the repository: empty, or ending in a slash. */
    final String prefix;

    private MapRepository(Repository git, String prefix) {
        this.git = git;
        this.prefix = prefix;
    }

    /** Empty where the folder is in no repository. */
    public static Optional<MapRepository> of(Path folder) throws IOException {
        Optional<Location> found = Location.of(folder);
        if (found.isEmpty()) {
            return Optional.empty();
        }
        FileRepositoryBuilder builder = found.get().builder;
        Config config = new Config();
        try {
            config.fromText(EncodedText.decode(
                            DiskFile.at(builder.getGitCommonDir().toPath().resolve("config"))
                                    .read(1 << 20))
                    .text());
            GitLimits.requireSha1(config);
            return Optional.of(new MapRepository(builder.setMustExist(true).build(), found.get().prefix));
        } catch (IllegalArgumentException | ConfigInvalidException e) {
            throw new IOException(
                    "The Git repository in " + builder.getWorkTree() + " cannot be read: " + e.getMessage(), e);
        }
    }

    /** A repository that has not been opened, and the map's path in it. */
    record Location(FileRepositoryBuilder builder, String prefix) {
        static Optional<Location> of(Path folder) throws IOException {
            Path map = folder.toRealPath();
            for (Path top = map; top != null; top = top.getParent()) {
                if (Files.isRegularFile(top.resolve(".git")) || Files.isRegularFile(top.resolve(".git/HEAD"))) {
                    try {
                        return Optional.of(new Location(
                                new FileRepositoryBuilder()
                                        .setWorkTree(top.toFile())
                                        .setup(),
                                top.equals(map)
                                        ? ""
                                        : FilenameUtils.separatorsToUnix(
                                                        top.relativize(map).toString()) + "/"));
                    } catch (IllegalArgumentException e) {
                        throw new IOException("The Git repository in " + top + " cannot be read: " + e.getMessage(), e);
                    }
                }
            }
            return Optional.empty();
        }
    }

    /** Refuses a folder that is in none. */
    public static MapRepository require(Path folder) throws IOException {
        return of(folder).orElseThrow(() -> new Refusal(folder + " is not in a Git repository"));
    }

    /** The newest commits that changed the map. */
    public List<Commit> log(int most) throws IOException {
        ObjectId head = git.resolve(Constants.HEAD);
        if (head == null) {
            return List.of();
        }
        try (RevWalk walk = new RevWalk(git)) {
            walk.setTreeFilter(prefix.isEmpty() ? TreeFilter.ALL : AndTreeFilter.create(filter(), TreeFilter.ANY_DIFF));
            walk.setRewriteParents(false);
            walk.markStart(walk.parseCommit(head));
            return Streams.of(walk).limit(most).map(Commit::of).toList();
        }
    }

    /** The map as a commit has it. {@code revision} is anything that Git takes, such as HEAD~2 or a branch. */
    public Level levelAt(String revision) throws IOException {
        ObjectId id;
        try {
            id = git.resolve(revision + "^{commit}");
        } catch (RevisionSyntaxException | MissingObjectException e) {
            id = null;
        }
        if (id == null) {
            throw new Refusal("The map's Git repository has no commit \"" + revision + "\"");
        }
        Map<String, ObjectId> files = filesAt(id);
        if (files.isEmpty()) {
            throw new Refusal("Commit " + revision + " has nothing in " + prefix);
        }
        // Where Git leaves the editor's own state out, that is no difference.
        return with(
                files.keySet().stream().anyMatch(LevelFile::isEditorState) ? Level.EMPTY : editorState(),
                files.keySet(),
                files);
    }

    /** Only those files of the map's folder. None where it has lost its Level.dat. */
    private Level editorState() throws IOException {
        Path folder = git.getWorkTree().toPath().resolve(prefix);
        if (!Files.isRegularFile(folder.resolve(LevelFile.INFO.path()))) {
            return Level.EMPTY;
        }
        return LevelLoader.load(folder, file -> LevelFile.isEditorState(file.path()), Progress.NONE)
                .level()
                .parts()
                .filter(part -> LevelFile.isEditorState(part.file().path()))
                .reduce(Level.EMPTY, Level::withPart, (a, b) -> b);
    }

    /** Tells Git that these files are as they should be committed. It gives back those that a filter such as LFS must stage. */
    public List<String> stage(Collection<String> paths) throws IOException {
        Map<Boolean, List<String>> present = paths.stream()
                .collect(Collectors.partitioningBy(path -> new File(git.getWorkTree(), prefix + path).exists()));
        List<String> filtered = new ArrayList<>();
        List<String> written = present.getOrDefault(true, List.of());
        walkFolder(written, (path, walk) -> {
            if (walk.getAttributes().isCustom(Constants.ATTR_FILTER)) {
                filtered.add(path);
            }
        });
        untrack(present.getOrDefault(false, List.of()));
        List<String> plain =
                written.stream().filter(path -> !filtered.contains(path)).toList();
        if (!plain.isEmpty()) {
            AddCommand add = Git.wrap(git).add();
            plain.forEach(path -> add.addFilepattern(prefix + path));
            run(add);
        }
        return filtered;
    }

    /** Takes files or folders out of the next commit, and leaves them on disk. Says whether any was in it. */
    public boolean untrack(Collection<String> paths) throws IOException {
        int before = GitLimits.readIndex(git).getEntryCount();
        if (!paths.isEmpty()) {
            RmCommand remove = Git.wrap(git).rm().setCached(true);
            paths.forEach(path -> remove.addFilepattern(prefix + path));
            run(remove);
        }
        return GitLimits.readIndex(git).getEntryCount() < before;
    }

    private void run(GitCommand<?> command) {
        try {
            command.call();
        } catch (GitAPIException | JGitInternalException e) {
            throw new Refusal(
                    "The map is saved, but Git's list of staged files could not be changed ("
                            + ExceptionUtils.getRootCauseMessage(e) + "). Stage its files in your Git program",
                    e);
        }
    }

    /** Visits those of the files that are on disk. Tree 0 of the walk is Git's index, and tree 1 the folder. */
    void walkFolder(Collection<String> paths, IOBiConsumer<String, TreeWalk> visitor) throws IOException {
        if (paths.isEmpty()) {
            return;
        }
        try (TreeWalk walk = new TreeWalk(git)) {
            FileTreeIterator folder = new FileTreeIterator(git);
            folder.setWalkIgnoredDirectories(true);
            folder.setDirCacheIterator(walk, walk.addTree(new DirCacheIterator(GitLimits.readIndex(git))));
            walk.addTree(folder);
            walk.setOperationType(TreeWalk.OperationType.CHECKIN_OP);
            walk.setFilter(PathFilterGroup.createFromStrings(
                    paths.stream().map(path -> prefix + path).toList()));
            walk.setRecursive(true);
            while (walk.next()) {
                if (walk.getTree(1, FileTreeIterator.class) != null) {
                    visitor.accept(walk.getPathString().substring(prefix.length()), walk);
                }
            }
        }
    }

    Map<String, ObjectId> filesAt(ObjectId commit) throws IOException {
        Map<String, ObjectId> files = new TreeMap<>();
        try (TreeWalk walk = new TreeWalk(git)) {
            walk.addTree(git.parseCommit(commit).getTree());
            walk.setFilter(filter());
            walk.setRecursive(true);
            while (walk.next()) {
                if ((walk.getRawMode(0) & FileMode.TYPE_MASK) == FileMode.TYPE_FILE) {
                    files.put(walk.getPathString().substring(prefix.length()), walk.getObjectId(0));
                }
            }
        } catch (MissingObjectException e) {
            throw GitLimits.missing(e);
        }
        return files;
    }

    /** A level with these paths as a commit has them, or lacks them. */
    Level with(Level level, Collection<String> paths, Map<String, ObjectId> files) throws IOException {
        Level result = level;
        Map<String, Blob> contents = new TreeMap<>();
        for (String path : paths) {
            // On Windows a file can be committed in any letter case, and the game still finds it.
            LevelFile<?> file = LevelFile.knownAs(path).orElseGet(() -> LevelFile.of(path));
            ObjectId id = files.get(path);
            result = result.without(file);
            if (id != null) {
                contents.put(file.path(), CommittedFile.of(git, id));
            }
        }
        return LevelLoader.overlay(result, contents);
    }

    private TreeFilter filter() {
        return prefix.isEmpty() ? TreeFilter.ALL : PathFilter.create(StringUtils.chop(prefix));
    }

    @Override
    public void close() {
        git.close();
    }
}
