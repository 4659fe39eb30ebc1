package app.turnstone.arena;

import app.turnstone.level.value.Vec3;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** A circle on the map. The game lets a radius go negative. */
public record Circle(double x, double z, double radius) {
    public double distanceTo(double pointX, double pointZ) {
        return Vector2d.distance(x, z, pointX, pointZ);
    }

    /** Whether a player here takes damage. Once the radius is under 1, everyone does. */
    public boolean excludes(double pointX, double pointZ) {
        return radius < 1 || distanceTo(pointX, pointZ) > radius;
    }

    /** Whether a round that starts with this circle may place a player here. */
    public boolean admitsSpawn(Vec3 spawn) {
        return distanceTo(spawn.x(), spawn.z()) <= Math.abs(radius - 32);
    }

    /** Whether a round with this first target may drop here. The game measures from y = 0, so height counts against it. */
    public boolean admitsAirdrop(Vec3 marker) {
        return Vector3d.distance(x, 0, z, marker.x(), marker.y(), marker.z()) < Math.abs(radius);
    }
}
