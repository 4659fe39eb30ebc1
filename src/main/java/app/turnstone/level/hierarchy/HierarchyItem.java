package app.turnstone.level.hierarchy;

import app.turnstone.base.Guid;
import app.turnstone.level.hierarchy.TextNode.Member;
import app.turnstone.level.hierarchy.TextNode.Table;
import app.turnstone.level.value.Vec3;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.jspecify.annotations.Nullable;

/**
 * One entry of the hierarchy's item list, as a typed view of its text. A change formats only the values that differ.
 *
 * @param type null for a type that the game does not know; such an item is kept as it is
 * @param lead the filler before it in the file; see {@link TextNode}
 */
public record HierarchyItem(
        @Nullable ItemType type, Table table, @Nullable String lead) {
    static final List<String> SHAPES = List.of("Box", "Sphere");
    private static final List<String> AXES = List.of("X", "Y", "Z", "W");
    private static final List<String> CHANNELS = List.of("R", "G", "B", "A");

    static HierarchyItem of(Member member) {
        Table table = member.value() instanceof Table item ? item : Table.EMPTY;
        return new HierarchyItem(table.text("Type").flatMap(ItemType::of).orElse(null), table, member.lead());
    }

    /** An item with no keys yet. Its instance id is 0 until {@link Hierarchy#plus} gives it one. */
    public static HierarchyItem bare(ItemType type) {
        return new HierarchyItem(
                type,
                Table.EMPTY
                        .with("Type", type.typeText())
                        .with("Instance_ID", "0")
                        .with("Item", Table.EMPTY),
                null);
    }

    /** A new volume or node, as the game's editor creates it. */
    public static HierarchyItem create(ItemType type, Vec3 position) {
        HierarchyItem item = bare(type)
                .withPosition(position)
                .withRotation(new Quaterniond())
                .withScale(Vec3.ONE);
        if (type.isVolume()) {
            item = item.withShape(type.family() == ItemType.Family.SPHERE ? Volume.Form.SPHERE : Volume.Form.BOX);
        }
        for (ItemField field : type.fields()) {
            item = field.fresh() == null ? item : item.with(field, field.fresh());
        }
        return item;
    }

    Member toMember() {
        return new Member(lead, null, null, table);
    }

    /** Whether it is of a known type that has a position. */
    public boolean isPlaced() {
        return type != null && type.family() != ItemType.Family.SYSTEM;
    }

    /** 0 where it has none. */
    public long instanceId() {
        return Scalars.integer(table.text("Instance_ID").orElse(""), 0, Scalars.U32_MAX);
    }

    public HierarchyItem withInstanceId(long id) {
        return new HierarchyItem(type, table.with("Instance_ID", Long.toString(id)), lead);
    }

    /** The table of the type's keys. */
    public Table body() {
        return table.table("Item");
    }

    public HierarchyItem withBody(Table next) {
        return new HierarchyItem(type, table.with("Item", next), lead);
    }

    public Vec3 position() {
        return vector("Position");
    }

    public Vec3 scale() {
        return vector("Scale");
    }

    /** Normalised; no rotation where the stored one is all zero. */
    public Quaterniond rotation() {
        Table q = body().table("Rotation");
        Quaterniond stored = new Quaterniond(number(q, "X"), number(q, "Y"), number(q, "Z"), number(q, "W"));
        return stored.lengthSquared() > 0 ? stored.normalize() : new Quaterniond();
    }

    public Volume volume() {
        return new Volume(form(), position(), rotation(), scale());
    }

    public Volume.Form form() {
        boolean sphere = body().text("Shape")
                .flatMap(text -> Scalars.member(text, SHAPES))
                .orElse("")
                .equals("Sphere");
        return sphere ? Volume.Form.SPHERE : Volume.Form.BOX;
    }

    public HierarchyItem withPosition(Vec3 next) {
        return withFloats("Position", next.x(), next.y(), next.z());
    }

    public HierarchyItem withScale(Vec3 next) {
        return withFloats("Scale", next.x(), next.y(), next.z());
    }

    public HierarchyItem withRotation(Quaterniondc next) {
        return withFloats("Rotation", (float) next.x(), (float) next.y(), (float) next.z(), (float) next.w());
    }

    public HierarchyItem withShape(Volume.Form form) {
        return with("Shape", SHAPES.get(form.ordinal()));
    }

    /** The text in force for one of the type's own keys: what stands there, or what the game assumes without it. */
    public String text(String key) {
        ItemField field = Objects.requireNonNull(type).field(key);
        Optional<TextNode> node = body().first(key);
        if (node.isEmpty()) {
            return assumed(field);
        }
        return switch (field.type()) {
            case COLOUR ->
                CHANNELS.stream()
                        .map(channel -> body().table(key).text(channel).orElse("0"))
                        .collect(Collectors.joining(" "));
            case REFERENCE -> Scalars.reference(node.get()).orElse(Guid.NONE).toString();
            case ENUM ->
                body().text(key)
                        .flatMap(text -> Scalars.member(text, field.members()))
                        .orElse(field.absent());
            default -> body().text(key).orElse(field.absent());
        };
    }

    public boolean bool(String key) {
        return Scalars.bool(text(key));
    }

    /** Sets a key from text in the form that {@link #text} gives. */
    public HierarchyItem with(ItemField field, String text) {
        return switch (field.type()) {
            case COLOUR -> {
                Table colour = body().table(field.key());
                String[] channels = StringUtils.split(text);
                for (int i = 0; i < channels.length; i++) {
                    colour = colour.with(CHANNELS.get(i), channels[i]);
                }
                yield withBody(body().with(field.key(), colour));
            }
            case REFERENCE -> withBody(body().with(field.key(), Scalars.reference(Guid.of(text))));
            default ->
                field.key().equals(DailyFog.MODE)
                        ? DailyFog.completed(with(field.key(), text))
                        : with(field.key(), text);
        };
    }

    public HierarchyItem with(String key, String text) {
        return withBody(body().with(key, text));
    }

    public HierarchyItem with(String key, boolean value) {
        return with(key, Boolean.toString(value));
    }

    /** Some absent keys take their value from other, older ones. */
    private String assumed(ItemField field) {
        Table body = body();
        return switch (field.key()) {
            case "No_Incoming_Damage" -> text("No_Weapons");
            case "Override_Fog_Mode" -> Scalars.bool(body.text("Override_Fog").orElse("")) ? "Constant" : "None";
            case "Fog_Intensity" -> Scalars.text(Math.max(0, Math.min(1, (number(body, "Fog_Height") + 1024) / 2048)));
            case "Weather_Mask" ->
                Long.toString(Scalars.U32_MAX
                        - (Scalars.bool(body.text("Can_Rain").orElse("true")) ? 0 : 1)
                        - (Scalars.bool(body.text("Can_Snow").orElse("true")) ? 0 : 2));
            default -> field.absent();
        };
    }

    private Vec3 vector(String key) {
        Table v = body().table(key);
        return new Vec3(number(v, "X"), number(v, "Y"), number(v, "Z"));
    }

    private HierarchyItem withFloats(String key, float... values) {
        Table next = body().table(key);
        for (int i = 0; i < values.length; i++) {
            String axis = AXES.get(i);
            if (next.text(axis).isEmpty() || number(next, axis) != values[i]) {
                next = next.with(axis, Scalars.text(values[i]));
            }
        }
        return withBody(body().with(key, next));
    }

    private static float number(Table table, String key) {
        return Scalars.number(table.text(key).orElse("0"));
    }
}
