package app.turnstone.store.snapshot;

import app.turnstone.base.Bytes;
import app.turnstone.base.Progress;
import app.turnstone.store.disk.Disk;
import app.turnstone.store.disk.Listing;
import app.turnstone.store.git.GitObject;
import app.turnstone.store.git.GitTrees;
import app.turnstone.store.git.ObjectStore;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.jgit.lib.*;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;

/**
 * A repository's snapshots: each a commit without parents, under a ref that is named for its time in milliseconds.
 * Partial ones are under {@code refs/partial}, where a release that does not know of them cannot take one for whole.
 */
record SnapshotRefs(Path repository, ObjectStore objects, Disk disk) {
    private static final List<String> FOLDERS =
            List.of("refs/snapshots", "refs/releases", "refs/partial/snapshots", "refs/partial/releases");
    private static final Pattern NAME = Pattern.compile("refs/(partial/)?(snapshots|releases)/(\\d{1,18})");
    private static final Pattern COMMIT = Pattern.compile(
            "tree (\\p{XDigit}{40})\n.*?\n\n([^\n]*)\n\n(\\S+)\n(?:First-commit: (\\p{XDigit}{40})\n)?",
            Pattern.DOTALL);

    /**
     * What the refs name.
     *
     * @param commits the intact snapshots, newest first
     * @param damaged the times of those that can no longer be read
     */
    record Found(Map<Snapshot, ObjectId> commits, List<Instant> damaged) {
        List<Snapshot> snapshots() {
            return List.copyOf(commits.keySet());
        }
    }

    Found read() throws IOException {
        SortedMap<Snapshot, ObjectId> commits =
                new TreeMap<>(Comparator.comparing(Snapshot::time).reversed());
        List<Instant> damaged = new ArrayList<>();
        // Whole ones come first, and so win where a crash left both refs of a snapshot.
        for (Map.Entry<String, String> ref : targets().entrySet()) {
            Matcher name = NAME.matcher(ref.getKey());
            if (name.matches()) {
                Instant time = Instant.ofEpochMilli(Long.parseLong(name.group(3)));
                Optional<Map.Entry<Snapshot, ObjectId>> found =
                        resolve(ref.getValue(), time, name.group(2).equals("releases"), name.group(1) == null);
                found.ifPresentOrElse(it -> commits.putIfAbsent(it.getKey(), it.getValue()), () -> damaged.add(time));
            }
        }
        commits.keySet().forEach(snapshot -> damaged.remove(snapshot.time()));
        return new Found(commits, damaged);
    }

    Snapshot add(ObjectId tree, Instant time, String reason, boolean release, boolean whole) throws IOException {
        ObjectId id = commit(tree, time, reason, "");
        return point(new Snapshot(id.name(), tree.name(), time, reason, release, whole), id);
    }

    /** Gives a partial snapshot more files. */
    Snapshot extend(Snapshot partial, ObjectId tree, boolean whole) throws IOException {
        Snapshot next = point(
                new Snapshot(partial.name(), tree.name(), partial.time(), partial.reason(), partial.release(), whole),
                commit(tree, partial.time(), partial.reason(), "First-commit: " + partial.name() + "\n"));
        if (whole) {
            delete(partial);
        }
        return next;
    }

    void delete(Snapshot snapshot) throws IOException {
        disk.delete(fileOf(snapshot));
    }

    /** An empty name takes the old one away. */
    void rename(Snapshot snapshot, String name) throws IOException {
        Files.createDirectories(repository.resolve("names"));
        disk.replace(nameFile(snapshot.time()), Bytes.utf8(name + "\n"));
    }

    private Path nameFile(Instant time) {
        return repository.resolve("names/" + time.toEpochMilli());
    }

