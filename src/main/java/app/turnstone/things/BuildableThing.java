package app.turnstone.things;

import app.turnstone.assets.IdSpace;
import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Rotations;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Buildable;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** A record of Buildables.dat. */
record BuildableThing(ThingId id, Buildable row, AssetRef ref) implements Thing {
    @Override
    public String label() {
        return ref.label();
    }

    @Override
    public Pose pose() {
        return Pose.ofZUp(row.position(), Rotations.quaternion(row.rotation()), Vec3.ONE);
    }

    @Override
    public Set<Ability> abilities() {
        return Set.of(Ability.TURN, Ability.TILT);
    }

    @Override
    public Thing withPose(Pose next) {
        Vec3 angles = next.turnsFrom(pose()) ? Rotations.euler(next.rotationZUp()) : row.rotation();
        return new BuildableThing(id, Buildable.placed(next.position(), angles, row.itemId()), ref);
    }

    @Override
    public Optional<AssetRef> asset() {
        return Optional.of(ref);
    }

    @Override
    public Thing withAsset(AssetRef next) {
        return next.space() == IdSpace.ITEM
                ? new BuildableThing(id, Buildable.placed(row.position(), row.rotation(), itemId(next)), next)
                : this;
    }

    static int itemId(AssetRef ref) {
        if (ref.id() == 0) {
            throw new Refusal("Buildables are stored by their item id, and " + ref.label() + " has none");
        }
        return ref.id();
    }

    @Override
    public List<Attribute> attributes(Things in) {
        return List.of(Attribute.model(in, this, ref));
    }

    static final class Store extends RowStore<Buildable, BuildableThing> {
        private static final ToIntFunction<Buildable> REGION = Buildable::region;

        Store() {
            super(ThingKind.BUILDABLE);
        }

        @Override
        public List<LevelFile<?>> files() {
            return List.of(LevelFile.BUILDABLES);
        }

        @Override
        public RecordList<?> records(Level level) {
            return new RecordList<>(
                    LevelFile.BUILDABLES,
                    rows(level),
                    "buildable",
                    it -> kind,
                    it -> it.position().isFinite() && it.rotation().isFinite());
        }

        @Override
        Rows<Buildable> rows(Level level) {
            return level.get(LevelFile.BUILDABLES).rows();
        }

        @Override
        Level store(Level level, Rows<Buildable> rows) {
            return level.update(LevelFile.BUILDABLES, buildables -> buildables.withRows(rows));
        }

        @Override
        @Nullable
        BuildableThing wrap(Things in, ThingId id, Buildable row) {
            return row.isPlaceholder()
                    ? null
                    : new BuildableThing(
                            id, row, AssetRef.resolve(in.catalogue(), Guid.NONE, IdSpace.ITEM, row.itemId()));
        }

        @Override
        Buildable unwrap(BuildableThing thing) {
            return Buildable.placed(thing.row.position(), thing.row.rotation(), thing.row.itemId());
        }

        @Override
        ToIntFunction<Buildable> filing(Level level) {
            return REGION;
        }
    }
}
