package app.turnstone.edit.placing;

import app.turnstone.geometry.Box;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;
import java.util.Collection;

/** Moves things with regard to the ground under them. Where there is no tile, they keep their height. */
public final class Grounding {
    private Grounding() {}

    /** Stands it on the ground. */
    public static Thing dropped(Thing thing, Ground ground) {
        Vec3 at = thing.position();
        return ground.tileAt(at.x(), at.z()) == null ? thing : thing.movedTo(at.withY(ground.heightAt(at.x(), at.z())));
    }

    /** Gives it a pose, after which a road joint that follows the terrain goes back onto it, as in the game's editor. */
    public static Thing posed(Thing thing, Pose pose, Ground ground) {
        return thing.clingsToGround() ? dropped(thing.withPose(pose), ground) : thing.withPose(pose);
    }

    /** How much higher the ground is at one point than at another. */
    public static double rise(Ground ground, Vec3 from, Vec3 to) {
        return ground.tileAt(from.x(), from.z()) == null || ground.tileAt(to.x(), to.z()) == null
                ? 0
                : ground.heightAt(to.x(), to.z()) - ground.heightAt(from.x(), from.z());
    }

    /** The middle of the things' positions. */
    public static Vec3 pivot(Collection<Thing> things) {
        return Box.of(things.stream().map(Thing::position)).centre();
    }
}
