package app.turnstone.base;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collection;
import java.util.Locale;
import java.util.stream.Collectors;

/** Wording that messages share. */
public final class Words {
    private Words() {}

    /** "1 file", "1,200 files". */
    public static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    /** "a, b, c and 4 more". */
    public static String some(Collection<?> items, int most) {
        String named = items.stream().limit(most).map(String::valueOf).collect(Collectors.joining(", "));
        return items.size() > most ? named + " and " + (items.size() - most) + " more" : named;
    }

    /** Formats the same way in every locale. */
    @SuppressWarnings("AnnotateFormatMethod")
    public static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }

    /** To three significant digits, or whole from 100 up. */
    public static String amount(double value) {
        return Math.abs(value) >= 100
                ? format("%,d", Math.round(value))
                : BigDecimal.valueOf(value)
                        .round(new MathContext(3))
                        .stripTrailingZeros()
                        .toPlainString();
    }

    /** Keeps a spreadsheet from running a cell that starts like a formula. */
    public static String inert(String cell) {
        return cell.matches("(?s)\\s*[-=+@].*") ? "'" + cell : cell;
    }
}
