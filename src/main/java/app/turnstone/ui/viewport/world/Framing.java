package app.turnstone.ui.viewport.world;

import app.turnstone.geometry.Box;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import org.joml.Vector3d;

/** Where the camera has to be to show something. */
final class Framing {
    private Framing() {}

    /** Puts it where it sees all of a box, from the south and well above the ground. */
    static void overview(WorldCamera eye, Box box, Ground ground) {
        double span = Math.max(box.maxX() - box.minX(), box.maxZ() - box.minZ());
        eye.look(15, 19);
        eye.position.set(box.centre().toVector().sub(eye.toWorld(0, 0, 0.68 * span)));
        eye.position.y = Math.max(eye.position.y, ground.heightAt(eye.position.x, eye.position.z) + 0.15 * span);
    }

    /** Turns it, and gives the place from which it would then see all of a sphere. */
    static Vector3d turnTowards(WorldCamera eye, Vec3 centre, double radius, Ground ground) {
        eye.look(eye.yaw(), Math.max(25, eye.pitch()));
        Vector3d target = centre.toVector().sub(eye.toWorld(0, 0, Math.max(18, 2.8 * radius)));
        if (centre.y() + 2 > ground.heightAt(centre.x(), centre.z())
                && target.y < ground.heightAt(target.x, target.z) + 2) {
            target.y = ground.heightAt(target.x, target.z) + 8;
            eye.look(
                    eye.yaw(), Math.toDegrees(Math.asin((target.y - centre.y()) / target.distance(centre.toVector()))));
        }
        return target;
    }
}
