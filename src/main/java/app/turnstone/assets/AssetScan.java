package app.turnstone.assets;

import app.turnstone.assets.AssetReader.Found;
import app.turnstone.assets.FolderScan.Folder;
import app.turnstone.base.Progress;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What was found in each folder of some sources, which stand weakest first. */
record AssetScan(Map<AssetSource, Map<String, Folder>> sources) {
    static final AssetScan NONE = new AssetScan(Map.of());

    /** These sources as they are now. What has not changed since this scan stays the same objects. */
    AssetScan again(List<AssetSource> wanted, Progress progress) {
        Map<AssetSource, Map<String, Folder>> now = new LinkedHashMap<>();
        for (AssetSource source : wanted) {
            progress.report("Reading the assets of " + source.label(), now.size(), wanted.size());
            now.put(source, FolderScan.read(source, sources.getOrDefault(source, Map.of()), progress));
        }
        return new AssetScan(now);
    }

    boolean isOf(List<AssetSource> wanted) {
        return List.copyOf(sources.keySet()).equals(wanted);
    }

    Catalogue catalogue() {
        Map<AssetSource, Found> installed = new LinkedHashMap<>();
        sources.forEach((source, folders) -> installed.put(
                source, Found.join(folders.values().stream().map(Folder::found).toList())));
        return new Catalogue(installed, null, List.of());
    }
}
