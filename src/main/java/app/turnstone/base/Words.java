package app.turnstone.base;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Wording that messages share. */
public final class Words {
    /** "Pine #2" comes before "Pine #10". */
    public static final Comparator<String> BY_NAME = Comparator.comparing(
                    (String name) -> StringUtils.stripEnd(name, "0123456789"), String.CASE_INSENSITIVE_ORDER)
            .thenComparingInt(String::length)
            .thenComparing(String.CASE_INSENSITIVE_ORDER);

    private static final Pattern FIELD = Pattern.compile("(?<!%)%[-+, 0-9]*(?:\\.(\\d)f|[.0-9]*[a-mo-zX])");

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

    /** Formats the same way in every locale. A number that rounds to zero has no minus sign. */
    @SuppressWarnings("AnnotateFormatMethod")
    public static String format(String pattern, Object... values) {
        Object[] shown = values.clone();
        Matcher field = FIELD.matcher(pattern);
        for (int i = 0; i < shown.length && field.find(); i++) {
            if (field.group(1) != null
                    && shown[i] instanceof Number number
                    && Math.abs(number.doubleValue()) < 0.5 * Math.pow(10, -Integer.parseInt(field.group(1)))) {
                shown[i] = 0.0;
            }
        }
        return String.format(Locale.ROOT, pattern, shown);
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

    /** Without the tags by which the game colours and styles text. */
    public static String withoutMarkup(String text) {
        return text.indexOf('<') < 0
                ? text
                : text.replaceAll("(?i)</?(color|b|i|u|s|size|material|mark|sub|sup)([= ][^<>]*)?>", "")
                        .strip();
    }
}
