package app.turnstone.level.value;

import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/** The game modes, in the order of their stored number. */
public enum LevelType {
    SURVIVAL,
    HORDE,
    ARENA;

    public String label() {
        return StringUtils.capitalize(name().toLowerCase(Locale.ROOT));
    }
}
