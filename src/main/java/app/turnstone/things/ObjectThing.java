package app.turnstone.things;

import app.turnstone.assets.IdSpace;
import app.turnstone.base.Guid;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.Scalars;
import app.turnstone.level.value.Limit;
import app.turnstone.level.value.Rotations;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LevelObject;
import app.turnstone.things.AttributeId.Known;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A record of Objects.dat. */
record ObjectThing(ThingId id, LevelObject row, AssetRef ref) implements Thing {
    static final List<String> ORIGINS = List.of("Placed by hand", "Foliage bake", "Foliage brush");
    static final Set<Ability> EVERYTHING = Set.of(Ability.values());

    @Override
    public String label() {
        return ref.label();
    }

    @Override
    public Pose pose() {
        return Pose.ofZUp(row.position(), Rotations.quaternion(row.rotation()), row.scale());
    }

    @Override
    public Vec3 position() {
        return row.position();
    }

    @Override
    public Set<Ability> abilities() {
        return EVERYTHING;
    }

    @Override
    public Thing withPose(Pose next) {
        Pose now = pose();
        Vec3 angles = next.turnsFrom(now) ? Rotations.euler(next.rotationZUp()) : row.rotation();
        return next.equals(now)
                ? this
                : new ObjectThing(id, row.withTransform(next.position(), angles, next.scaleZUp()), ref);
    }

    @Override
    public Optional<AssetRef> asset() {
        return Optional.of(ref);
    }

    @Override
    public Thing withAsset(AssetRef next) {
        return next.space() == IdSpace.OBJECT ? new ObjectThing(id, row.withAsset(next.guid(), next.id()), next) : this;
    }

    @Override
    public List<Attribute> attributes(Things in) {
        return List.of(
                Attribute.model(in, this, ref),
                Attribute.choice(
                        Known.ORIGIN,
                        row.origin(),
                        ORIGINS,
                        next -> with(next, row.palette(), row.materialIndex(), row.ownCulling())),
                Attribute.guid(
                        Known.MATERIAL_PALETTE,
                        "material palette",
                        row.palette(),
                        next -> with(row.origin(), next, row.materialIndex(), row.ownCulling())),
                Attribute.whole(
                        Known.MATERIAL_INDEX,
                        row.materialIndex(),
                        -1,
                        Integer.MAX_VALUE,
                        next -> with(row.origin(), row.palette(), (int) next, row.ownCulling())),
                Attribute.bool(
                        Known.OWN_CULLING,
                        row.ownCulling(),
                        next -> with(row.origin(), row.palette(), row.materialIndex(), next)),
                Attribute.fact(Known.INSTANCE_ID, row.instanceId()));
    }

    private Thing with(int origin, Guid palette, int materialIndex, boolean ownCulling) {
        return new ObjectThing(id, row.withOptions(origin, palette, materialIndex, ownCulling), ref);
    }

    static final class Store extends RowStore<LevelObject, ObjectThing> {
        private static final ToIntFunction<LevelObject> REGION = LevelObject::region;

        Store() {
            super(ThingKind.OBJECT);
        }

        @Override
        public List<LevelFile<?>> files() {
            return List.of(LevelFile.OBJECTS);
        }

        @Override
        public RecordList<?> records(Level level) {
            return new RecordList<>(
                    LevelFile.OBJECTS,
                    rows(level),
                    "object",
                    it -> kind,
                    it -> it.position().isFinite()
                            && it.rotation().isFinite()
                            && it.scale().isFinite());
        }

        @Override
        Rows<LevelObject> rows(Level level) {
            return level.get(LevelFile.OBJECTS).rows();
        }

        @Override
        Level store(Level level, Rows<LevelObject> rows) {
            return level.update(LevelFile.OBJECTS, objects -> objects.withRows(rows));
        }

        @Override
        @Nullable
        ObjectThing wrap(Things in, ThingId id, LevelObject row) {
            return row.isPlaceholder()
                    ? null
                    : new ObjectThing(id, row, AssetRef.resolve(in.catalogue(), row.guid(), IdSpace.OBJECT, row.id()));
        }

        @Override
        LevelObject unwrap(ObjectThing thing) {
            return thing.row;
        }

        @Override
        ToIntFunction<LevelObject> filing(Level level) {
            return REGION;
        }

        /** The game moves old-style objects into this file under their ids, so new ids stay clear of those too. */
        @Override
        public Level add(Things in, List<ObjectThing> things, Consumer<ThingId> added) {
            Level level = in.level();
            long oldStyle = level.hierarchy().items(ItemType.WORLD_OBJECT).stream()
                    .mapToLong(HierarchyItem::instanceId)
                    .max()
                    .orElse(0);
            long first = Math.max(level.get(LevelFile.OBJECTS).freeInstanceId(), oldStyle + 1);
            long counter = first + things.size();
            Limit.require(counter, Scalars.U32_MAX - 1, "object instance ids");
            List<LevelObject> rows = IntStream.range(0, things.size())
                    .mapToObj(i -> things.get(i).row.withInstanceId(first + i))
                    .map(row -> row.withTransform(row.position(), row.rotation(), row.scale()))
                    .toList();
            return append(level, rows, added)
                    .update(LevelFile.OBJECTS, objects -> objects.withRows(objects.rows(), counter));
        }
    }
}
