package app.turnstone.store.snapshot;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;

/**
 * A map's folder as it was at one moment.
 *
 * @param name 40 hex digits: the Git commit that first held it. It stays when the snapshot becomes whole
 * @param tree the Git tree of the files that it holds
 * @param release whether this state was given out to players; such a snapshot never expires
 * @param whole false while it lacks some of the folder's files
 * @param given the name that the user gave it, or nothing; a named snapshot never expires
 */
public record Snapshot(
        String name, String tree, Instant time, String reason, boolean release, boolean whole, String given) {
    private static final DateTimeFormatter CLOCK = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT);

    public Snapshot(String name, String tree, Instant time, String reason, boolean release, boolean whole) {
        this(name, tree, time, reason, release, whole, "");
    }

    public boolean isKeptForGood() {
        return release || !given.isEmpty();
    }

    /** What users type to name it. */
    public String id() {
        return name.substring(0, 8);
    }

    /** In the user's time zone. */
    public String when() {
        return describe(time);
    }

    /** Its name or else its reason, with a mark where it is not whole. */
    public String title() {
        return (given.isEmpty() ? reason : given) + (whole ? "" : " (partial)");
    }

    /** What to know before relying on it. */
    public Optional<String> caveat() {
        return whole
                ? Optional.empty()
                : Optional.of("Snapshot " + id() + " is partial: files that it does not hold are left as they are");
    }

    public String label() {
        return when() + ", " + title();
    }

    static String describe(Instant time) {
        return CLOCK.format(time.atZone(ZoneId.systemDefault()));
    }
}
