package app.turnstone.store.snapshot;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.lib.TreeFormatter;
import org.eclipse.jgit.treewalk.TreeWalk;

/** Converts between Git's nested trees and a flat list of paths. */
final class GitTrees {
    private GitTrees() {}

    static SortedMap<String, ObjectId> read(Repository repository, Snapshot snapshot) throws IOException {
        SortedMap<String, ObjectId> files = new TreeMap<>();
        try (TreeWalk walk = new TreeWalk(repository)) {
            walk.addTree(repository
                    .parseCommit(ObjectId.fromString(snapshot.commit()))
                    .getTree());
            walk.setRecursive(true);
            while (walk.next()) {
                files.put(walk.getPathString(), walk.getObjectId(0));
            }
        }
        return files;
    }

    /** Not through an index, which refuses names that a map's folder may well hold. */
    static ObjectId write(ObjectInserter inserter, Map<String, ObjectId> files) throws IOException {
        // Git orders a folder as if its name ended in a slash, and compares the bytes of UTF-8.
        SortedMap<String, Map<String, ObjectId>> children =
                new TreeMap<>((a, b) -> Arrays.compareUnsigned(Constants.encode(a), Constants.encode(b)));
        files.forEach((path, id) -> {
            int end = path.contains("/") ? path.indexOf('/') + 1 : path.length();
            children.computeIfAbsent(path.substring(0, end), name -> new HashMap<>())
                    .put(path.substring(end), id);
        });
        TreeFormatter tree = new TreeFormatter();
        for (Map.Entry<String, Map<String, ObjectId>> child : children.entrySet()) {
            if (child.getKey().endsWith("/")) {
                tree.append(StringUtils.chop(child.getKey()), FileMode.TREE, write(inserter, child.getValue()));
            } else {
                tree.append(
                        child.getKey(), FileMode.REGULAR_FILE, child.getValue().get(""));
            }
        }
        return inserter.insert(tree);
    }
}
