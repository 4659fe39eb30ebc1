package app.turnstone.player;

import app.turnstone.level.hierarchy.Volume;
import app.turnstone.level.value.Vec3;
import java.util.List;
import org.joml.Vector3d;

/** An entrance, with every exit that has its id. */
public record Teleporter(Volume entrance, List<Volume> exits) {
    /** Keeps the place within the volume, scaled to the exit's size. */
    Vec3 carry(Vec3 feet, Volume exit) {
        Vector3d local = entrance.rotation()
                .transformInverse(feet.minus(entrance.position()).toVector())
                .div(entrance.scale().toVector());
        return Vec3.of(exit.toWorld(local.x, local.y, local.z));
    }
}
