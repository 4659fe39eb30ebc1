package app.turnstone.model;

import app.turnstone.assets.Dat;
import app.turnstone.unity.StoredPrefab;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.Strings;

/**
 * The children of a prefab that the game's editor switches on or off itself, whatever the prefab stores.
 *
 * @param rubble whether it can be destroyed
 * @param dead whether the editor shows it destroyed
 * @param toggle how the editor shows the lit part of a switchable object; empty for any other
 * @param blocker whether the part of a door that cuts the navigation mesh counts
 */
record ChildSwitches(boolean rubble, boolean dead, Optional<Boolean> toggle, boolean blocker)
        implements StoredPrefab.Switches {
    private static final Pattern SECTION = Pattern.compile("Sections/Section_\\d+/");

    static ChildSwitches of(Dat body) {
        boolean interactable = is(body, "Interactability", "Rubble");
        return new ChildSwitches(
                interactable || is(body, "Rubble", "Destroy"),
                is(body, "Rubble_Editor", "Dead") || (interactable && is(body, "Interactability_Editor", "Dead")),
                is(body, "Interactability", "Binary_State")
                        ? Optional.of(body.has("Interactability_Editor") && !is(body, "Interactability_Editor", "None"))
                        : Optional.empty(),
                !body.has("Interactability_Nav"));
    }

    private static boolean is(Dat body, String key, String value) {
        return body.text(key).orElse("").strip().equalsIgnoreCase(value);
    }

    @Override
    public boolean isOn(String path, boolean stored) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        String above = Strings.CS.removeEnd(path, name);
        boolean switched = rubble && (above.isEmpty() || SECTION.matcher(above).matches());
        return switch (name) {
            case "Alive" -> switched ? !dead : stored;
            case "Dead" -> switched ? dead : stored;
            case "Editor" -> stored || (switched && dead);
            case "Toggle" -> toggle.orElse(stored);
            case "Blocker" -> stored && blocker;
            case "DepthMask" -> false;
            default -> stored;
        };
    }
}
