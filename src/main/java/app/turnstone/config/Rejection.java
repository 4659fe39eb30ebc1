package app.turnstone.config;

import app.turnstone.base.EncodedText;
import app.turnstone.base.Refusal;
import app.turnstone.config.json.Mistake;

/**
 * Why a Config.json cannot be read.
 *
 * @param line from 1, as is {@code column}
 * @param offset in bytes from the start of the file
 * @param index in characters from the start of the text
 * @param byGame true where the game discards the file too; false for a rare form that only we do not support
 */
public record Rejection(int line, int column, int offset, int index, String cause, boolean byGame) {
    static Rejection of(EncodedText source, Mistake mistake) {
        String before = source.text()
                .substring(0, Math.min(mistake.index(), source.text().length()));
        int lineStart = Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1;
        return new Rejection(
                lineAt(source.text(), before.length()),
                before.length() - lineStart + 1,
                source.byteOffset(before.length()),
                before.length(),
                Refusal.describe(mistake),
                !mistake.isUnsupported());
    }

    private static int lineAt(String text, int index) {
        return (int) (text.substring(0, index) + ".").lines().count();
    }

    /** Where and why, such as "line 2, column 11: a semicolon stands where a comma belongs". */
    public String describe() {
        return "line " + line + ", column " + column + ": " + cause;
    }

    /** What it means for the map, as a sentence. */
    public String consequence() {
        return byGame
                ? "The game discards the whole file and is using the default of every setting."
                : "The game may read this form, but Turnstone does not.";
    }
}
