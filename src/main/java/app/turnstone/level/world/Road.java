package app.turnstone.level.world;

import app.turnstone.base.Guid;
import app.turnstone.level.value.Limit;
import app.turnstone.level.value.Vec3;
import java.util.ArrayList;
import java.util.List;

/**
 * A chain of Bézier segments.
 *
 * @param material an index into the road materials
 * @param asset a road asset, which replaces the material where it resolves
 */
public record Road(int material, boolean loop, Guid asset, List<Joint> joints) {
    /**
     * A point that the road passes through.
     *
     * @param back the handle on the previous joint's side, relative to the position
     * @param forward the handle on the next joint's side
     * @param mode how one handle follows the other: {@link #MIRROR}, {@link #ALIGNED} or {@link #FREE}
     * @param ignoreTerrain the segment that starts here keeps its own height
     */
    public record Joint(Vec3 position, Vec3 back, Vec3 forward, int mode, float offset, boolean ignoreTerrain) {
        public static final int MIRROR = 0;
        public static final int ALIGNED = 1;
        public static final int FREE = 2;

        public Joint withPosition(Vec3 next) {
            return new Joint(next, back, forward, mode, offset, ignoreTerrain);
        }

        public Joint withHandles(Vec3 nextBack, Vec3 nextForward) {
            return new Joint(position, nextBack, nextForward, mode, offset, ignoreTerrain);
        }

        public Joint withOptions(int nextMode, float nextOffset, boolean nextIgnoreTerrain) {
            return new Joint(position, back, forward, nextMode, nextOffset, nextIgnoreTerrain);
        }

        /** Where two handles point against each other the game draws a straight line, even if that is no Bézier's path. */
        public boolean runsStraightTo(Joint next) {
            return forward.toVector().normalize().dot(next.back.toVector().normalize()) < -0.999;
        }
    }

    public Road {
        Limit.require(joints.size(), Limit.SHORT, "joints in one road");
        joints = List.copyOf(joints);
    }

    public Road withJoints(List<Joint> next) {
        return new Road(material, loop, asset, next);
    }

    /** Joints with the handles that the game gives to files which store none: 2.5 m long, pointing at the neighbours. */
    public static List<Joint> jointsThrough(List<Vec3> points) {
        List<Joint> joints = new ArrayList<>();
        for (int i = 0; i < points.size(); i++) {
            Vec3 at = points.get(i);
            Vec3 back = i > 0 ? handle(at, points.get(i - 1)) : Vec3.ZERO;
            Vec3 forward = i + 1 < points.size() ? handle(at, points.get(i + 1)) : back.times(-1);
            joints.add(new Joint(at, i > 0 ? back : forward.times(-1), forward, Joint.FREE, 0, false));
        }
        return joints;
    }

    private static Vec3 handle(Vec3 from, Vec3 towards) {
        Vec3 line = towards.minus(from);
        return line.length() == 0 ? Vec3.ZERO : line.times(2.5 / line.length());
    }
}
