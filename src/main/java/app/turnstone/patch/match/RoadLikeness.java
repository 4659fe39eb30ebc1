package app.turnstone.patch.match;

import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Road;
import java.util.List;
import java.util.stream.IntStream;

/** Roads have no id. One is known by where its joints stand, since their x and z never drift. */
public record RoadLikeness() implements Likeness<Road> {
    /** Where a joint stands, seen from above. */
    public static Vec3 foot(Road.Joint joint) {
        return joint.position().withY(0);
    }

    /** The game puts a joint back on the ground whenever it saves, unless the joint ignores the terrain. */
    public static boolean sameJoint(Road.Joint a, Road.Joint b) {
        return a.ignoreTerrain() == b.ignoreTerrain()
                && a.mode() == b.mode()
                && a.offset() == b.offset()
                && (a.ignoreTerrain()
                        ? SaveNoise.samePlace(a.position(), b.position())
                        : SaveNoise.samePlace(foot(a), foot(b)))
                && SaveNoise.samePlace(a.back(), b.back())
                && SaveNoise.samePlace(a.forward(), b.forward());
    }

    public static boolean sameJoints(List<Road.Joint> a, List<Road.Joint> b) {
        return a.size() == b.size() && IntStream.range(0, a.size()).allMatch(i -> sameJoint(a.get(i), b.get(i)));
    }

    @Override
    public Vec3 position(Road road) {
        return road.joints().isEmpty() ? Vec3.ZERO : foot(road.joints().get(0));
    }

    /** Two roads often start at one junction, so a shared first joint is only a clue. */
    @Override
    public boolean sameSort(Road a, Road b) {
        return a.joints().stream()
                .map(RoadLikeness::foot)
                .toList()
                .equals(b.joints().stream().map(RoadLikeness::foot).toList());
    }

    @Override
    public boolean unchanged(Road a, Road b) {
        return a.material() == b.material()
                && a.loop() == b.loop()
                && a.asset().equals(b.asset())
                && sameJoints(a.joints(), b.joints());
    }

    @Override
    public List<?> clues(Road road) {
        return road.joints().stream().map(RoadLikeness::foot).toList();
    }
}
