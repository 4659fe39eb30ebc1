package app.turnstone.level.hierarchy;

import app.turnstone.base.Guid;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** How the game reads and writes the values inside the hierarchy's quoted strings. */
public final class Scalars {
    public static final long U32_MAX = 0xFFFFFFFFL;

    private static final Set<String> TRUE = Set.of("true", "1", "yes", "y", "t");
    private static final MathContext SEVEN_DIGITS = new MathContext(7, RoundingMode.HALF_UP);
    private static final Pattern FLOAT =
            Pattern.compile("[-+]?(?:(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d++)?|Infinity|NaN)");

    private Scalars() {}

    public static boolean bool(String text) {
        return TRUE.contains(text.toLowerCase(Locale.ROOT));
    }

    /** Unparsable text, or a number outside the range, gives 0. */
    public static long integer(String text, long min, long max) {
        long value = NumberUtils.toLong(text.strip());
        return value < min || value > max ? 0 : value;
    }

    public static int int32(String text) {
        return (int) integer(text, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    /** A comma counts as a thousands separator, and unparsable text gives 0. */
    public static float number(String text) {
        String plain = text.strip().replace(",", "");
        // The pattern is slow, and only needed to keep out the letters that Java reads and the game does not.
        return StringUtils.containsOnly(plain, "0123456789.-")
                        || FLOAT.matcher(plain).matches()
                ? NumberUtils.toFloat(plain)
                : 0;
    }

    /** Empty for a malformed GUID, on which the game's load aborts. */
    public static Optional<Guid> guid(String text) {
        return text.isEmpty() || text.equals("0") ? Optional.of(Guid.NONE) : Guid.parse(text);
    }

    /** A reference: a table with a GUID, or the bare GUID. */
    public static Optional<Guid> reference(TextNode node) {
        if (node instanceof TextNode.Table table) {
            return guid(table.text("GUID").orElse(""));
        }
        return node instanceof TextNode.Scalar scalar ? guid(scalar.text()) : Optional.empty();
    }

    public static TextNode reference(Guid guid) {
        return TextNode.Table.EMPTY.with("GUID", guid.toString());
    }

    /** The member of an enum, named in any case or by number. Empty for an unknown name, on which the load aborts. */
    public static Optional<String> member(String text, List<String> members) {
        String name = text.strip();
        if (name.isEmpty() || NumberUtils.isDigits(name)) {
            int index = NumberUtils.toInt(name);
            return Optional.of(members.get(index < members.size() ? index : 0));
        }
        return members.stream().filter(name::equalsIgnoreCase).findFirst();
    }

    /** Seven significant digits, as the game writes a float. */
    public static String text(float value) {
        if (value == 0 || !Float.isFinite(value)) {
            return value == 0 ? "0" : Float.toString(value);
        }
        BigDecimal rounded = new BigDecimal(value).round(SEVEN_DIGITS).stripTrailingZeros();
        int exponent = rounded.precision() - rounded.scale() - 1;
        if (exponent >= -4 && exponent <= 6) {
            return rounded.toPlainString();
        }
        return rounded.movePointLeft(exponent).toPlainString() + String.format(Locale.ROOT, "E%+03d", exponent);
    }
}
