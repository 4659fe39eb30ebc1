package app.turnstone.arena;

import java.util.Locale;

/** A finding that keeps an arena from being signed off, until the team accepts it in its limits. */
public enum Doubt {
    UNARMED,
    UNSAFE_SPAWN,
    HARMLESS_WALL,
    UNKNOWN_FLOORS;

    /** In JSON and in the team's file. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
