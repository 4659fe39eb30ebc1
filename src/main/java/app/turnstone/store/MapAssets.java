package app.turnstone.store;

import app.turnstone.assets.Catalogue;
import app.turnstone.level.Level;

/** Joins a level's own Bundles folder, saved or not, to the catalogue. */
public final class MapAssets {
    private MapAssets() {}

    /** Pass the previous result as {@code catalogue}, and only what has changed is read again. */
    public static Catalogue overlay(Catalogue catalogue, String mapName, Level level) {
        return catalogue.withMap(
                mapName, level.carriedUnder("Bundles/"), level.config().requiredWorkshopIds());
    }
}
