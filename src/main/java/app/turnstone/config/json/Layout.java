package app.turnstone.config.json;

import app.turnstone.config.json.Syntax.Entry;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file's own style, for writing new values in it.
 *
 * @param step one level of indentation
 * @param colon what stands between a key and its value
 * @param hangingBrackets whether an opening bracket goes on a line of its own
 */
record Layout(boolean isMultiLine, String lineEnd, String step, String colon, boolean hangingBrackets) {
    static Layout of(JsonText json) {
        String text = json.source().text();
        List<Entry> entries = json.root().entries();
        String step = entries.stream()
                .filter(entry -> startsLine(text, entry.start()))
                .map(entry -> indentAt(text, entry.start()))
                .findFirst()
                .orElse("\t");
        String colon = entries.stream()
                .map(entry -> text.substring(entry.keyEnd(), entry.node().start()))
                .filter(between -> between.matches("[ \\t]?:[ \\t]?"))
                .findFirst()
                .orElse(": ");
        // With nothing to go by, a tab-indented file is taken to follow the official maps.
        boolean hanging = entries.stream()
                .filter(entry -> entry.node().isContainer() && spansLines(text, entry.node()))
                .map(entry -> startsLine(text, entry.node().start()))
                .findFirst()
                .orElse(step.equals("\t"));
        return new Layout(
                entries.isEmpty() || spansLines(text, json.root()),
                json.source().lineEnd("\n"),
                step,
                colon,
                hanging);
    }

    /** What follows a comma within a line. */
    String space() {
        return colon.endsWith(":") ? "" : " ";
    }

    String entry(@Nullable String key, Json value, String indent, boolean spread) {
        String written = write(value, indent, spread);
        if (key == null) {
            return written;
        }
        boolean hangs = hangingBrackets && written.contains(lineEnd);
        return Json.of(key) + (hangs ? colon.stripTrailing() + lineEnd + indent : colon) + written;
    }

    String write(Json value, String indent, boolean spread) {
        List<String> parts = new ArrayList<>();
        value.items().forEach(item -> parts.add(write(item, indent + step, spread)));
        value.members().forEach((key, member) -> parts.add(entry(key, member, indent + step, spread)));
        if (parts.isEmpty()) {
            return value.toString();
        }
        String open = value instanceof Json.Obj ? "{" : "[";
        String close = value instanceof Json.Obj ? "}" : "]";
        String inner = lineEnd + indent + step;
        return spread
                ? open + inner + String.join("," + inner, parts) + lineEnd + indent + close
                : open + String.join("," + space(), parts) + close;
    }

    static boolean spansLines(String text, Syntax node) {
        return lineStart(text, node.end() - 1) > node.start();
    }

    static boolean startsLine(String text, int at) {
        return lineStart(text, at) + indentAt(text, at).length() == at;
    }

    /** The indentation of the line that holds this character. */
    static String indentAt(String text, int at) {
        int start = lineStart(text, at);
        int end = start;
        while (end < at && (text.charAt(end) == ' ' || text.charAt(end) == '\t')) {
            end++;
        }
        return text.substring(start, end);
    }

    private static int lineStart(String text, int at) {
        int start = at;
        while (start > 0 && text.charAt(start - 1) != '\n' && text.charAt(start - 1) != '\r') {
            start--;
        }
        return start;
    }
}
