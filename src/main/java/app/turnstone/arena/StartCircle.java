package app.turnstone.arena;

import app.turnstone.level.value.Vec3;
import app.turnstone.things.ThingId;
import java.util.List;
import java.util.Optional;

/**
 * A circle that a round may start with.
 *
 * @param thing the volume or legacy node behind it, if there is one
 * @param eligible the arena spawns that it may place a player on, which is also how many players it seats
 */
public record StartCircle(int index, Circle circle, Source source, Optional<ThingId> thing, List<Vec3> eligible) {
    public enum Source {
        VOLUME("Volume"),
        LEGACY_NODE("Legacy node"),
        WHOLE_MAP("No volume: whole map"),
        COMPACTOR_OFF("Compactor off");

        private final String label;

        Source(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }
}
