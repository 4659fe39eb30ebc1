package app.turnstone.diff;

import app.turnstone.base.Words;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * A placed thing that differs. An added one has the same position before and after, as has a removed one.
 *
 * @param id in the later level; for a removed thing, in the earlier
 * @param oldId in the earlier level; for an added thing, in the later
 * @param detail what changed besides the position
 */
public record ThingChange(How how, ThingId id, ThingId oldId, String label, Vec3 from, Vec3 to, String detail)
        implements Change {
    public enum How {
        ADDED,
        REMOVED,
        MOVED,
        CHANGED;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public ThingKind kind() {
        return id.kind();
    }

    /** Its id at one end; empty where that lacks it. */
    Optional<ThingId> idAt(End end) {
        return how == end.of(How.ADDED, How.REMOVED) ? Optional.empty() : Optional.of(end.of(oldId, id));
    }

    @Override
    public String describe() {
        String where = how == How.MOVED
                ? Words.format("by %.2f m, from %s to %s", to.minus(from).length(), place(from), place(to))
                : "at " + place(to);
        return StringUtils.normalizeSpace(label + " " + where + (detail.isEmpty() ? "" : ": " + detail));
    }

    private static String place(Vec3 at) {
        return Words.format("(%.1f, %.1f, %.1f)", at.x(), at.y(), at.z());
    }
}
