package app.turnstone.loot.sheet;

import app.turnstone.base.Refusal;
import app.turnstone.config.TypedInput;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * One line of the sheet, as text.
 *
 * @param line in the file, from 1
 */
record SheetRow(long line, Map<Column, String> cells) {
    enum Column {
        LIST("list"),
        TABLE_ID("table id"),
        TABLE("table"),
        TIER("tier"),
        GIVES("gives"),
        ID("id"),
        NAME("name"),
        WEIGHT("weight"),
        SHARE("share (not read)");

        final String title;

        Column(String title) {
            this.title = title;
        }
    }

    private static final Pattern GROUPED = Pattern.compile("[1-9]\\d{0,2}([,.'’ ])\\d{3}(\\1\\d{3})*");

    /** Without the apostrophe that keeps a name from being taken for a formula. */
    String text(Column column) {
        String cell = StringUtils.normalizeSpace(
                cells.getOrDefault(column, "").replaceAll("[\\p{Zs}]", " ").replaceAll("\\p{Cf}", ""));
        return cell.startsWith("'") ? cell.substring(1) : cell;
    }

    /** In lower case, and with spaces for underscores. */
    String word(Column column) {
        return text(column).toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** It may have thousands separators. Where "1.000" could be two numbers, only one that the table already has will do. */
    int whole(Column column, int min, int max, IntPredicate known) {
        String text = text(column);
        if (GROUPED.matcher(text).matches() && text.length() < 12) {
            int number = Integer.parseInt(text.replaceAll("\\D", ""));
            if (!text.matches("\\d+[,.]000") || known.test(number)) {
                text = Integer.toString(number);
            } else if (known.test(number / 1000)) {
                text = Integer.toString(number / 1000);
            }
        }
        String digits = text;
        return (int) read(column, () -> TypedInput.whole(digits, min, max));
    }

    /** From 0 to 1, from a number of percent with or without its sign. */
    float percent(Column column) {
        double share =
                read(column, () -> TypedInput.percent(text(column).replaceAll("^(\\d+),(\\d{3}) ?%?$", "$1.$2")));
        if (!(share >= 0 && share <= 1)) {
            throw refusal(column, text(column) + " is not between 0 and 100%");
        }
        return (float) share;
    }

    Refusal refusal(Column column, String cause) {
        return new Refusal("Row " + line + ", column \"" + column.title + "\": " + cause);
    }

    private double read(Column column, DoubleSupplier parse) {
        try {
            return parse.getAsDouble();
        } catch (Refusal e) {
            throw refusal(column, text(column).isEmpty() ? "it is empty, and needs a number" : Refusal.describe(e));
        }
    }
}
