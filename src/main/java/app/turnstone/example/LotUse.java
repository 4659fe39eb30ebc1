package app.turnstone.example;

import java.util.Optional;
import java.util.regex.Pattern;

/** What sort of place a building stands in. It is told from the words in its own name, and in those of the place and its zombies. */
public enum LotUse {
    HOME,
    SHOP,
    /** Taller than the other buildings of a village. */
    HIGH_RISE,
    FARM,
    MILITARY,
    INDUSTRY,
    CAMP;

    /** In metres above the ground. */
    private static final double TALL = 17;

    /** {@code onStreet} says whether a street or a road is near. Nothing for a landmark that stands alone. */
    static Optional<LotUse> of(String ownName, String surroundings, double height, boolean onStreet) {
        if (has(ownName, "airport|lighthouse|prison|stadium")) {
            return Optional.empty();
        }
        if (has(ownName, "barn|silo")) {
            return Optional.of(FARM);
        }
        if (has(ownName, "barracks|military")
                || has(surroundings, "military")
                || (has(ownName, "tent") && has(surroundings, "medic|police"))) {
            return Optional.of(MILITARY);
        }
        if (has(ownName, "warehouse|hangar|construction|container|factory|tank")) {
            return Optional.of(INDUSTRY);
        }
        if (has(surroundings, "farm")) {
            return Optional.of(FARM);
        }
        if (has(ownName, "tent|lodge|cabin") || has(surroundings, "camp")) {
            return Optional.of(CAMP);
        }
        if (isHome(ownName)) {
            return Optional.of(HOME);
        }
        return Optional.of(height > TALL ? HIGH_RISE : SHOP).filter(use -> onStreet);
    }

    public static boolean isHome(String name) {
        return has(name, "^house|^home|_house|cottage|mobile");
    }

    private static boolean has(String text, String words) {
        return Pattern.compile(words, Pattern.CASE_INSENSITIVE).matcher(text).find();
    }
}
