package app.turnstone.edit.placing;

import app.turnstone.base.Guid;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Occupancy;
import app.turnstone.model.site.Site;
import java.util.Map;
import java.util.Set;

/**
 * Where scattered things may go, besides the slope and the water.
 *
 * @param materials the ground's strongest paint must be one of these; any will do if there are none
 * @param clearance how far they keep from roads and buildings, in metres
 */
public record Habitat(
        Set<Guid> materials, double lowest, double highest, boolean offRoads, boolean offBuildings, double clearance) {

    /** For a point of the ground. The occupancy should leave out the things that are being scattered. */
    public boolean allows(Site site, Occupancy occupancy, Vec3 point) {
        return point.y() >= lowest
                && point.y() <= highest
                && (materials.isEmpty()
                        || site.ground().paintAt(point.x(), point.z()).entrySet().stream()
                                .max(Map.Entry.comparingByValue())
                                .filter(paint -> materials.contains(paint.getKey()))
                                .isPresent())
                && !(offRoads && occupancy.road(point.x(), point.z(), clearance).isPresent())
                && !(offBuildings && (occupancy.isBuiltOn(point, clearance) || occupancy.isBeforeDoor(point, 0)));
    }
}
