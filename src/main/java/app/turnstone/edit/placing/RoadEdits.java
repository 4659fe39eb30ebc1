package app.turnstone.edit.placing;

import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Road;
import app.turnstone.level.world.RoadMaterials;
import app.turnstone.things.indexed.RoadLists;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcollections.PVector;
import org.pcollections.TreePVector;

/** Edits of whole roads. Joints and tangents are things; see {@link Things}. */
public final class RoadEdits {
    /** A tangent's share of the distance to the neighbours, which makes a smooth curve through the points. */
    private static final double SMOOTHING = 1 / 6.0;

    /** Two ends that are nearer than this, in metres, become one joint when they are joined. */
    private static final double SAME_JOINT = 2;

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

    /** Cuts a road at a joint, which both parts keep. The second part becomes the last road; a loop is only opened. */
    public static Level split(Level level, int row, int joint) {
        Rows<Road> rows = level.get(LevelFile.ROADS).rows();
        Road road = rows.get(row);
        List<Road.Joint> head = road.joints().subList(0, joint + 1);
        List<Road.Joint> tail = road.joints().subList(joint, road.joints().size());
        if (!road.loop() && (head.size() < 2 || tail.size() < 2)) {
            throw new Refusal("That joint is an end of its road already. Select one in between");
        }
        Rows<Road> next = road.loop()
                ? rows.with(
                        row,
                        new Road(
                                road.material(),
                                false,
                                road.asset(),
                                TreePVector.from(tail).plusAll(head)))
                : rows.with(row, road.withJoints(head)).plus(road.withJoints(tail));
        return level.update(LevelFile.ROADS, roads -> roads.withRows(next));
    }

    /** Makes one road of two, by their nearest ends, in the first one's material. One road is closed into a loop. */
    public static Level join(Level level, int row, int other) {
        Rows<Road> rows = level.get(LevelFile.ROADS).rows();
        Road road = rows.get(row);
        if (road.loop()
                || rows.get(other).loop()
                || (row == other && road.joints().size() < 3)) {
            throw new Refusal(
                    row == other && !road.loop() ? "A loop needs at least three joints" : "A loop has no ends to join");
        }
        List<Road.Joint> joints = road.joints();
        if (row == other) {
            List<Road.Joint> closed = gap(joints, joints) < SAME_JOINT ? joints.subList(0, joints.size() - 1) : joints;
            return level.update(
                    LevelFile.ROADS,
                    roads -> roads.withRows(rows.with(row, new Road(road.material(), true, road.asset(), closed))));
        }
        // The first road keeps its direction, since its trains are placed by the share of its length.
        List<Road.Joint> second = rows.get(other).joints();
        List<List<Road.Joint>> best = Stream.of(second, reversed(second))
                .flatMap(way -> Stream.of(List.of(joints, way), List.of(way, joints)))
                .min(Comparator.comparingDouble(pair -> gap(pair.get(0), pair.get(1))))
                .orElseThrow();
        PVector<Road.Joint> joined = TreePVector.from(best.get(0));
        List<Road.Joint> rest = best.get(1);
        if (gap(joined, rest) < SAME_JOINT) {
            Road.Joint end = joined.get(joined.size() - 1);
            Road.Joint shared = end.forward().equals(rest.get(0).forward())
                    ? end
                    : unmirrored(end, true).withHandles(end.back(), rest.get(0).forward());
            joined = joined.with(joined.size() - 1, shared);
            rest = rest.subList(1, rest.size());
        }
        Road whole = road.withJoints(joined.plusAll(rest));
        return RoadLists.remove(
                level.update(LevelFile.ROADS, roads -> roads.withRows(rows.with(row, whole))), Set.of(other));
    }

    /** From the last joint of one list to the first of another. */
    private static double gap(List<Road.Joint> from, List<Road.Joint> to) {
        return from.get(from.size() - 1).position().minus(to.get(0).position()).length();
    }

    private static List<Road.Joint> reversed(List<Road.Joint> joints) {
        return IntStream.range(0, joints.size())
                .mapToObj(i -> joints.get(joints.size() - 1 - i))
                .map(joint -> joint.withHandles(joint.forward(), joint.back()))
                .toList();
    }

    /** Sets the tangents of some joints so that the road runs through them without a kink. The joints stay. */
    public static Level smooth(Level level, int row, Set<Integer> chosen) {
        boolean loop = level.get(LevelFile.ROADS).rows().get(row).loop();
        return change(level, row, joints -> {
            int count = joints.size();
            IntFunction<Vec3> place =
                    i -> joints.get(loop ? Math.floorMod(i, count) : Math.max(0, Math.min(count - 1, i)))
                            .position();
            PVector<Road.Joint> smoothed = joints;
            for (int i : chosen) {
                Road.Joint joint = joints.get(i);
                Vec3 before = joint.position().minus(place.apply(i - 1));
                Vec3 after = place.apply(i + 1).minus(joint.position());
                Vec3 span = before.plus(after);
                Vec3 way = span.times(1 / Math.max(1e-6, span.length()) / 3);
                smoothed = smoothed.with(
                        i,
                        joint.withOptions(Road.Joint.ALIGNED, joint.offset(), joint.ignoreTerrain())
                                .withHandles(
                                        way.times(-(before.length() > 0 ? before : after).length()),
                                        way.times((after.length() > 0 ? after : before).length())));
            }
            return smoothed;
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
