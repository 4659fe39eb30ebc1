package app.turnstone.config;

import app.turnstone.base.Refusal;
import app.turnstone.base.Tables;
import app.turnstone.config.json.Json;
import app.turnstone.config.json.JsonParser;
import java.math.BigInteger;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A gameplay setting that a map may override.
 *
 * @param name {@code Group.Field}, case-sensitive
 * @param serverDefaults by difficulty
 */
public record GameplayKey(String name, Type type, List<Json> serverDefaults, String meaning, String unit) {
    public enum Type {
        BOOL("true or false"),
        FLOAT("a number"),
        UINT("a whole number from 0 to 4294967295");

        private final String description;

        Type(String description) {
            this.description = description;
        }

        /** Completes "must be ...". */
        public String description() {
            return description;
        }
    }

    private static final Set<String> ON_IN_SINGLEPLAYER = Set.of(
            "Players.Allow_Per_Character_Saves",
            "Gameplay.Bypass_Buildable_Mobility",
            "Gameplay.Bypass_Building_In_Safezones");
    private static final Map<String, String> OTHER_WORDS = Map.of(
            "Players.Food_",
            "hunger hungry starvation starve",
            "Min_Food",
            "hunger",
            "Players.Water_",
            "thirst thirsty dehydration",
            "Min_Water",
            "thirst",
            "Virus_",
            "infection radiation disease",
            "Experience",
            "xp",
            "Legs",
            "fall damage",
            "Items.",
            "loot",
            "Vehicles.",
            "cars",
            "Compactor",
            "zone storm wall");
    private static final Map<String, GameplayKey> BY_NAME = read();

    private static Map<String, GameplayKey> read() {
        Map<String, GameplayKey> keys = new LinkedHashMap<>();
        for (List<String> row : Tables.rows("gameplay.tsv")) {
            Type type = Type.valueOf(row.get(1).toUpperCase(Locale.ROOT));
            List<Json> defaults = Stream.of(row.get(2), row.get(3), row.get(4))
                    .map(text -> JsonParser.parse(text).value())
                    .toList();
            // A number's meaning ends with its unit in parentheses.
            int unit = type == Type.BOOL ? -1 : row.get(5).lastIndexOf(" (");
            keys.put(
                    row.get(0),
                    unit < 0
                            ? new GameplayKey(row.get(0), type, defaults, row.get(5), "")
                            : new GameplayKey(
                                    row.get(0),
                                    type,
                                    defaults,
                                    row.get(5).substring(0, unit),
                                    row.get(5).substring(unit + 2, row.get(5).length() - 1)));
        }
        return Collections.unmodifiableMap(keys);
    }

    /** In the game's own order. */
    public static List<GameplayKey> all() {
        return List.copyOf(BY_NAME.values());
    }

    public static Optional<GameplayKey> find(String name) {
        return Optional.ofNullable(BY_NAME.get(name));
    }

    public static GameplayKey named(String name) {
        return find(name)
                .orElseThrow(() -> new Refusal("There is no gameplay setting " + name + Spelling.hint(nearest(name))));
    }

    /** The key that was probably meant: one spelled much the same, or the only one with that field name. */
    public static Optional<String> nearest(String typed) {
        String field = typed.substring(typed.indexOf('.') + 1);
        List<GameplayKey> same = all().stream()
                .filter(key -> key.field().equalsIgnoreCase(field))
                .toList();
        return Spelling.nearest(typed, BY_NAME.keySet())
                .or(() -> same.size() == 1 ? Optional.of(same.get(0).name) : Optional.empty());
    }

    public String group() {
        return name.substring(0, name.indexOf('.'));
    }

    public String field() {
        return name.substring(name.indexOf('.') + 1);
    }

    /** The field's name in words. */
    public String label() {
        return field().replace('_', ' ').replaceAll("(?<=[a-z]{2})(?=[A-Z][a-z])", " ");
    }

    /** What a search looks through: the name, the meaning, and the words that players use. */
    public String searchText() {
        return Stream.concat(
                        Stream.of(name, label(), meaning),
                        OTHER_WORDS.entrySet().stream()
                                .filter(words -> name.contains(words.getKey()))
                                .map(Map.Entry::getValue))
                .collect(Collectors.joining(" "));
    }

    /** Whether the game refuses this key to maps. */
    public boolean isBarred() {
        return name.equals("Gameplay.Disable_Motion_Sickness_Options");
    }

    public Json fallback(Difficulty difficulty, Host host) {
        return host.singleplayer() && ON_IN_SINGLEPLAYER.contains(name)
                ? Json.of(true)
                : serverDefaults.get(difficulty.ordinal());
    }

    /** What the game makes of an override's value; empty where it skips the entry. */
    public Optional<Json> convert(Json value) {
        if (value instanceof Json.Num number && number.isWhole() && new BigInteger(number.digits()).bitLength() > 63) {
            return Optional.empty();
        }
        return switch (type) {
            case BOOL -> FieldReader.bool(value).map(Json::of);
            case FLOAT ->
                value instanceof Json.Bool bool
                        ? Optional.of(Json.of(bool.value() ? 1 : 0))
                        : FieldReader.number(value).map(Json::of);
            case UINT -> FieldReader.unsigned(value, 32);
        };
    }

    Json accept(Json value) {
        if (isBarred()) {
            throw new Refusal("The game does not let a map set " + name);
        }
        return convert(value).orElseThrow(() -> new Refusal(name + " must be " + type.description + ", not " + value));
    }
}
