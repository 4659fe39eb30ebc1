package app.turnstone.things;

import app.turnstone.base.Guid;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Road;
import app.turnstone.things.AttributeId.Known;
import app.turnstone.things.indexed.RoadLists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A joint of a road. Its attributes include those of the whole road, and turning it turns its tangents.
 *
 * @param road with this joint, and the road's own settings, as they are to be stored
 * @param origin the road as it lies in its level, which tells which joints belong together
 * @param index the road's place in its file, by which trains name it
 */
record JointThing(ThingId id, Road.Joint joint, Road road, Road origin, int index) implements Thing {
    private static final List<String> MODES = List.of("Mirrored", "Aligned", "Free");

    @Override
    public String label() {
        return "Road " + index + ", joint " + (id.part() + 1);
    }

    @Override
    public Pose pose() {
        return Pose.at(joint.position())
                .withYaw(Math.toDegrees(
                        Math.atan2(joint.forward().x(), joint.forward().z())));
    }

    @Override
    public Set<Ability> abilities() {
        return Set.of(Ability.TURN);
    }

    @Override
    public boolean clingsToGround() {
        return !joint.ignoreTerrain();
    }

    @Override
    public Thing withPose(Pose next) {
        Road.Joint moved = joint.withPosition(next.position());
        if (!next.turnsFrom(pose())) {
            return with(moved);
        }
        double turn = Math.toRadians(next.angles().y() - pose().angles().y());
        return with(moved.withHandles(
                Vec3.of(joint.back().toVector().rotateY(turn)),
                Vec3.of(joint.forward().toVector().rotateY(turn))));
    }

    @Override
    public List<Attribute> attributes(Things in) {
        return List.of(
                Attribute.choice(
                        Known.TANGENT_MODE,
                        joint.mode(),
                        MODES,
                        next -> with(joint.withOptions(next, joint.offset(), joint.ignoreTerrain()))),
                Attribute.number(
                        Known.HEIGHT_OFFSET,
                        joint.offset(),
                        next -> with(joint.withOptions(joint.mode(), next, joint.ignoreTerrain()))),
                Attribute.bool(
                        Known.IGNORES_TERRAIN,
                        joint.ignoreTerrain(),
                        next -> with(joint.withOptions(joint.mode(), joint.offset(), next))),
                Attribute.choice(
                        Known.ROAD_MATERIAL,
                        road.material(),
                        RoadLists.materialNames(in.level()),
                        next -> with(next, road.loop(), road.asset())),
                Attribute.guid(
                        Known.ROAD_ASSET, "road", road.asset(), next -> with(road.material(), road.loop(), next)),
                Attribute.bool(Known.ROAD_LOOP, road.loop(), next -> with(road.material(), next, road.asset())),
                Attribute.fact(Known.ROAD_INDEX, index));
    }

    private Thing with(Road.Joint next) {
        return new JointThing(id, next, road, origin, index);
    }

    private Thing with(int material, boolean loop, Guid asset) {
        return new JointThing(id, joint, new Road(material, loop, asset, road.joints()), origin, index);
    }

    private static Rows<Road> roads(Level level) {
        return level.get(LevelFile.ROADS).rows();
    }

    record Store() implements ThingStore<JointThing> {
        @Override
        public List<LevelFile<?>> files() {
            return List.of(LevelFile.ROADS);
        }

        @Override
        public RecordList<?> records(Level level) {
            return new RecordList<>(
                    LevelFile.ROADS,
                    roads(level),
                    "road",
                    it -> ThingKind.ROAD_JOINT,
                    it -> it.joints().stream()
                            .allMatch(joint -> joint.position().isFinite()
                                    && joint.back().isFinite()
                                    && joint.forward().isFinite()));
        }

        @Override
        public Stream<JointThing> all(Things in) {
            Rows<Road> roads = roads(in.level());
            int[] rows = roads.ids().toArray();
            return IntStream.range(0, rows.length).boxed().flatMap(index -> {
                Road road = roads.get(rows[index]);
                return ids(rows[index], road)
                        .map(id -> new JointThing(id, road.joints().get(id.part()), road, road, index));
            });
        }

        private static Stream<ThingId> ids(int row, @Nullable Road road) {
            return IntStream.range(0, road == null ? 0 : road.joints().size())
                    .mapToObj(part -> new ThingId(ThingKind.ROAD_JOINT, row, part));
        }

        @Override
        public @Nullable JointThing find(Things in, ThingId id) {
            Road road = roads(in.level()).find(id.row());
            return road == null || id.part() >= road.joints().size()
                    ? null
                    : new JointThing(
                            id,
                            road.joints().get(id.part()),
                            road,
                            road,
                            roads(in.level()).indexOf(id.row()));
        }

        @Override
        public Stream<ThingId> changed(Level a, Level b) {
            return Rows.changedIds(roads(a), roads(b))
                    .boxed()
                    .flatMap(row -> Stream.concat(ids(row, roads(a).find(row)), ids(row, roads(b).find(row)))
                            .distinct());
        }

        @Override
        public Level replace(Things in, List<JointThing> things) {
            Rows.Editor<Road> editor = roads(in.level()).edit();
            things.stream()
                    .collect(Collectors.groupingBy(thing -> thing.id.row()))
                    .forEach((row, group) -> {
                        List<Road.Joint> joints =
                                new ArrayList<>(roads(in.level()).get(row).joints());
                        group.forEach(thing -> joints.set(thing.id.part(), thing.joint));
                        editor.set(row, group.get(0).road.withJoints(joints));
                    });
            return in.level().update(LevelFile.ROADS, roads -> roads.withRows(editor.done()));
        }

        /** A road that is left with one joint goes too, as at the game's next save. */
        @Override
        public Level remove(Things in, List<ThingId> ids) {
            Rows.Editor<Road> editor = roads(in.level()).edit();
            Set<Integer> gone = new HashSet<>();
            ids.stream()
                    .collect(Collectors.groupingBy(ThingId::row, Collectors.mapping(ThingId::part, Collectors.toSet())))
                    .forEach((row, parts) -> {
                        Road road = roads(in.level()).get(row);
                        List<Road.Joint> left = IntStream.range(0, road.joints().size())
                                .filter(part -> !parts.contains(part))
                                .mapToObj(road.joints()::get)
                                .toList();
                        if (left.size() < 2) {
                            gone.add(row);
                        } else {
                            editor.set(row, road.withJoints(left));
                        }
                    });
            return RoadLists.remove(in.level().update(LevelFile.ROADS, roads -> roads.withRows(editor.done())), gone);
        }

        /** The joints of one road become one new road. A joint that comes alone makes no road, and is left out. */
        @Override
        public Level add(Things in, List<JointThing> things, Consumer<ThingId> added) {
            Rows.Editor<Road> editor = roads(in.level()).edit();
            Map<List<Integer>, List<JointThing>> groups = things.stream()
                    .collect(Collectors.groupingBy(
                            thing -> List.of(thing.id.row(), System.identityHashCode(thing.origin)),
                            LinkedHashMap::new,
                            Collectors.toList()));
            for (List<JointThing> group : groups.values()) {
                Road source = group.get(0).road;
                if (group.size() >= 2) {
                    Road road = new Road(
                            source.material(),
                            source.loop() && group.size() == source.joints().size(),
                            source.asset(),
                            group.stream()
                                    .sorted(Comparator.comparingInt(thing -> thing.id.part()))
                                    .map(JointThing::joint)
                                    .toList());
                    ids(editor.add(road), road).forEach(added);
                }
            }
            return in.level().update(LevelFile.ROADS, roads -> roads.withRows(editor.done()));
        }
    }
}
