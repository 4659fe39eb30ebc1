package app.turnstone.edit.placing;

import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Road;
import app.turnstone.level.world.RoadMaterials;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.pcollections.PVector;
import org.pcollections.TreePVector;

/** Edits of whole roads. Joints and tangents are things; see {@link Things}. */
public final class RoadEdits {
    /** A tangent's share of the distance to the neighbours, which makes a smooth curve through the points. */
    private static final double SMOOTHING = 1 / 6.0;

    private RoadEdits() {}

    /** A smooth road through these points, under the row id {@code nextId()} of the level's roads. */
    public static Level draw(Level level, List<Vec3> points, int material, Guid asset) {
        return level.update(
                LevelFile.ROADS, roads -> roads.withRows(roads.rows().plus(through(points, material, asset))));
    }

    public static Road through(List<Vec3> points, int material, Guid asset) {
        if (points.size() < 2) {
            throw new Refusal("A road needs at least two joints");
        }
        List<Road.Joint> joints = IntStream.range(0, points.size())
                .mapToObj(i -> {
                    boolean end = i == 0 || i == points.size() - 1;
                    Vec3 span = points.get(Math.min(points.size() - 1, i + 1)).minus(points.get(Math.max(0, i - 1)));
                    Vec3 forward = span.times(end ? 2 * SMOOTHING : SMOOTHING);
                    return new Road.Joint(points.get(i), forward.times(-1), forward, Road.Joint.MIRROR, 0, false);
                })
                .toList();
        return new Road(material, false, asset, joints);
    }

    /** Adds a joint at one end of a road, which becomes joint 0 or the last. */
    public static Level extend(Level level, int row, boolean atStart, Vec3 point) {
        return change(level, row, joints -> {
            Road.Joint end = joints.get(atStart ? 0 : joints.size() - 1);
            Vec3 forward = point.minus(end.position()).times(atStart ? -2 * SMOOTHING : 2 * SMOOTHING);
            return joints.plus(
                    atStart ? 0 : joints.size(),
                    new Road.Joint(
                            point, forward.times(-1), forward, Road.Joint.MIRROR, end.offset(), end.ignoreTerrain()));
        });
    }

    /** Cuts the segment that starts at a joint in two, {@code t} of the way along, without changing its shape. */
    public static Level insert(Level level, int row, int segment, double t) {
        return change(level, row, joints -> {
            int following = (segment + 1) % joints.size();
            Road.Joint a = joints.get(segment);
            Road.Joint b = joints.get(following);
            boolean straight = a.runsStraightTo(b);
            Vec3 p1 = straight
                    ? mix(a.position(), b.position(), 1 / 3.0)
                    : a.position().plus(a.forward());
            Vec3 p2 = straight
                    ? mix(a.position(), b.position(), 2 / 3.0)
                    : b.position().plus(b.back());
            Vec3 middle = mix(p1, p2, t);
            Vec3 before = mix(mix(a.position(), p1, t), middle, t);
            Vec3 after = mix(middle, mix(p2, b.position(), t), t);
            Vec3 at = mix(before, after, t);
            Road.Joint added = new Road.Joint(
                    at,
                    before.minus(at),
                    after.minus(at),
                    Road.Joint.ALIGNED,
                    (float) (a.offset() + t * (b.offset() - a.offset())),
                    a.ignoreTerrain());
            Vec3 out = p1.minus(a.position()).times(t);
            Vec3 into = p2.minus(b.position()).times(1 - t);
            return joints.with(segment, unmirrored(a, straight).withHandles(a.back(), out))
                    .with(following, unmirrored(b, straight).withHandles(into, b.forward()))
                    .plus(segment + 1, added);
        });
    }

    /** The cut shortens one tangent only, and on a straight segment may turn it. */
    private static Road.Joint unmirrored(Road.Joint joint, boolean turned) {
        return joint.withOptions(
                turned ? Road.Joint.FREE : Math.max(Road.Joint.ALIGNED, joint.mode()),
                joint.offset(),
                joint.ignoreTerrain());
    }

    private static Vec3 mix(Vec3 a, Vec3 b, double t) {
        return Vec3.of(a.toVector().lerp(b.toVector(), t));
    }

    private static Level change(Level level, int row, UnaryOperator<PVector<Road.Joint>> change) {
        return level.update(LevelFile.ROADS, roads -> {
            Road road = roads.rows().get(row);
            return roads.withRows(
                    roads.rows().with(row, road.withJoints(change.apply(TreePVector.from(road.joints())))));
        });
    }

    /** Sets the cross-section of one material, for all its roads. */
    public static Level withMaterial(Level level, int index, RoadMaterials.Entry entry) {
        return level.update(
                LevelFile.ROAD_MATERIALS,
                file -> new RoadMaterials(
                        file.version(),
                        IntStream.range(0, Math.max(index + 1, file.entries().size()))
                                .mapToObj(i -> i == index ? entry : file.get(i))
                                .toList()));
    }
}
