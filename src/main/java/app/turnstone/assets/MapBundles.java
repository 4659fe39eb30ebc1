package app.turnstone.assets;

import app.turnstone.assets.AssetReader.Found;
import app.turnstone.base.Blob;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The assets of the open map, read from its files as they are in the editor, saved or not. */
record MapBundles(AssetSource source, Map<String, Folder> folders, Map<String, Blob> others) {
    static final String PREFIX = "Bundles/";

    record Folder(String path, int depth, Map<String, Blob> files, Found found) {}

    /** Parses only the folders whose files differ from those of {@code previous}. */
    static MapBundles read(AssetSource source, Map<String, ? extends Blob> files, @Nullable MapBundles previous) {
        Map<String, Map<String, Blob>> byFolder = new HashMap<>();
        Map<String, Blob> others = new HashMap<>();
        files.forEach((path, content) -> {
            if (path.startsWith(PREFIX) && (path.endsWith(".dat") || path.endsWith(".asset"))) {
                int name = path.lastIndexOf('/') + 1;
                byFolder.computeIfAbsent(path.substring(PREFIX.length(), name), folder -> new HashMap<>())
                        .put(path.substring(name), content);
            } else if (path.startsWith(PREFIX)) {
                others.put(path, content);
            }
        });
        Map<String, Folder> known = previous != null && previous.source.equals(source) ? previous.folders : Map.of();
        Map<String, Folder> folders = new HashMap<>();
        byFolder.forEach((path, content) -> {
            Folder old = known.get(path);
            folders.put(
                    path,
                    old != null && old.files.equals(content)
                            ? old
                            : new Folder(
                                    path,
                                    StringUtils.countMatches(path, '/'),
                                    content,
                                    AssetReader.read(
                                            source,
                                            path,
                                            content.keySet(),
                                            file -> Objects.requireNonNull(content.get(file))
                                                    .read(DatFile.MAX_BYTES))));
        });
        return new MapBundles(source, folders, others);
    }

    /** Breadth first, which is the order in which the game registers assets. */
    Found found() {
        return Found.join(folders.values().stream()
                .sorted(Comparator.comparingInt(Folder::depth).thenComparing(Folder::path))
                .map(Folder::found)
                .toList());
    }
}
