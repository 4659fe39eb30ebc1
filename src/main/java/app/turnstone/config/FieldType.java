package app.turnstone.config;

import java.util.List;

/** What a field of Config.json holds. */
public enum FieldType {
    BOOL("true or false"),
    INTEGER("a whole number"),
    NUMBER("a number"),
    ID("a whole number from 0 to 65535"),
    WORKSHOP_ID("a Workshop file id"),
    TEXT("text"),
    VERSION("four numbers with dots between, as text"),
    CATEGORY("Official, Curated, Workshop or Misc"),
    WEATHER("None, Rain or Snow"),
    ASSET("an object with a GUID"),
    NAMES("a list of names"),
    STORE_IDS("a list of whole numbers"),
    WORKSHOP_IDS("a list of Workshop file ids"),
    CREDITS("an object of lists of names"),
    TRAIN("an object with VehicleID and RoadIndex"),
    TRAINS("a list of trains"),
    LOADOUT("an object with Table_ID and Amount"),
    LOADOUTS("a list of loadouts"),
    OVERRIDES("an object of gameplay keys"),
    ANY("any value");

    private final String description;

    FieldType(String description) {
        this.description = description;
    }

    /** Completes "must be ...". */
    public String description() {
        return description;
    }

    /** The names worth offering for an enum; none for other types. */
    public List<String> choices() {
        return this == CATEGORY ? names().subList(0, 4) : names();
    }

    /** An enum's names, by number. */
    List<String> names() {
        return switch (this) {
            case CATEGORY -> List.of("Official", "Curated", "Workshop", "Misc", "All", "Editable");
            case WEATHER -> List.of("None", "Rain", "Snow");
            default -> List.of();
        };
    }

    /** The type of a list's items or of a dictionary's values. */
    public FieldType element() {
        return switch (this) {
            case NAMES -> TEXT;
            case STORE_IDS -> INTEGER;
            case WORKSHOP_IDS -> WORKSHOP_ID;
            case CREDITS -> NAMES;
            case TRAINS -> TRAIN;
            case LOADOUTS -> LOADOUT;
            default -> ANY;
        };
    }

    /** The members of a list entry; none for other types. */
    List<Field> parts() {
        return this == TRAIN ? Train.FIELDS : this == LOADOUT ? Loadout.FIELDS : List.of();
    }

    boolean isDictionary() {
        return this == CREDITS || this == OVERRIDES;
    }

    boolean isList() {
        return !isDictionary() && element() != ANY;
    }

    /** Whether a repeated key adds to the earlier value, where others replace it. */
    boolean accumulates() {
        return isDictionary() || this == TRAINS || this == LOADOUTS;
    }
}
