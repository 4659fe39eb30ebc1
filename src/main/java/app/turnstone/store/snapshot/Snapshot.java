package app.turnstone.store.snapshot;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/**
 * A map's folder as it was at one moment.
 *
 * @param commit the Git commit, in 40 hex digits
 * @param release whether this state was given out to players; such a snapshot never expires
 */
public record Snapshot(String commit, Instant time, String reason, boolean release) {
    private static final DateTimeFormatter CLOCK = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT);

    /** What users type to name it. */
    public String id() {
        return commit.substring(0, 8);
    }

    /** In the user's time zone. */
    public String when() {
        return CLOCK.format(time.atZone(ZoneId.systemDefault()));
    }

    public String label() {
        return when() + ", " + reason;
    }
}
