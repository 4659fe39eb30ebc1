package app.turnstone.store.git;

import app.turnstone.base.Bytes;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import org.eclipse.jgit.lib.*;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.treewalk.CanonicalTreeParser;

/** Converts between Git's nested trees and a flat list of paths. */
public final class GitTrees {
    /**
     * What could be read of a tree.
     *
     * @param lostFolders those whose list is damaged, each ending in a slash; the top one is the empty string
     */
    public record Contents(SortedMap<String, ObjectId> files, List<String> lostFolders) {}

    private GitTrees() {}

    public static Contents read(ObjectStore objects, ObjectId tree) throws IOException {
        return read(objects, tree, (path, id) -> true);
    }

    /** Looks only into the folders, the top one included, that {@code enter} accepts by their path and id. */
    public static Contents read(ObjectStore objects, ObjectId tree, BiPredicate<String, ObjectId> enter)
            throws IOException {
        Contents contents = new Contents(new TreeMap<>(), new ArrayList<>());
        Deque<Map.Entry<String, ObjectId>> folders = new ArrayDeque<>(List.of(Map.entry("", tree)));
        while (!folders.isEmpty()) {
            Map.Entry<String, ObjectId> folder = folders.pop();
            if (!enter.test(folder.getKey(), folder.getValue())) {
                continue;
            }
            Optional<GitObject> list = objects.find(folder.getValue());
            if (list.isEmpty()) {
                contents.lostFolders.add(folder.getKey());
                continue;
            }
            CanonicalTreeParser entries = new CanonicalTreeParser();
            for (entries.reset(list.get().bytes()); !entries.eof(); entries.next(1)) {
                String path = folder.getKey() + entries.getEntryPathString();
                if (FileMode.TREE.equals(entries.getEntryRawMode())) {
                    folders.push(Map.entry(path + "/", entries.getEntryObjectId()));
                } else {
                    contents.files.put(path, entries.getEntryObjectId());
                }
            }
        }
        return contents;
    }

    /** Stores the trees for these files, mending any that are damaged, and gives the top one. */
    public static ObjectId write(ObjectStore objects, Map<String, ObjectId> files) throws IOException {
        Map<ObjectId, GitObject> trees = new HashMap<>();
        ObjectId top = build(files, trees);
        objects.putAll(trees);
        return top;
    }

    /** Not through an index, which refuses names that a map's folder may well hold. */
    private static ObjectId build(Map<String, ObjectId> files, Map<ObjectId, GitObject> trees) throws IOException {
        Map<String, Map<String, ObjectId>> folders = new HashMap<>();
        // Git orders a folder as if its name ended in a slash, and compares the bytes of UTF-8.
        SortedMap<byte[], ObjectId> children = new TreeMap<>(Arrays::compareUnsigned);
        files.forEach((path, id) -> {
            int end = path.indexOf('/') + 1;
            if (end == 0) {
                children.put(Bytes.utf8(path).array(), id);
            } else {
                folders.computeIfAbsent(path.substring(0, end), name -> new HashMap<>())
                        .put(path.substring(end), id);
            }
        });
        for (Map.Entry<String, Map<String, ObjectId>> folder : folders.entrySet()) {
            children.put(Bytes.utf8(folder.getKey()).array(), build(folder.getValue(), trees));
        }
        TreeFormatter list = new TreeFormatter();
        children.forEach((name, id) -> {
            boolean folder = name[name.length - 1] == '/';
            list.append(name, 0, name.length - (folder ? 1 : 0), folder ? FileMode.TREE : FileMode.REGULAR_FILE, id);
        });
        GitObject tree = new GitObject(Constants.OBJ_TREE, Bytes.wrap(list.toByteArray()));
        ObjectId id = tree.id();
        trees.put(id, tree);
        return id;
    }
}
