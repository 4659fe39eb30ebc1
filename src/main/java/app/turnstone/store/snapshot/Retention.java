package app.turnstone.store.snapshot;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Which snapshots are kept. */
public final class Retention {
    static final int NEWEST = 50;
    static final int DAYS = 90;

    /** Past this size the oldest go early, down to {@link #FEWEST}. */
    static final long MAX_BYTES = 4L << 30;

    static final int FEWEST = 5;

    public static final String RULE = "Kept: the newest " + NEWEST + ", the last of each day for " + DAYS
            + " days, the first, every release, and those that you name.";

    private Retention() {}

    /** Both lists have the newest first. */
    static List<Snapshot> expired(List<Snapshot> all, Instant now) {
        Set<LocalDate> days = new HashSet<>();
        List<Snapshot> expired = new ArrayList<>();
        for (int i = 0; i < all.size() - 1; i++) {
            Snapshot snapshot = all.get(i);
            boolean lastOfDay = days.add(LocalDate.ofInstant(snapshot.time(), ZoneId.systemDefault()));
            boolean recent = Duration.between(snapshot.time(), now).toDays() < DAYS;
            if (i >= NEWEST && !snapshot.isKeptForGood() && !(lastOfDay && recent)) {
                expired.add(snapshot);
            }
        }
        return expired;
    }
}
