package app.turnstone.story;

import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.assets.schema.AssetKey;
import java.util.stream.Stream;
import org.apache.commons.lang3.EnumUtils;

/** A condition's Logic. */
public enum Comparison {
    EQUAL,
    NOT_EQUAL,
    LESS_THAN,
    LESS_THAN_OR_EQUAL_TO,
    GREATER_THAN,
    GREATER_THAN_OR_EQUAL_TO,
    /** It has none, and is then always false. */
    MISSING;

    /** Kill counts take no Logic, and items that are taken force "at least". */
    public static Comparison of(AssetEntry condition) {
        if (isKill(condition) || (condition.is("Condition.Item") && condition.isOn("Reset"))) {
            return GREATER_THAN_OR_EQUAL_TO;
        }
        return condition.is("Condition.Is_Full_Moon")
                ? EQUAL
                : EnumUtils.getEnumIgnoreCase(Comparison.class, condition.choice("Logic"), MISSING);
    }

    public static boolean isKill(AssetEntry condition) {
        return condition.form().variant().startsWith("Kills_");
    }

    /** What the player's value is compared with. A switch is 0 or 1, and a choice is its place among the choices. */
    public static double target(AssetEntry condition) {
        AssetKey key = Stream.of("Value", "Amount", "Status", "Second", "PlayerCount")
                .flatMap(name -> condition.form().key(name).stream())
                .findFirst()
                .orElse(null);
        if (key == null) {
            return 0;
        }
        return key.isSwitch()
                ? condition.isOn(key.name()) ? 1 : 0
                : key.type() == AssetKey.Type.CHOICE
                        ? key.choices().indexOf(condition.choice(key.name()))
                        : condition.dictionary().number(condition.fullKey(key.name()), 0);
    }

    public boolean holds(double value, double target) {
        return switch (this) {
            case EQUAL -> value == target;
            case NOT_EQUAL -> value != target;
            case LESS_THAN -> value < target;
            case LESS_THAN_OR_EQUAL_TO -> value <= target;
            case GREATER_THAN -> value > target;
            case GREATER_THAN_OR_EQUAL_TO -> value >= target;
            case MISSING -> false;
        };
    }

    /** For a flag that is set. One that is tested as a switch is on when it is exactly 1. */
    public static boolean holdsForFlag(AssetEntry condition, int value) {
        return of(condition).holds(condition.is("Condition.Flag_Bool") && value != 1 ? 0 : value, target(condition));
    }
}
