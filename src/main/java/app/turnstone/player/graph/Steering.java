package app.turnstone.player.graph;

import app.turnstone.level.value.Vec3;
import app.turnstone.player.Orders;
import app.turnstone.player.Physics;
import app.turnstone.player.Stance;
import app.turnstone.player.Walker;
import org.joml.Vector3d;

/** Orders that bring a body to a place. */
final class Steering {
    private Steering() {}

    static double yaw(Vec3 from, Vec3 to) {
        return Math.toDegrees(Math.atan2(to.x() - from.x(), to.z() - from.z()));
    }

    static double distance(Vec3 from, Vec3 to) {
        return to.minus(from).withY(0).length();
    }

    /** As fast as it can without passing the place. In the air it brakes in time. A swimmer keeps to the surface. */
    static Orders towards(Walker body, Vec3 target, double yaw, Stance stance) {
        double speed = body.speed(body.support() == Walker.Support.WATER ? Stance.SWIM : stance);
        Vector3d wanted = target.minus(body.feet()).withY(0).toVector().div(Physics.TICK);
        if (body.support() == Walker.Support.AIR) {
            wanted.mul(Math.min(
                    1, Math.sqrt(Walker.AIR_STEERING * speed * Physics.TICK / Math.max(1e-9, wanted.length()))));
            wanted.sub(body.velocity().withY(0).toVector()).div(Walker.AIR_STEERING * Physics.TICK);
        }
        wanted.div(Math.max(speed, wanted.length()));
        return new Orders(wanted.x, wanted.z, 1, yaw, stance, false);
    }
}
