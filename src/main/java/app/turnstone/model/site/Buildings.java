package app.turnstone.model.site;

import app.turnstone.assets.Asset;
import app.turnstone.assets.IdSpace;
import app.turnstone.model.StandIn;
import java.util.Set;

/** Tells buildings from the other large objects, by the folder that their makers put them in. */
public final class Buildings {
    private static final Set<String> OTHER = Set.of("Roads", "Scenery", "Vehicles");

    private Buildings() {}

    public static boolean isBuilding(Asset asset) {
        return asset.space() == IdSpace.OBJECT
                && StandIn.sizeClass(asset).equals("Large")
                && !OTHER.contains(asset.category());
    }
}
