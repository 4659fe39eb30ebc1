package app.turnstone.model.site;

import app.turnstone.assets.Asset;
import app.turnstone.assets.IdSpace;
import app.turnstone.model.StandIn;
import app.turnstone.things.AssetRef;
import app.turnstone.things.Thing;
import java.util.Set;
import org.apache.commons.lang3.Strings;

/** Tells buildings from the other large objects, by the folder that their makers put them in. */
public final class Buildings {
    private static final Set<String> OTHER = Set.of("Roads", "Scenery", "Vehicles");

    private Buildings() {}

    public static boolean isBuilding(Asset asset) {
        return asset.space() == IdSpace.OBJECT
                && StandIn.sizeClass(asset).equals("Large")
                && !OTHER.contains(asset.category());
    }

    /** Whether it is a building that people live or work in, and not a tank, a container, a mast or a wall. */
    public static boolean isHouse(Asset asset) {
        return isBuilding(asset)
                && !Set.of("Utilities", "Business").contains(asset.category())
                && !Strings.CI.containsAny(asset.internalName(), "fence", "crop");
    }

    public static boolean isHouse(Thing thing) {
        return thing.asset().map(AssetRef::asset).filter(Buildings::isHouse).isPresent();
    }
}
