package app.turnstone.things;

import app.turnstone.assets.IdSpace;
import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.config.TypedInput;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.DailyFog;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemField;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.Scalars;
import app.turnstone.level.hierarchy.Volume;
import app.turnstone.level.value.Limit;
import app.turnstone.level.value.Rotations;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.LevelObject;
import app.turnstone.things.AttributeId.Known;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A volume, node or old-style object of the hierarchy, or the one that the game makes of a legacy node.
 *
 * @param ref the asset of an old-style object
 */
record ItemThing(
        ThingId id,
        HierarchyItem row,
        ItemType type,
        @Nullable AssetRef ref) implements Thing {
    private static final float MAX_SCALE = 100_000;
    private static final Set<String> NAME_KEYS = Set.of("LocationName", "ID", "Id", "Pair_Id");
    private static final Map<String, IdSpace> SPACES = Map.of(
            "Ambiance_ID",
            IdSpace.EFFECT,
            "ID",
            IdSpace.EFFECT,
            "SpawnTable_ID",
            IdSpace.SPAWN,
            "Item_ID",
            IdSpace.ITEM);
    private static final Map<String, String> ASSET_TYPES = Map.of(
            "AssetGuid", "rewards list", "Fish_Spawn_Table", "spawn", "Custom_Material_Override", "material palette");
    /** An old-style object has these in common with an ordinary one, so that both can be edited at once. */
    private static final Map<String, AttributeId> OBJECT_KEYS = Map.of(
            "Origin",
            Known.ORIGIN,
            "Custom_Material_Override",
            Known.MATERIAL_PALETTE,
            "Material_Index_Override",
            Known.MATERIAL_INDEX);

    @Override
    public String label() {
        if (ref != null) {
            return ref.label();
        }
        return type.fields().stream()
                .filter(field -> field.type() == ItemField.Type.TEXT && NAME_KEYS.contains(field.key()))
                .map(field -> row.text(field.key()))
                .filter(name -> !name.isBlank())
                .findFirst()
                .map(name -> type == ItemType.LOCATION ? Words.withoutMarkup(name) : type.label() + " " + name)
                .orElse(type.label());
    }

    @Override
    public Pose pose() {
        return ref != null
                ? Pose.ofZUp(row.position(), row.rotation(), row.scale())
                : new Pose(row.position(), row.rotation(), row.scale());
    }

    @Override
    public Vec3 position() {
        return row.position();
    }

    @Override
    public Set<Ability> abilities() {
        return kind() == ThingKind.NODE ? Set.of(Ability.TURN, Ability.TILT) : ObjectThing.EVERYTHING;
    }

    @Override
    public Thing withPose(Pose next) {
        Pose now = pose();
        HierarchyItem item = next.position().equals(now.position()) ? row : row.withPosition(next.position());
        if (next.turnsFrom(now)) {
            item = item.withRotation(ref != null ? next.rotationZUp() : next.rotation());
        }
        if (abilities().contains(Ability.SCALE) && !next.scale().equals(now.scale())) {
            if (next.scale().toVector().absolute().get(next.scale().toVector().maxComponent()) > MAX_SCALE) {
                throw new Refusal("The game limits the size of a volume to 100,000 m");
            }
            boolean sphere = type.isVolume() && row.form() == Volume.Form.SPHERE;
            item = item.withScale(
                    sphere ? diameter(now.scale(), next.scale()) : ref != null ? next.scaleZUp() : next.scale());
        }
        return with(item);
    }

    /** A sphere stays round: whichever size changed most becomes all three. */
    private static Vec3 diameter(Vec3 before, Vec3 after) {
        return Vec3.all(
                Math.abs(after.toVector().get(after.minus(before).toVector().maxComponent())));
    }

    @Override
    public Optional<AssetRef> asset() {
        return Optional.ofNullable(ref);
    }

    @Override
    public Thing withAsset(AssetRef next) {
        if (ref == null || next.space() != IdSpace.OBJECT) {
            return this;
        }
        if (next.guid().isNone()) {
            throw new Refusal("Old-style objects are stored by GUID, and " + next.label() + " has none");
        }
        return new ItemThing(id, row.with("GUID", next.guid().toString()), type, next);
    }

    @Override
    public Optional<HierarchyItem> item() {
        return Optional.of(row);
    }

    @Override
    public List<Attribute> attributes(Things in) {
        List<Attribute> attributes = new ArrayList<>();
        attributes.add(Attribute.fact(Known.ITEM_TYPE, type.label()));
        if (type.family() == ItemType.Family.VOLUME) {
            attributes.add(Attribute.choice(
                    Known.SHAPE,
                    row.form().ordinal(),
                    List.of("Box", "Sphere"),
                    next -> with(row.withShape(Volume.Form.values()[next]))));
        }
        type.fields()
                .forEach(field -> attributes.add(
                        ref != null && field.key().equals("GUID")
                                ? Attribute.model(in, this, ref)
                                : attribute(field, row.text(field.key()), text -> row.with(field, text))));
        DailyFog.values(row)
                .forEach(value ->
                        attributes.add(attribute(value.field(), value.text(row), text -> value.set(row, text))));
        attributes.add(Attribute.fact(Known.INSTANCE_ID, row.instanceId() == 0 ? "given at load" : row.instanceId()));
        return attributes;
    }

    private Attribute attribute(ItemField field, String text, Function<String, HierarchyItem> changed) {
        AttributeId name = fieldId(field);
        Function<Object, Thing> set = value -> with(changed.apply(value.toString()));
        return switch (field.type()) {
            case BOOL -> Attribute.bool(name, Scalars.bool(text), set::apply);
            case U16 -> Attribute.whole(name, Scalars.integer(text, 0, Limit.SHORT), 0, Limit.SHORT, set::apply);
            case U32 ->
                Attribute.whole(name, Scalars.integer(text, 0, Scalars.U32_MAX), 0, Scalars.U32_MAX, set::apply);
            case I32 -> Attribute.whole(name, Scalars.int32(text), Integer.MIN_VALUE, Integer.MAX_VALUE, set::apply);
            case FLOAT -> Attribute.number(name, Scalars.number(text), next -> set.apply(Scalars.text(next)));
            case TEXT -> Attribute.plain(name, Attribute.Type.TEXT, text, set::apply);
            case ENUM ->
                Attribute.choice(
                        name,
                        field.members().indexOf(text),
                        field.members().stream()
                                .map(member -> StringUtils.capitalize(
                                        member.toLowerCase(Locale.ROOT).replace('_', ' ')))
                                .toList(),
                        next -> set.apply(field.members().get(next)));
            case GUID, REFERENCE ->
                Attribute.guid(
                        name,
                        ASSET_TYPES.getOrDefault(field.key(), ""),
                        Scalars.guid(text).orElse(Guid.NONE),
                        set::apply);
            case ID_OR_GUID ->
                new Attribute(
                        name,
                        Attribute.Type.ASSET,
                        text.equals("0") ? "" : text,
                        List.of(),
                        SPACES.getOrDefault(field.key(), IdSpace.NONE),
                        "",
                        next -> set.apply(idOrGuid(next)));
            case COLOUR -> Attribute.plain(name, Attribute.Type.COLOUR, text, next -> set.apply(channels(next)));
        };
    }

    private AttributeId fieldId(ItemField field) {
        AttributeId own = new AttributeId.ItemKey(field);
        return ref == null ? own : OBJECT_KEYS.getOrDefault(field.key(), own);
    }

    private static Object idOrGuid(String text) {
        return text.isBlank()
                ? 0
                : Guid.parse(text).<Object>map(guid -> guid).orElseGet(() -> TypedInput.whole(text, 0, Limit.SHORT));
    }

    private static String channels(String text) {
        String[] channels = StringUtils.split(text);
        if (channels.length != 4) {
            throw new Refusal("A colour is four numbers from 0 to 255: red, green, blue and alpha");
        }
        return Stream.of(channels)
                .map(channel -> Long.toString(TypedInput.whole(channel, 0, Limit.BYTE)))
                .collect(Collectors.joining(" "));
    }

    private Thing with(HierarchyItem next) {
        return new ItemThing(id, next, type, ref);
    }

    /** An old-style object as the ordinary one that the game makes of it. */
    private ObjectThing asObject(AssetRef asset) {
        LevelObject object = LevelObject.placed(asset.guid(), 0, row.position(), 0)
                .withTransform(row.position(), Rotations.euler(row.rotation()), row.scale())
                .withOptions(
                        type.field("Origin").members().indexOf(row.text("Origin")),
                        Guid.of(row.text("Custom_Material_Override")),
                        Scalars.int32(row.text("Material_Index_Override")),
                        true);
        return new ObjectThing(ThingId.unplaced(ThingKind.OBJECT), object, asset);
    }

    /** Legacy nodes go by the row ids that they will have once converted, so that a selection outlives the conversion. */
    record Store(ThingKind kind) implements ThingStore<ItemThing> {
        @Override
        public List<LevelFile<?>> files() {
            return List.of(LevelFile.HIERARCHY, LevelFile.NODES);
        }

        @Override
        public RecordList<?> records(Level level) {
            return new RecordList<>(
                    LevelFile.HIERARCHY,
                    level.hierarchy().items(),
                    "hierarchy item",
                    ThingKind::of,
                    it -> it.position().isFinite() && it.scale().isFinite());
        }

        @Override
        public Stream<ItemThing> all(Things in) {
            return IntStream.range(
                            0,
                            in.level().hierarchy().items().nextId()
                                    + in.pendingNodes().size())
                    .boxed()
                    .flatMap(row -> Stream.ofNullable(find(in, new ThingId(kind, row))));
        }

        @Override
        public @Nullable ItemThing find(Things in, ThingId id) {
            Rows<HierarchyItem> rows = in.level().hierarchy().items();
            int legacy = id.row() - rows.nextId();
            HierarchyItem row = legacy >= 0 && legacy < in.pendingNodes().size()
                    ? in.pendingNodes().get(legacy)
                    : rows.find(id.row());
            if (row == null || row.type() == null || !row.isPlaced() || ThingKind.of(row) != kind) {
                return null;
            }
            return new ItemThing(
                    id,
                    row,
                    row.type(),
                    kind == ThingKind.OLD_OBJECT
                            ? AssetRef.resolve(
                                    in.catalogue(),
                                    Scalars.guid(row.text("GUID")).orElse(Guid.NONE),
                                    IdSpace.OBJECT,
                                    0)
                            : null);
        }

        @Override
        public Stream<ThingId> changed(Level a, Level b) {
            IntStream rows =
                    Rows.changedIds(a.hierarchy().items(), b.hierarchy().items());
            if (a.differs(b, LevelFile.NODES)
                    || a.hierarchy().items().nextId() != b.hierarchy().items().nextId()) {
                rows = IntStream.concat(rows, IntStream.concat(legacyRows(a), legacyRows(b)))
                        .distinct();
            }
            return rows.mapToObj(row -> new ThingId(kind, row));
        }

        private static IntStream legacyRows(Level level) {
            int first = level.hierarchy().items().nextId();
            return IntStream.range(
                    first, first + level.get(LevelFile.NODES).pending().size());
        }

        @Override
        public Level replace(Things in, List<ItemThing> things) {
            List<ItemThing> changed = things.stream()
                    .filter(thing -> !thing.equals(find(in, thing.id)))
                    .toList();
            return edit(
                    in.level(),
                    changed.stream().map(Thing::id).toList(),
                    (before, editor) -> changed.forEach(thing -> {
                        long stored = before.get(thing.id.row()).instanceId();
                        editor.set(
                                thing.id.row(),
                                stored == thing.row.instanceId() ? thing.row : thing.row.withInstanceId(stored));
                    }));
        }

        @Override
        public Level remove(Things in, List<ThingId> ids) {
            return edit(in.level(), ids, (before, editor) -> ids.forEach(id -> editor.remove(id.row())));
        }

        private static Level edit(
                Level level, List<ThingId> ids, BiConsumer<Rows<HierarchyItem>, Rows.Editor<HierarchyItem>> change) {
            boolean legacy = ids.stream()
                    .anyMatch(id -> id.row() >= level.hierarchy().items().nextId());
            return (legacy ? Things.convertLegacyNodes(level) : level).update(LevelFile.HIERARCHY, hierarchy -> {
                Rows.Editor<HierarchyItem> editor = hierarchy.items().edit();
                change.accept(hierarchy.items(), editor);
                return hierarchy.withItems(editor.done());
            });
        }

        @Override
        public Level add(Things in, List<ItemThing> things, Consumer<ThingId> added) {
            if (kind == ThingKind.OLD_OBJECT) {
                return new ObjectThing.Store()
                        .add(
                                in,
                                things.stream()
                                        .map(thing -> thing.asObject(Objects.requireNonNull(thing.ref)))
                                        .toList(),
                                added);
            }
            Level level =
                    in.level().part(LevelFile.NODES).isReadable() ? Things.convertLegacyNodes(in.level()) : in.level();
            int first = level.hierarchy().items().nextId();
            IntStream.range(first, first + things.size()).forEach(row -> added.accept(new ThingId(kind, row)));
            return level.update(
                    LevelFile.HIERARCHY,
                    hierarchy ->
                            hierarchy.plus(things.stream().map(ItemThing::row).toList()));
        }
    }
}
