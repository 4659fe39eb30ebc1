package app.turnstone.level.value;

import app.turnstone.base.Refusal;
import java.util.List;
import java.util.Locale;

/** The counts that the level format can store. The game lets them wrap, which damages the file; we refuse. */
public final class Limit {
    public static final int BYTE = 255;
    public static final int SHORT = 65_535;

    private Limit() {}

    /** Refuses {@code count} of {@code what} (a plural) where the format holds at most {@code max}. */
    public static void require(long count, long max, String what) {
        if (count > max) {
            throw new Refusal(String.format(
                    Locale.ROOT, "That makes %,d %s; the level format holds at most %,d", count, what, max));
        }
    }

    /** An unmodifiable copy of a list whose count is stored in one byte. */
    public static <T> List<T> byteCounted(List<T> list, String what) {
        require(list.size(), BYTE, what);
        return List.copyOf(list);
    }
}
