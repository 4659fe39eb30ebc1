package app.turnstone.edit.placing;

import app.turnstone.geometry.Ray;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.Volume;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;
import org.joml.Vector3d;

/** The height of the top of a water volume, which the file stores only as a middle and a size. */
public final class WaterSurface {
    private static final double SHALLOWEST = 0.5;

    private WaterSurface() {}

    public static boolean isWater(Thing thing) {
        return thing.item().filter(item -> item.type() == ItemType.WATER).isPresent();
    }

    public static double of(Thing water) {
        return water.position().y()
                + water.item().orElseThrow().volume().halfBounds().y();
    }

    /** The bottom stays where it can. A sphere, a tilted box, or one that would run dry moves as a whole. */
    public static Thing at(Thing water, double height) {
        Volume volume = water.item().orElseThrow().volume();
        double rise = height - of(water);
        double depth = 2 * volume.halfBounds().y() + rise;
        boolean stretches = volume.form() == Volume.Form.BOX
                && volume.rotation().transform(new Vector3d(Ray.UP)).y > 1 - 1e-9
                && depth >= SHALLOWEST;
        Pose pose = water.pose();
        return water.withPose(
                stretches
                        ? pose.withScale(pose.scale().withY(depth)).moved(Vec3.of(0, rise / 2, 0))
                        : pose.moved(Vec3.of(0, rise, 0)));
    }
}
