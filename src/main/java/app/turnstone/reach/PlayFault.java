package app.turnstone.reach;

import app.turnstone.level.value.Vec3;
import app.turnstone.things.ThingId;
import java.util.List;
import java.util.Locale;

/**
 * A place where play goes wrong.
 *
 * @param certain false near an object without a model
 * @param things those that it is about
 */
public record PlayFault(Kind kind, Vec3 position, String message, boolean certain, List<ThingId> things) {
    public enum Kind {
        TRAPPED_SPAWN("Trapped spawns"),
        ESCAPE("Escapes"),
        TRAP("Traps"),
        CLOSED_HOUSE("Houses with no way in"),
        BLOCKED_ROAD("Blocked roads");

        public final String title;

        Kind(String title) {
            this.title = title;
        }

        /** In JSON. */
        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Whether it keeps the map from passing. */
    public boolean fails() {
        return certain && (kind == Kind.TRAPPED_SPAWN || kind == Kind.ESCAPE);
    }
}
