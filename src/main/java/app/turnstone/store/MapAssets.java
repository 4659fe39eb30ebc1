package app.turnstone.store;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Blob;
import app.turnstone.level.Level;
import java.util.Map;
import java.util.TreeMap;

/** Joins a level's own Bundles folder, saved or not, to the catalogue. */
public final class MapAssets {
    private MapAssets() {}

    /** Pass the previous result as {@code catalogue}, and only what has changed is read again. */
    public static Catalogue overlay(Catalogue catalogue, String mapName, Level level) {
        return catalogue.withMap(
                mapName, level.carriedUnder("Bundles/"), level.config().requiredWorkshopIds());
    }

    /** With the bundles of a map that is being merged in as well. */
    public static Catalogue ofBoth(Catalogue catalogue, String mapName, Level level, Level other) {
        Map<String, Blob> files = new TreeMap<>(other.carriedUnder("Bundles/"));
        files.putAll(level.carriedUnder("Bundles/"));
        return catalogue.withMap(mapName, files, level.config().requiredWorkshopIds());
    }
}
