package app.turnstone.store.snapshot;

import java.util.Locale;

/** How a file of the map now differs from a snapshot. */
public enum Difference {
    ADDED,
    CHANGED,
    REMOVED;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
