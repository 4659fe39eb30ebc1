package app.turnstone.config.json;

import app.turnstone.base.EncodedText;
import app.turnstone.config.json.Syntax.Entry;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A JSON text with its tree. Each edit splices the text, touches no comment, and parses the result afresh. */
public record JsonText(EncodedText source, Syntax root, int maxValues) {
    private static final Pattern REST_OF_LINE =
            Pattern.compile("(?:[ \\t]++|/\\*[^\\r\\n]*?\\*/)*+(?://[^\\r\\n]*+)?(?=[\\r\\n])");

    public static JsonText parse(EncodedText source) {
        return parse(source, JsonParser.MAX_VALUES);
    }

    public static JsonText parse(EncodedText source, int maxValues) {
        return new JsonText(source, JsonParser.parse(source.text(), maxValues), maxValues);
    }

    /** The value as it is written. */
    public String spelling(Syntax node) {
        return source.text().substring(node.start(), node.end());
    }

    public JsonText respell(int start, int end, String spelling) {
        return parse(source.replace(start, end, spelling), maxValues);
    }

    public JsonText replace(Syntax node, Json value) {
        Layout layout = Layout.of(this);
        String written = layout.write(value, Layout.indentAt(source.text(), node.start()), layout.isMultiLine());
        return respell(node.start(), node.end(), written);
    }

    /** Adds an entry that will have this index, laid out like its neighbours. The key is ignored in a list. */
    public JsonText insert(Syntax container, int index, String key, Json value) {
        Layout layout = Layout.of(this);
        List<Entry> entries = container.entries();
        if (entries.isEmpty()) {
            return insertFirst(container, key, value, layout);
        }
        String text = source.text();
        Entry neighbour = entries.get(Math.max(0, index - 1));
        boolean ownLine = entries.stream().anyMatch(entry -> Layout.startsLine(text, entry.start()));
        String indent = Layout.indentAt(text, neighbour.start());
        boolean spread = ownLine
                && !(value instanceof Json.Obj && !container.isObject() && !Layout.spansLines(text, neighbour.node()));
        String written = layout.entry(container.isObject() ? key : null, value, indent, spread);
        String gap = ownLine ? layout.lineEnd() + indent : layout.space();
        if (index == 0) {
            return respell(neighbour.start(), neighbour.start(), written + "," + gap);
        }
        // A comment at the end of the neighbour's line is about the neighbour, and stays with it.
        int at = ownLine ? lineEndAfter(neighbour.end()) : neighbour.end();
        return neighbour.comma() >= 0
                ? respell(at, at, gap + written + ",")
                : parse(
                        source.replace(at, at, gap + written).replace(neighbour.end(), neighbour.end(), ","),
                        maxValues);
    }

    private JsonText insertFirst(Syntax container, String key, Json value, Layout layout) {
        String text = source.text();
        String outer = Layout.indentAt(text, container.start());
        String indent = outer + layout.step();
        String written = layout.entry(container.isObject() ? key : null, value, indent, layout.isMultiLine());
        int open = container.start() + 1;
        if (!layout.isMultiLine()) {
            return respell(open, open, written);
        }
        String lead = layout.lineEnd() + indent + written;
        if (Layout.startsLine(text, container.end() - 1)) {
            int at = text.substring(0, container.end() - 1).stripTrailing().length();
            return respell(lineEndAfter(at), lineEndAfter(at), lead);
        }
        return respell(container.end() - 1, container.end() - 1, lead + layout.lineEnd() + outer);
    }

    /** Takes an entry out with its comma, and its line if nothing else stands there. */
    public JsonText remove(Syntax container, int index) {
        Entry entry = container.entries().get(index);
        String text = source.text();
        EncodedText result = source;
        int start = entry.start();
        int end = entry.node().end();
        if (entry.comma() >= 0 && text.substring(end, entry.comma()).isBlank()) {
            end = entry.end();
        } else if (entry.comma() >= 0) {
            result = result.replace(entry.comma(), entry.end(), "");
        }
        int lineEnd = lineEndAfter(end);
        if (Layout.startsLine(text, start)
                && text.substring(end, lineEnd).isBlank()
                && "\r\n".indexOf(text.charAt(lineEnd)) >= 0) {
            start -= Layout.indentAt(text, start).length();
            start -= text.startsWith("\r\n", start - 2) ? 2 : 1;
            // The line above keeps its own trailing spaces, and this line's go with it.
            end = lineEnd;
        } else if (Layout.startsLine(text, start) || index == 0) {
            while (end < text.length() && text.charAt(end) == ' ' && entry.comma() >= 0) {
                end++;
            }
        } else {
            while (text.charAt(start - 1) == ' ') {
                start--;
            }
        }
        result = result.replace(start, end, "");
        if (entry.comma() < 0 && index > 0) {
            int comma = container.entries().get(index - 1).comma();
            result = result.replace(comma, comma + 1, "");
        }
        return parse(result, maxValues);
    }

    /** The end of the line, if only spaces and comments lie between; else the same place. */
    private int lineEndAfter(int at) {
        Matcher rest =
                REST_OF_LINE.matcher(source.text()).region(at, source.text().length());
        return rest.lookingAt() ? rest.end() : at;
    }
}
