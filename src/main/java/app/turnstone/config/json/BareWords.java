package app.turnstone.config.json;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** The values written without quotes or brackets: literals and numbers. */
final class BareWords {
    private static final Pattern DECIMAL = Pattern.compile("(-?)(?=\\.?\\d)(\\d*+)(\\.\\d*+)?([eE][+-]?\\d++)?");

    /** The game's own limit. */
    private static final int MAX_DIGITS = 380;

    private BareWords() {}

    static Json read(String word, int at) {
        return switch (word) {
            case "true" -> Json.of(true);
            case "false" -> Json.of(false);
            case "null", "undefined" -> Json.NULL;
            case "NaN", "Infinity", "-Infinity" -> new Json.Num(word);
            case "new" -> throw Mistake.unsupported(at, "a constructor (new ...) is not supported");
            default -> number(word, at);
        };
    }

    private static Json number(String word, int at) {
        if (word.length() > 1 && word.charAt(0) == '0' && ".eE".indexOf(word.charAt(1)) < 0) {
            return hexOrOctal(word, at);
        }
        Matcher parts = DECIMAL.matcher(word);
        if (!parts.matches()) {
            throw explain(word, at);
        }
        String fraction = Objects.toString(parts.group(3), "");
        String whole = StringUtils.stripStart(parts.group(2), "0");
        Json.Num number = new Json.Num(parts.group(1)
                .concat(whole.isEmpty() ? "0" : whole)
                .concat(fraction.equals(".") ? ".0" : fraction)
                .concat(Objects.toString(parts.group(4), "")));
        if (number.isWhole() && word.length() > MAX_DIGITS) {
            throw new Mistake(at, "a number of more than " + MAX_DIGITS + " digits");
        }
        return number;
    }

    private static Json hexOrOctal(String word, int at) {
        boolean hex = Character.toLowerCase(word.charAt(1)) == 'x';
        try {
            return Json.of(hex ? Long.parseUnsignedLong(word.substring(2), 16) : Long.parseLong(word, 8));
        } catch (NumberFormatException e) {
            throw new Mistake(
                    at, StringUtils.abbreviate(word, 40) + " is not a number: a leading 0 means octal, and 0x hex");
        }
    }

    private static Mistake explain(String word, int at) {
        String lower = word.toLowerCase(Locale.ROOT);
        String shown = StringUtils.abbreviate(word, 40);
        int end = at + word.length();
        if (List.of("true", "false", "null").contains(lower)) {
            return new Mistake(at, word + " must be in lower case: " + lower).fixedBy(at, end, lower);
        }
        if (word.startsWith("```")) {
            return new Mistake(at, "a Markdown code fence (```) was pasted in with the text");
        }
        if (word.startsWith("+") && DECIMAL.matcher(word.substring(1)).matches()) {
            return new Mistake(at, shown + ": a number cannot start with a plus sign").fixedBy(at, at + 1, "");
        }
        if (word.startsWith("−") || word.startsWith("–")) {
            return new Mistake(at, shown + " starts with a typographic dash, not a minus (-)").fixedBy(at, at + 1, "-");
        }
        if (lower.endsWith("f") && DECIMAL.matcher(StringUtils.chop(word)).matches()) {
            return new Mistake(at, shown + ": a number cannot end in f").fixedBy(end - 1, end, "");
        }
        return new Mistake(at, shown + " is not a number, true, false or null; text needs quotes");
    }
}
