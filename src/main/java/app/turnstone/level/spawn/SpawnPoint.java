package app.turnstone.level.spawn;

import app.turnstone.level.value.Regions;
import app.turnstone.level.value.Vec3;

/**
 * A point of any of the five kinds. Each kind stores only some of the fields; the others stay zero.
 *
 * @param table an index into the kind's tables; players have none
 * @param yawStep for vehicles and players: the yaw in steps of 2 degrees
 * @param alternate for players: arena rounds start here
 * @param region the region that an item or zombie point is filed under
 */
public record SpawnPoint(int table, Vec3 position, int yawStep, boolean alternate, int region) {
    public static SpawnPoint of(int table, Vec3 position) {
        return new SpawnPoint(table, position, 0, false, Regions.of(position));
    }

    public static SpawnPoint player(Vec3 position, double yaw, boolean alternate) {
        return new SpawnPoint(0, position, 0, alternate, Regions.of(position)).withYaw(yaw);
    }

    public int yaw() {
        return yawStep * 2;
    }

    /** Rounds to the nearest yaw that can be stored. */
    public SpawnPoint withYaw(double degrees) {
        return new SpawnPoint(table, position, Math.floorMod(Math.round(degrees / 2), 180), alternate, region);
    }

    /** Also files it under the region of the new position. */
    public SpawnPoint withPosition(Vec3 next) {
        return new SpawnPoint(table, next, yawStep, alternate, Regions.of(next));
    }

    public SpawnPoint withTable(int next) {
        return new SpawnPoint(next, position, yawStep, alternate, region);
    }
}
