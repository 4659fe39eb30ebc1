package app.turnstone.patch.merge;

import app.turnstone.base.Lazy;
import app.turnstone.base.Words;
import app.turnstone.config.Train;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Limit;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Road;
import app.turnstone.level.world.Roads;
import app.turnstone.patch.match.Aspect;
import app.turnstone.patch.match.RoadLikeness;
import app.turnstone.patch.match.RowFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Merges roads joint by joint, and keeps each train of Config.json on its own road. */
final class RoadMerge extends RowMerge.Plain<Roads, Road> {
    /** The index of a road that the result lacks. No level can have that many. */
    private static final int GONE = Limit.SHORT;

    private final Merging merging;

    private RoadMerge(Merging merging) {
        super(
                merging.levels,
                RowFile.ROADS,
                road -> "Road of " + Words.count(road.joints().size(), "joint"));
        this.merging = merging;
    }

    static void withConfig(Merging merging) {
        ThreeVersions<Rows<Road>> rows = merging.levels.map(RowFile.ROADS::rowsOf);
        RowMerge<Road> merge = new RowMerge<>(merging, LevelFile.ROADS, rows, new RoadMerge(merging));
        merging.store(
                LevelFile.ROADS,
                merging.values(LevelFile.ROADS).get(merge.carrier()).withRows(merge.rows()));

        List<RowMerge.Origin> kept = merge.origins();
        ThreeVersions<Level> given = merging.levels;
        merging.levels = ThreeVersions.of(side -> {
            int[] ids = rows.get(side).ids().toArray();
            return withTrains(given.get(side), train -> {
                int index = train.roadIndex() < ids.length
                        ? kept.indexOf(merge.origin(side, ids[train.roadIndex()]))
                        : train.roadIndex();
                return Stream.of(train.withRoadIndex(index < 0 ? GONE : index));
            });
        });
        JsonMerge.config(merging);
        merging.result =
                withTrains(merging.result, train -> train.roadIndex() == GONE ? Stream.empty() : Stream.of(train));
    }

    private static Level withTrains(Level level, Function<Train, Stream<Train>> change) {
        List<Train> trains = level.config().trains().stream().flatMap(change).toList();
        return trains.equals(level.config().trains())
                ? level
                : level.update(LevelFile.CONFIG, config -> config.withTrains(trains));
    }

    @Override
    public Optional<Vec3> place(Road road) {
        return road.joints().stream().skip(road.joints().size() / 2).findFirst().map(Road.Joint::position);
    }

    @Override
    public Optional<String> needed(Side side, int id) {
        Level level = merging.levels.get(side);
        List<Integer> old = merging.levels.base().config().trains().stream()
                .map(Train::vehicleId)
                .toList();
        return level.config().trains().stream()
                .filter(train -> !old.contains(train.vehicleId())
                        && train.roadIndex() == RowFile.ROADS.rowsOf(level).indexOf(id))
                .findFirst()
                .map(train -> "given a train");
    }

    /** Joints that stand in the same place in all three divide the road into stretches, and each is merged alone. */
    @Override
    public Road editedByBoth(ThreeVersions<Road> roads, Supplier<Side> choice) {
        Lazy<Side> once = new Lazy<>(choice);
        ThreeVersions<List<Road.Joint>> joints = roads.map(Road::joints);
        ThreeVersions<Map<Vec3, Integer>> places = joints.map(list -> IntStream.range(0, list.size())
                .boxed()
                .collect(Collectors.toMap(i -> RoadLikeness.foot(list.get(i)), i -> i, Math::min)));
        List<Road.Joint> merged = new ArrayList<>();
        ThreeVersions<Integer> done = new ThreeVersions<>(0, 0, 0);
        for (Road.Joint joint : joints.base()) {
            ThreeVersions<Integer> from = done;
            ThreeVersions<Integer> at = places.map(index -> index.getOrDefault(RoadLikeness.foot(joint), -1));
            if (Stream.of(Side.values()).allMatch(side -> at.get(side) >= from.get(side))) {
                done = at.map(index -> index + 1);
                merged.addAll(stretch(joints, from, at, once));
                merged.addAll(stretch(joints, at, done, once));
            }
        }
        merged.addAll(stretch(joints, done, joints.map(List::size), once));
        Road result = roads.ours();
        for (Aspect aspect : Aspect.ROAD) {
            ThreeVersions<Object> values = roads.map(aspect::get);
            result = aspect.set(result, values.merged(() -> values.get(once.get())));
        }
        return merged.size() < 2 ? roads.get(once.get()) : result.withJoints(merged);
    }

    private static List<Road.Joint> stretch(
            ThreeVersions<List<Road.Joint>> joints,
            ThreeVersions<Integer> from,
            ThreeVersions<Integer> to,
            Lazy<Side> choice) {
        ThreeVersions<List<Road.Joint>> parts =
                ThreeVersions.of(side -> joints.get(side).subList(from.get(side), to.get(side)));
        return parts.winner(RoadLikeness::sameJoints)
                .map(parts::get)
                .orElseGet(() -> parts.stream().map(List::size).distinct().count() > 1
                        ? parts.get(choice.get())
                        : IntStream.range(0, parts.base().size())
                                .mapToObj(i -> parts.map(part -> part.get(i)))
                                .map(joint -> joint.get(
                                        joint.winner(RoadLikeness::sameJoint).orElseGet(choice)))
                                .toList());
    }
}
