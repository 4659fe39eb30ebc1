package app.turnstone.config;

import app.turnstone.config.json.Json;
import app.turnstone.config.json.Syntax;
import app.turnstone.config.json.Syntax.Entry;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Something in an accepted file that does not do what it seems to. Overrides have their own {@link OverrideFlag}.
 *
 * @param key the key of the root object, as written
 * @param suggestion for a near miss, the field that was probably meant
 */
public record Remark(Kind kind, String key, String message, Optional<String> suggestion) {
    public enum Kind {
        /** A name that the game once used. Harmless. */
        RETIRED,
        UNKNOWN,
        NEAR_MISS,
        /** An unknown key inside a train or a loadout. */
        UNKNOWN_PART,
        REPEATED,
        /** Parses, then makes the game throw when it uses the field. */
        NULL,
        BAD_VERSION,
        /** Text that was saved in another encoding than the game reads. */
        ENCODING
    }

    private static final List<String> RETIRED = List.of(
            "Visible_In_Matchmaking",
            "Has_Discord_Rich_Presence",
            "Status",
            "Can_Use_Bundles",
            "Load_From_Resources",
            "Should_Verify_Objects_Hash",
            "Use_Legacy_Objects",
            "Hash",
            "PackedVersion");

    private Remark(Kind kind, String key, String message) {
        this(kind, key, message, Optional.empty());
    }

    /** Whether the key is no field at all. */
    public boolean isIgnoredKey() {
        return kind == Kind.RETIRED || kind == Kind.UNKNOWN || kind == Kind.NEAR_MISS;
    }

    static List<Remark> on(Syntax root, LevelConfig values) {
        Set<Remark> remarks = new LinkedHashSet<>();
        Set<Field> seen = new HashSet<>();
        for (Entry entry : root.entries()) {
            String key = entry.key();
            Field field = Field.find(key).orElse(null);
            if (field == null) {
                remarks.add(ignored(key));
                continue;
            }
            if (!seen.add(field)) {
                remarks.add(new Remark(
                        Kind.REPEATED,
                        key,
                        key + " is given more than once; "
                                + (field.type().accumulates() ? "the game joins them" : "only the last counts")));
            } else if (throwsWhenUsed(field.type(), values.get(key))) {
                remarks.add(new Remark(
                        Kind.NULL, key, key + " is or holds null, which makes the game fail when it uses the list"));
            } else if (field.type() == FieldType.VERSION) {
                MapVersion.objection(values.get(key).text())
                        .ifPresent(why -> remarks.add(new Remark(Kind.BAD_VERSION, key, why)));
            }
            if (entry.node().value().toString().indexOf(0xFFFD) >= 0) {
                remarks.add(
                        new Remark(
                                Kind.ENCODING,
                                key,
                                key
                                        + " has letters that were not saved as UTF-8, which the game shows as \uFFFD; retype them"));
            }
            unknownParts(field, entry.node().value())
                    .forEach(why -> remarks.add(new Remark(Kind.UNKNOWN_PART, key, why)));
        }
        return List.copyOf(remarks);
    }

    /** A message for each key in the list's entries that the game skips. */
    static List<String> unknownParts(Field field, Json list) {
        List<String> names =
                field.type().element().parts().stream().map(Field::name).toList();
        return list.items().stream()
                .flatMap(item -> item.members().keySet().stream())
                .filter(key -> !names.isEmpty() && names.stream().noneMatch(key::equalsIgnoreCase))
                .map(key -> key + " means nothing in " + field.name() + Spelling.hint(Spelling.nearest(key, names)))
                .toList();
    }

    private static Remark ignored(String key) {
        if (RETIRED.stream().anyMatch(key::equalsIgnoreCase)) {
            return new Remark(Kind.RETIRED, key, key + " has no effect: the game no longer reads it");
        }
        if (key.indexOf(0) >= 0) {
            return new Remark(
                    Kind.UNKNOWN,
                    key,
                    "The file is UTF-16 without a byte order mark, so the game recognises none of its keys; save it as UTF-8");
        }
        if (GameplayKey.find(key).isPresent()) {
            return new Remark(Kind.UNKNOWN, key, key + " has no effect here: it belongs inside Mode_Config_Overrides");
        }
        Optional<String> meant =
                Spelling.nearest(key, Field.all().stream().map(Field::name).toList());
        return new Remark(
                meant.isPresent() ? Kind.NEAR_MISS : Kind.UNKNOWN,
                key,
                key + " has no effect: the game knows no such key" + Spelling.hint(meant),
                meant);
    }

    private static boolean throwsWhenUsed(FieldType type, Json value) {
        return switch (type) {
            case NAMES, STORE_IDS -> value.isNull();
            case TRAINS, LOADOUTS -> value.isNull() || value.items().contains(Json.NULL);
            case CREDITS -> value.isNull() || value.members().containsValue(Json.NULL);
            default -> false;
        };
    }
}
