package app.turnstone.example;

import app.turnstone.assets.Asset;
import app.turnstone.geometry.Box;
import java.util.Optional;

/**
 * A building with what stood in and around it. Its space has the building's position at the origin, the ground at height 0, and the street to the south.
 *
 * @param walls the box of the building itself
 * @param bounds that of the building and its yard
 * @param isBuilding false for a silo, a water tower and their like
 * @param fence what the fences near it were made of
 * @param paved whether it stood on tarmac
 */
public record Lot(
        Placement building,
        LotUse use,
        Box walls,
        Box bounds,
        Arrangement interior,
        Arrangement yard,
        boolean isBuilding,
        Optional<Asset> fence,
        boolean paved) {}
