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

    public static final String RULE =
            "Kept: the newest " + NEWEST + ", fewer and fewer of the older ones down to one a day for " + DAYS
                    + " days, the last to hold a deleted file, the first, every release, and those that you name.";

    /** Up to an age, the first snapshot of each interval stays. That one holds the map as it was before a run of saves. */
    private record Band(Duration age, Duration interval) {}

    /** Each interval is a multiple of the one before, so that what a later band wants has not gone yet. */
    private static final List<Band> BANDS = List.of(
            new Band(Duration.ofMinutes(10), Duration.ofSeconds(10)),
            new Band(Duration.ofHours(2), Duration.ofMinutes(2)),
            new Band(Duration.ofDays(1), Duration.ofMinutes(20)),
            new Band(Duration.ofDays(7), Duration.ofHours(2)));

    private Retention() {}

    /** By their times alone. Both lists have the newest first. */
    static List<Snapshot> expired(List<Snapshot> all, Instant now) {
        Set<LocalDate> days = new HashSet<>();
        List<Snapshot> expired = new ArrayList<>();
        for (int i = 0; i < all.size() - 1; i++) {
            Snapshot snapshot = all.get(i);
            boolean lastOfDay = days.add(LocalDate.ofInstant(snapshot.time(), ZoneId.systemDefault()));
            boolean kept = i < NEWEST
                    || snapshot.isKeptForGood()
                    || (lastOfDay && isRecent(snapshot, now))
                    || startsInterval(snapshot, all.get(i + 1), now);
            if (!kept) {
                expired.add(snapshot);
            }
        }
        return expired;
    }

    static boolean isRecent(Snapshot snapshot, Instant now) {
        return Duration.between(snapshot.time(), now).toDays() < DAYS;
    }

    private static boolean startsInterval(Snapshot snapshot, Snapshot earlier, Instant now) {
        return BANDS.stream()
                .filter(band -> snapshot.time().plus(band.age).isAfter(now))
                .map(band -> band.interval.toSeconds())
                .anyMatch(seconds -> snapshot.time().getEpochSecond() / seconds
                        != earlier.time().getEpochSecond() / seconds);
    }
}
