package app.turnstone.things;

import app.turnstone.assets.IdSpace;
import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Regions;
import app.turnstone.level.value.Rotations;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Tree;
import app.turnstone.level.world.Trees;
import app.turnstone.things.AttributeId.Known;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A record of Trees.dat.
 *
 * @param derived it has no rotation and scale of its own, as before version 8: the game derives them from its position
 */
record TreeThing(ThingId id, Tree row, AssetRef ref, boolean derived) implements Thing {
    private static final int WITH_TRANSFORMS = 8;
    private static final int WITH_ID_AND_GUID = 6;
    private static final int FIRST_UNGRIDDED = 7;

    @Override
    public String label() {
        return ref.label();
    }

    @Override
    public Pose pose() {
        Tree shown = explicit();
        return new Pose(shown.position(), Rotations.quaternion(shown.rotation()), shown.scale());
    }

    @Override
    public Vec3 position() {
        return row.position();
    }

    @Override
    public Set<Ability> abilities() {
        return ObjectThing.EVERYTHING;
    }

    @Override
    public Thing withPose(Pose next) {
        Pose now = pose();
        if (!next.turnsFrom(now) && next.scale().equals(now.scale())) {
            return new TreeThing(id, row.withTransform(next.position(), row.rotation(), row.scale()), ref, derived);
        }
        Vec3 angles = next.turnsFrom(now) ? next.angles() : explicit().rotation();
        return new TreeThing(id, row.withTransform(next.position(), angles, next.scale()), ref, false);
    }

    @Override
    public boolean takesLookFromPlace() {
        return derived;
    }

    @Override
    public Optional<AssetRef> asset() {
        return Optional.of(ref);
    }

    @Override
    public Thing withAsset(AssetRef next) {
        return next.space() == IdSpace.RESOURCE
                ? new TreeThing(id, row.withAsset(next.guid(), next.id()), next, derived)
                : this;
    }

    @Override
    public List<Attribute> attributes(Things in) {
        return List.of(
                Attribute.model(in, this, ref),
                Attribute.bool(
                        Known.GENERATED,
                        row.generated(),
                        next -> new TreeThing(id, row.withGenerated(next), ref, derived)));
    }

    /** With the rotation and scale that the game shows. It leaves trees that have only an id as they are. */
    private Tree explicit() {
        if (!derived || row.guid().isNone()) {
            return row;
        }
        double wave = Math.sin((float)
                (32 * (row.position().x() + 4096.0) + 32 * (row.position().z() + 4096.0)));
        double share = (wave + 1) / 2;
        float extra = setting("Scale", Float.NaN);
        float leastTilt = setting("RandomAngleDeviation_Min", -5);
        double tilt = Math.fma(share, setting("RandomAngleDeviation_Max", 5) - leastTilt, leastTilt);
        double least = Float.isNaN(extra) ? setting("RandomUniformScale_Min", 1.1f) : 1.1;
        double most = Float.isNaN(extra) ? setting("RandomUniformScale_Max", 1.1f) : 1.1 + 2 * extra;
        return row.withTransform(
                row.position(),
                Vec3.of((tilt + 360) % 360, (360 * wave + 360) % 360, 0),
                Vec3.all(least + share * (most - least)));
    }

    private float setting(String key, float fallback) {
        return ref.asset() == null ? fallback : ref.asset().body().number(key, fallback);
    }

    /** As version 8 stores it, which has no id. */
    private Tree upgraded() {
        Guid guid = row.guid().isNone() && ref.asset() != null ? ref.asset().guid() : row.guid();
        if (guid.isNone()) {
            throw new Refusal(
                    "This needs Trees.dat in its newest form, which names trees by GUID, and no installed asset gives the GUID of resource "
                            + row.id()
                            + ". Install the game or the mod that has it; until then these trees can be moved, but not turned or scaled");
        }
        Tree shown = explicit();
        return new Tree(0, 0, guid, shown.position(), shown.rotation(), shown.scale(), row.generated(), row.region());
    }

    static final class Store extends RowStore<Tree, TreeThing> {
        private static final ToIntFunction<Tree> REGION = Tree::region;

        Store() {
            super(ThingKind.TREE);
        }

        @Override
        public List<LevelFile<?>> files() {
            return List.of(LevelFile.TREES);
        }

        @Override
        public RecordList<?> records(Level level) {
            return new RecordList<>(
                    LevelFile.TREES,
                    rows(level),
                    "tree",
                    it -> kind,
                    it -> it.position().isFinite()
                            && it.rotation().isFinite()
                            && it.scale().isFinite());
        }

        @Override
        Rows<Tree> rows(Level level) {
            return level.get(LevelFile.TREES).rows();
        }

        @Override
        Level store(Level level, Rows<Tree> rows) {
            return level.update(LevelFile.TREES, trees -> trees.withRows(rows));
        }

        @Override
        @Nullable
        TreeThing wrap(Things in, ThingId id, Tree row) {
            return row.isPlaceholder()
                    ? null
                    : new TreeThing(
                            id,
                            row,
                            AssetRef.resolve(in.catalogue(), row.guid(), IdSpace.RESOURCE, row.id()),
                            !in.level().get(LevelFile.TREES).storesTransforms());
        }

        @Override
        Tree unwrap(TreeThing thing) {
            return thing.row;
        }

        @Override
        @Nullable
        ToIntFunction<Tree> filing(Level level) {
            return level.get(LevelFile.TREES).version() < FIRST_UNGRIDDED ? REGION : null;
        }

        @Override
        public Level replace(Things in, List<TreeThing> things) {
            Things ready = ableToHold(in, things);
            return super.replace(ready, asStored(ready, things));
        }

        @Override
        public Level add(Things in, List<TreeThing> things, Consumer<ThingId> added) {
            boolean idsOnly = things.stream().anyMatch(tree -> tree.row.guid().isNone() && tree.ref.asset() == null);
            // With no trees yet, the older form loses nothing, and holds those whose GUID nobody knows.
            Things start = idsOnly && rows(in.level()).isEmpty()
                    ? in.on(in.level().with(LevelFile.TREES, new Trees(WITH_ID_AND_GUID, rows(in.level()))))
                    : in;
            Things ready = ableToHold(start, things);
            return super.add(ready, asStored(ready, things), added);
        }

        private Things ableToHold(Things in, List<TreeThing> things) {
            Trees trees = in.level().require(LevelFile.TREES);
            boolean gridded = trees.version() < FIRST_UNGRIDDED;
            if (trees.storesTransforms()
                    || things.stream()
                            .allMatch(tree -> tree.derived
                                    && (gridded
                                            ? Regions.of(tree.position()) != Regions.NONE
                                            : !tree.row.guid().isNone()))) {
                return in;
            }
            return in.on(upgraded(in));
        }

        Level upgraded(Things in) {
            Rows.Editor<Tree> editor = rows(in.level()).edit();
            all(in).forEach(tree -> editor.set(tree.id.row(), tree.upgraded()));
            return in.level().with(LevelFile.TREES, new Trees(WITH_TRANSFORMS, editor.done()));
        }

        private static List<TreeThing> asStored(Things in, List<TreeThing> things) {
            boolean newest = in.level().get(LevelFile.TREES).storesTransforms();
            return things.stream()
                    .map(tree -> newest ? new TreeThing(tree.id, tree.upgraded(), tree.ref, false) : tree)
                    .toList();
        }
    }
}