    /** Gives each snapshot a ref file that names its commit, where that is damaged or {@code git gc} has packed it. */
    void mend(Found found) throws IOException {
        for (Map.Entry<Snapshot, ObjectId> entry : found.commits.entrySet()) {
            if (!SnapshotFolder.text(fileOf(entry.getKey()))
                    .strip()
                    .equals(entry.getValue().name())) {
                point(entry.getKey(), entry.getValue());
            }
        }
        if (Files.exists(repository.resolve("packed-refs"))) {
            disk.delete(repository.resolve("packed-refs"));
        }
    }

    private Map<String, String> targets() throws IOException {
        Map<String, String> targets = new TreeMap<>(Comparator.comparing((String name) -> name.contains("partial"))
                .thenComparing(Comparator.naturalOrder()));
        SnapshotFolder.text(repository.resolve("packed-refs"))
                .lines()
                .forEach(line ->
                        targets.put(StringUtils.substringAfter(line, ' '), StringUtils.substringBefore(line, ' ')));
        for (String folder : FOLDERS) {
            for (Path file : Listing.children(repository.resolve(folder))) {
                targets.put(
                        folder + "/" + file.getFileName(),
                        SnapshotFolder.text(file).strip());
            }
        }
        return targets;
    }

    /** A commit carries its time, so it is found again where only the ref is damaged. */
    private Optional<Map.Entry<Snapshot, ObjectId>> resolve(String target, Instant time, boolean release, boolean whole)
            throws IOException {
        Map<ObjectId, GitObject> candidates = new HashMap<>();
        if (ObjectId.isId(target)) {
            objects.find(ObjectId.fromString(target)).ifPresent(it -> candidates.put(ObjectId.fromString(target), it));
        } else {
            candidates.putAll(objects.looseCommits());
        }
        List<Map.Entry<Snapshot, ObjectId>> found = new ArrayList<>();
        String given = SnapshotFolder.text(nameFile(time)).strip();
        candidates.forEach((id, object) -> {
            Matcher commit = COMMIT.matcher(new String(object.bytes(), StandardCharsets.UTF_8));
            if (commit.matches() && commit.group(3).equals(time.toString())) {
                String name = Objects.requireNonNullElse(commit.group(4), id.name());
                found.add(Map.entry(
                        new Snapshot(name, commit.group(1), time, commit.group(2), release, whole, given), id));
            }
        });
        return fullest(found);
    }

    /** A snapshot that was once partial has several commits, of which the last holds the most. */
    private Optional<Map.Entry<Snapshot, ObjectId>> fullest(List<Map.Entry<Snapshot, ObjectId>> versions) {
        return versions.stream()
                .max(Comparator.comparingInt(version -> Uncheck.get(() -> GitTrees.read(
                                objects, ObjectId.fromString(version.getKey().tree()))
                        .files()
                        .size())));
    }

    private ObjectId commit(ObjectId tree, Instant time, String reason, String trailer) throws IOException {
        PersonIdent author = new PersonIdent("Turnstone", "", time, ZoneOffset.UTC);
        CommitBuilder commit = new CommitBuilder();
        commit.setTreeId(tree);
        commit.setAuthor(author);
        commit.setCommitter(author);
        // A commit's own time has only seconds, which would give two quick snapshots of one state the same id.
        commit.setMessage(reason + "\n\n" + time + "\n" + trailer);
        return objects.put(new GitObject(Constants.OBJ_COMMIT, Bytes.wrap(commit.build())), Progress.NONE);
    }

    private Snapshot point(Snapshot snapshot, ObjectId commit) throws IOException {
        Files.createDirectories(Objects.requireNonNull(fileOf(snapshot).getParent()));
        disk.replace(fileOf(snapshot), Bytes.utf8(commit.name() + "\n"));
        return snapshot;
    }

    private Path fileOf(Snapshot snapshot) {
        return repository.resolve("refs/" + (snapshot.whole() ? "" : "partial/")
                + (snapshot.release() ? "releases/" : "snapshots/")
                + snapshot.time().toEpochMilli());
    }
}
