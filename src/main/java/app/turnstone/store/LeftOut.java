package app.turnstone.store;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.MapFiles;
import app.turnstone.store.disk.FileBlockers;
import app.turnstone.store.disk.FileNames;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.Strings;

/**
 * The files in a map's folder that stay on this computer when it is released, play-tested or shared.
 *
 * @param reasons why, by path
 */
public record LeftOut(SortedMap<String, String> reasons) {
    public static final String HOW_TO_ADD =
            "To add one, use Tools > Files that go out, or \"turnstone files MAP --add NAME\"";

    private static final String NOT_LISTED = "It is no part of a map";
    private static final String LINKED = "It is reached through a link";
    private static final Bytes UNITY_BUNDLE = Bytes.utf8("UnityFS\0");
    private static final int MOST_NAMED = 12;

    /** For the map with its edits. Adding a linked folder by name lets through what would go out if it were no link. */
    public static LeftOut of(StoredMap map, Level level) {
        Set<String> added = MapFiles.added(level);
        Map<String, Boolean> barredFolders = new HashMap<>();
        SortedMap<String, String> reasons = new TreeMap<>();
        Stream.concat(
                        map.files().keySet().stream(),
                        level.parts().map(part -> part.file().path()))
                .distinct()
                .filter(path -> !added.contains(path))
                .forEach(path -> {
                    if (!MapFiles.isListed(path) && !isMasterBundle(level, path)) {
                        reasons.put(path, NOT_LISTED);
                    } else if (isLink(map, path) || isInLinkedFolder(map, path, added, barredFolders)) {
                        reasons.put(path, LINKED);
                    }
                });
        return new LeftOut(reasons);
    }

    /** Refuses a map that would not load as it is without them. {@code verb} is such as "released". */
    public LeftOut requireLevelFiles(String mapName, String verb) {
        for (String path : reasons.keySet()) {
            if (isLevelFile(path)) {
                throw new Refusal(mapName + " cannot be " + verb + ", because of " + path + ". " + reasons.get(path)
                        + ". Put a copy in the link's place, or add it with \"turnstone files MAP --add NAME\"");
            }
        }
        return this;
    }

    /** Whether the ground or what stands on it is in this file. */
    public static boolean isLevelFile(String path) {
        return (LevelFile.of(path).kind() != LevelFile.Kind.CARRIED && !LevelFile.isEditorState(path))
                || path.equals(LevelFile.FOLIAGE.path());
    }

    /** Only those whose path starts so. */
    public LeftOut under(String prefix) {
        return new LeftOut(reasons.subMap(prefix, prefix + Character.MAX_VALUE));
    }

    public Level removeFrom(Level level) {
        return reasons.keySet().stream().reduce(level, (rest, path) -> rest.without(LevelFile.of(path)), (a, b) -> b);
    }

    /** A sentence for each reason. */
    public List<String> notices() {
        Map<String, List<String>> byReason = reasons.keySet().stream()
                .collect(Collectors.groupingBy(path -> reasons.get(path), TreeMap::new, Collectors.toList()));
        return byReason.entrySet().stream()
                .map(group -> "Left out, "
                        + (group.getKey().equals(LINKED)
                                ? "since links lead out of the map: "
                                : "as no part of a map: ")
                        + Words.some(group.getValue(), MOST_NAMED) + ". " + HOW_TO_ADD)
                .toList();
    }

    /** MasterBundle.dat can give the bundle beside it any name. Also for the bundle's hash file. */
    private static boolean isMasterBundle(Level level, String path) {
        LevelFile<Blob> bundle = LevelFile.carried(Strings.CS.removeEnd(path, ".hash"));
        if (!path.startsWith("Bundles/")
                || !level.has(bundle)
                || !level.has(LevelFile.carried(FilenameUtils.getPath(path) + "MasterBundle.dat"))) {
            return false;
        }
        try (InputStream in = level.get(bundle).open()) {
            return Bytes.wrap(in.readNBytes(UNITY_BUNDLE.length())).equals(UNITY_BUNDLE);
        } catch (IOException unreadable) {
            return false;
        }
    }

    private static boolean isInLinkedFolder(StoredMap map, String path, Set<String> added, Map<String, Boolean> known) {
        for (int end = path.indexOf('/'); end >= 0; end = path.indexOf('/', end + 1)) {
            if (known.computeIfAbsent(
                    path.substring(0, end), folder -> !added.contains(folder) && isLink(map, folder))) {
                return true;
            }
        }
        return false;
    }

    /** Whether a file or folder of the map is itself a link. */
    public static boolean isLink(StoredMap map, String path) {
        return Strings.CS.startsWith(map.files().ceilingKey(path), path)
                && Uncheck.get(() -> FileBlockers.isLink(FileNames.resolve(map.folder(), path)));
    }
}
