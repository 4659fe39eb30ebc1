package app.turnstone.store.snapshot;

import app.turnstone.store.git.GitTrees;
import app.turnstone.store.git.ObjectStore;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.function.Uncheck;
import org.eclipse.jgit.lib.ObjectId;

/** Tells which snapshots are the last to hold a file. It remembers its answers. Usable from any thread. */
final class DeletedFiles {
    private record Step(String olderTree, String newerTree) {}

    private final Map<Step, Boolean> answers = new ConcurrentHashMap<>();

    /** Whether the older one holds a file that the newer one lacks. */
    boolean between(Snapshot older, Snapshot newer, ObjectStore objects) {
        return answers.computeIfAbsent(
                new Step(older.tree(), newer.tree()), step -> Uncheck.get(() -> losesFile(step, objects)));
    }

    /** Goes down a level of folders at a time, and only into those that differ. */
    private static boolean losesFile(Step step, ObjectStore objects) throws IOException {
        Deque<Step> folders = new ArrayDeque<>(List.of(step));
        while (!folders.isEmpty()) {
            Step next = folders.pop();
            Map<String, ObjectId> newer = children(next.newerTree, objects);
            for (Map.Entry<String, ObjectId> child :
                    children(next.olderTree, objects).entrySet()) {
                ObjectId now = newer.get(child.getKey());
                if (now == null) {
                    return true;
                } else if (child.getKey().endsWith("/") && !now.equals(child.getValue())) {
                    folders.push(new Step(child.getValue().name(), now.name()));
                }
            }
        }
        return false;
    }

    /** A folder's name ends in a slash. */
    private static Map<String, ObjectId> children(String tree, ObjectStore objects) throws IOException {
        Map<String, ObjectId> children = new HashMap<>();
        children.putAll(GitTrees.read(objects, ObjectId.fromString(tree), (path, id) -> {
                    if (!path.isEmpty()) {
                        children.put(path, id);
                    }
                    return path.isEmpty();
                })
                .files());
        return children;
    }
}
