package app.turnstone.sync.protocol;

import java.time.Duration;
import org.apache.commons.lang3.StringUtils;

/**
 * How much each side takes from the other.
 *
 * @param messagesPerSecond from one guest, which may use four seconds' worth at once
 * @param downloadBytes of the files of one map, or of one edit
 * @param uploadBytes of all the files that one guest sends over one connection
 * @param silence after which the other side counts as gone
 * @param switching how long a switch of map waits for a guest
 */
public record SyncLimits(
        int guests, int messagesPerSecond, long downloadBytes, long uploadBytes, Duration silence, Duration switching) {
    public static final SyncLimits USUAL =
            new SyncLimits(32, 250, 8L << 30, 4L << 30, Duration.ofSeconds(30), Duration.ofMinutes(2));

    public static final int MESSAGE_BYTES = 1 << 20;

    /** Anything larger travels as a file, in pieces of this size. */
    public static final int PIECE_BYTES = 1 << 19;

    /** Of a list of files, an edit, or all that waits for a side that is behind. */
    public static final int HELD_BYTES = 64 << 20;

    public static final int NAME_LENGTH = 40;

    /** Another person's text, made fit for one line of a window or a terminal. */
    public static String line(String text, int length) {
        return StringUtils.abbreviate(
                StringUtils.left(text, 4 * length)
                        .replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", " ")
                        .strip(),
                length);
    }
}
