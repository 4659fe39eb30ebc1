package app.turnstone.generate.roads;

import app.turnstone.level.value.Vec3;

/**
 * Where a road begins or ends.
 *
 * @param outward the level direction in which the road leaves it, as from the end of a street; zero for any
 */
public record RoadEnd(Vec3 at, Vec3 outward) {
    public static RoadEnd of(Vec3 at) {
        return new RoadEnd(at, Vec3.ZERO);
    }

    boolean isDirected() {
        return outward.length() > 0;
    }
}
