package app.turnstone.base;

import java.util.HexFormat;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;

/** An asset's identity: the 32 hex digits of its text form, as two numbers. */
public record Guid(long high, long low) {
    public static final Guid NONE = new Guid(0, 0);

    private static final String DASHED = "\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}";
    private static final Pattern FORMS = Pattern.compile(DASHED + "|\\{" + DASHED + "}|\\(" + DASHED + "\\)");
    private static final Pattern PUNCTUATION = Pattern.compile("[-{}()]");

    /** Reads 32 hex digits, or the dashed form bare or within braces or parentheses. */
    public static Optional<Guid> parse(String text) {
        String trimmed = text.strip();
        String digits = trimmed.length() > 32 && FORMS.matcher(trimmed).matches()
                ? PUNCTUATION.matcher(trimmed).replaceAll("")
                : trimmed;
        if (digits.length() != 32) {
            return Optional.empty();
        }
        for (int i = 0; i < digits.length(); i++) {
            if (!HexFormat.isHexDigit(digits.charAt(i))) {
                return Optional.empty();
            }
        }
        return Optional.of(
                new Guid(HexFormat.fromHexDigitsToLong(digits, 0, 16), HexFormat.fromHexDigitsToLong(digits, 16, 32)));
    }

    public static Guid of(String text) {
        return parse(text).orElseThrow(() -> new Refusal("\"" + text + "\" is not a GUID: it needs 32 hex digits"));
    }

    public static Guid random() {
        UUID id = UUID.randomUUID();
        return new Guid(id.getMostSignificantBits(), id.getLeastSignificantBits());
    }

    public boolean isNone() {
        return high == 0 && low == 0;
    }

    @Override
    public String toString() {
        return HexFormat.of().toHexDigits(high) + HexFormat.of().toHexDigits(low);
    }
}
