package app.turnstone.edit.placing;

import app.turnstone.base.Guid;
import app.turnstone.geometry.Box;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Site;
import app.turnstone.things.Thing;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Where scattered things may go, besides the slope and the water.
 *
 * @param materials the ground's strongest paint must be one of these; any will do if there are none
 * @param clearance how far they keep from roads and buildings, in metres
 */
public record Habitat(
        Set<Guid> materials, double lowest, double highest, boolean offRoads, boolean offBuildings, double clearance) {
    /** Smaller objects, such as stones and litter, are no obstacle. */
    private static final double OBSTACLE = 1.5;

    /** For a point of the ground. Things that are {@code scattered} themselves are not taken for buildings. */
    public boolean allows(Site site, Vec3 point, Predicate<Thing> scattered) {
        return point.y() >= lowest
                && point.y() <= highest
                && (materials.isEmpty()
                        || site.ground().paintAt(point.x(), point.z()).entrySet().stream()
                                .max(Map.Entry.comparingByValue())
                                .filter(paint -> materials.contains(paint.getKey()))
                                .isPresent())
                && !(offRoads && site.isOnRoad(point, clearance, Double.POSITIVE_INFINITY))
                && !(offBuildings
                        && site.within(Box.around(point, Vec3.all(clearance + 1))).stream()
                                .anyMatch(body -> body.isSolid()
                                        && body.radius() > OBSTACLE
                                        && !scattered.test(body.thing())
                                        && body.placed().distanceTo(point.withY(point.y() + 0.2)) <= clearance + 0.2));
    }
}
