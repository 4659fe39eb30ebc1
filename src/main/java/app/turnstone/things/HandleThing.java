package app.turnstone.things;

import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Road;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The end of one of a joint's two tangents. Moving it moves the other as the joint's mode says. */
record HandleThing(ThingId id, Vec3 position) implements Thing {
    @Override
    public String label() {
        return id.part() % 2 == 0 ? "Tangent towards the previous joint" : "Tangent towards the next joint";
    }

    @Override
    public Pose pose() {
        return Pose.at(position);
    }

    @Override
    public Set<Ability> abilities() {
        return Set.of();
    }

    @Override
    public Thing withPose(Pose next) {
        return new HandleThing(id, next.position());
    }

    @Override
    public List<Attribute> attributes(Things in) {
        return List.of();
    }

    private Road.Joint applyTo(Road.Joint joint) {
        boolean forward = id.part() % 2 == 1;
        Vec3 handle = position.minus(joint.position());
        Vec3 opposite = forward ? joint.back() : joint.forward();
        if (joint.mode() == Road.Joint.MIRROR) {
            opposite = handle.times(-1);
        } else if (joint.mode() == Road.Joint.ALIGNED && handle.length() > 0) {
            opposite = handle.times(-opposite.length() / handle.length());
        }
        return forward ? joint.withHandles(opposite, handle) : joint.withHandles(handle, opposite);
    }

    /** Tangents come and go only with their joints. */
    record Store(JointThing.Store joints) implements ThingStore<HandleThing> {
        @Override
        public List<LevelFile<?>> files() {
            return joints.files();
        }

        @Override
        public RecordList<?> records(Level level) {
            return joints.records(level);
        }

        @Override
        public Stream<HandleThing> all(Things in) {
            return Stream.empty();
        }

        @Override
        public @Nullable HandleThing find(Things in, ThingId id) {
            JointThing owner = joints.find(in, id.owner());
            return owner == null
                    ? null
                    : new HandleThing(
                            id,
                            owner.position()
                                    .plus(
                                            id.part() % 2 == 0
                                                    ? owner.joint().back()
                                                    : owner.joint().forward()));
        }

        @Override
        public Stream<ThingId> changed(Level a, Level b) {
            return Stream.empty();
        }

        @Override
        public Level replace(Things in, List<HandleThing> things) {
            Things current = in;
            for (HandleThing handle : things) {
                JointThing owner = Objects.requireNonNull(joints.find(current, handle.id.owner()));
                if (!handle.equals(find(current, handle.id))) {
                    JointThing next = new JointThing(
                            owner.id(), handle.applyTo(owner.joint()), owner.road(), owner.origin(), owner.index());
                    current = current.on(joints.replace(current, List.of(next)));
                }
            }
            return current.level();
        }

        @Override
        public Level remove(Things in, List<ThingId> ids) {
            return in.level();
        }

        @Override
        public Level add(Things in, List<HandleThing> things, Consumer<ThingId> added) {
            return in.level();
        }
    }
}
