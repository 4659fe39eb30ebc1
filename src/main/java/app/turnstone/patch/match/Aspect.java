package app.turnstone.patch.match;

import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.level.hierarchy.Scalars;
import app.turnstone.level.value.Rgb;
import app.turnstone.level.world.LightSlot;
import app.turnstone.level.world.Lighting;
import app.turnstone.level.world.NavZombies;
import app.turnstone.level.world.RoadMaterials;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.function.Failable;

/**
 * One value inside a record, such as a zombie table's health, which can be read, shown and copied on its own.
 *
 * @param path component names and list indices, from the record down to the value
 */
public record Aspect(String name, List<Object> path) {
    private static final List<String> TIMES = List.of("Dawn", "Midday", "Dusk", "Midnight");
    private static final List<String> CLOTHES = List.of("shirt", "pants", "hat", "gear");

    /** Where the game's editor was left, with no effect on play. */
    public static final Aspect EDITOR_TIME = of("Day, time", "cycle", "time");

    public static final Aspect SEA = of("Sea level", "seaLevel");
    public static final Aspect SNOW = of("Snow level", "snowLevel");
    public static final Aspect LOOT_TABLE = of("loot table", "lootIndex");
    public static final Aspect TABLE_ASSET = of("spawn table asset", "spawnAssetId");
    public static final Aspect LOOT_ASSET = of("zombies' loot asset", "lootId");
    public static final Aspect TIERS = of("tiers", "tiers");

    public static final List<Aspect> INFO = List.of(of("Size", "size"), of("Type", "type"), of("Creator", "creator"));

    /** Of {@link Lighting#inForce}. */
    public static final List<Aspect> LIGHTING = Stream.of(
                    Stream.of(SEA, SNOW),
                    within("Day", Lighting.Cycle.class, "cycle"),
                    within("Rain", Lighting.Weather.class, "rain"),
                    within("Snow", Lighting.Weather.class, "snow"),
                    IntStream.range(0, TIMES.size())
                            .boxed()
                            .flatMap(slot -> Stream.concat(
                                    Stream.of(LightSlot.Tint.values())
                                            .map(tint -> of(
                                                    TIMES.get(slot) + " " + words(tint.name()) + " colour",
                                                    "slots",
                                                    slot,
                                                    "tints",
                                                    tint.ordinal())),
                                    Stream.of(LightSlot.Amount.values())
                                            .map(amount -> of(
                                                    TIMES.get(slot) + " " + words(amount.name()),
                                                    "slots",
                                                    slot,
                                                    "amounts",
                                                    amount.ordinal())))))
            .flatMap(aspects -> aspects)
            .toList();

    public static final List<Aspect> ROAD_MATERIAL =
            components(RoadMaterials.Entry.class).toList();
    public static final List<Aspect> AREA_ZOMBIES =
            components(NavZombies.Entry.class).toList();
    public static final List<Aspect> ROAD =
            List.of(of("material", "material"), of("loop", "loop"), of("road asset", "asset"));
    public static final List<Aspect> SPAWN_TABLE =
            List.of(of("name", "name"), of("colour", "colour"), TABLE_ASSET, TIERS);

    public static final List<Aspect> ZOMBIE_TABLE = Stream.concat(
                    Stream.of(
                            of("name", "name"),
                            of("colour", "colour"),
                            of("mega", "mega"),
                            of("health", "health"),
                            of("damage", "damage"),
                            LOOT_TABLE,
                            LOOT_ASSET,
                            of("experience", "xp"),
                            of("seconds to heal", "regen"),
                            of("difficulty", "difficulty")),
                    IntStream.range(0, CLOTHES.size())
                            .boxed()
                            .flatMap(slot -> Stream.of(
                                    of(CLOTHES.get(slot) + " chance", "slots", slot, "chance"),
                                    of(CLOTHES.get(slot), "slots", slot, "ids"))))
            .toList();

    public Object get(Record owner) {
        Object value = owner;
        for (Object step : path) {
            value = step(value, step);
        }
        return value;
    }

    @SuppressWarnings("unchecked")
    public <T extends Record> T set(T owner, Object value) {
        return (T) set(owner, 0, value);
    }

    /** A value of this aspect, in words. */
    public String text(Object value) {
        if (value instanceof Float number) {
            return equals(SEA) && number >= 0.99
                    ? "no sea"
                    : equals(SEA) || equals(SNOW) ? Words.format("%.2f m", number * 256) : Scalars.text(number);
        } else if (value instanceof Rgb colour) {
            return Words.format("#%06X", colour.packed());
        } else if (value instanceof Enum<?> constant) {
            return StringUtils.capitalize(words(constant.name()));
        }
        return value instanceof Long number
                ? Long.toUnsignedString(number)
                : value instanceof Boolean on
                        ? (on ? "yes" : "no")
                        : StringUtils.defaultIfEmpty(value.toString(), "(none)");
    }

    private Object set(Object owner, int depth, Object value) {
        if (depth == path.size()) {
            return value;
        }
        Object step = path.get(depth);
        Object inner = set(step(owner, step), depth + 1, value);
        if (step instanceof Integer index) {
            List<Object> copy = new ArrayList<>((List<?>) owner);
            copy.set(index, inner);
            return List.copyOf(copy);
        }
        RecordComponent[] parts = owner.getClass().getRecordComponents();
        Object[] values = Stream.of(parts)
                .map(part -> part.getName().equals(step) ? inner : step(owner, part.getName()))
                .toArray();
        try {
            return owner.getClass()
                    .getConstructor(
                            Stream.of(parts).map(RecordComponent::getType).toArray(Class<?>[]::new))
                    .newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw e.getCause() instanceof Refusal refusal ? refusal : new IllegalStateException(e);
        }
    }

    private static Object step(Object owner, Object step) {
        return step instanceof Integer index
                ? ((List<?>) owner).get(index)
                : Failable.call(() -> owner.getClass().getMethod((String) step).invoke(owner));
    }

    private static Aspect of(String name, Object... path) {
        return new Aspect(name, List.of(path));
    }

    private static Stream<Aspect> components(Class<? extends Record> type) {
        return Stream.of(type.getRecordComponents())
                .map(part -> of(words(part.getName().replaceAll("(?=[A-Z])", " ")), part.getName()));
    }

    private static Stream<Aspect> within(String name, Class<? extends Record> type, String component) {
        return components(type).map(inner -> of(name + ", " + inner.name, component, inner.path.get(0)));
    }

    private static String words(String name) {
        return name.toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
