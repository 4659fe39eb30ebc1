package app.turnstone.config.json;

import app.turnstone.base.Words;
import app.turnstone.config.json.Syntax.Entry;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Accepts the syntax that the game accepts and no more. A general parser will not do: this verdict decides whether the
 * file counts towards the level hash, and none has the same mix of leniencies.
 */
public final class JsonParser {
    /** The game's own limit. */
    private static final int MAX_DEPTH = 64;

    /** Ten times a file that overrides every gameplay setting on every difficulty. */
    static final int MAX_VALUES = 10_000;

    private static final String TYPOGRAPHIC = "“”„‘’«»";

    private final String text;
    private final int maxValues;
    private int at;
    private int values;
    private boolean keepsStart;
    private @Nullable Mistake stopped;

    private JsonParser(String text, int maxValues) {
        this.text = text;
        this.maxValues = maxValues;
    }

    /** Reads one value of any kind, or throws the first {@link Mistake}. */
    public static Syntax parse(String text) {
        return parse(text, MAX_VALUES);
    }

    static Syntax parse(String text, int maxValues) {
        JsonParser parser = new JsonParser(text, maxValues);
        parser.skipBlanks();
        if (parser.atEnd()) {
            throw new Mistake(0, "there is no JSON here, not even { }");
        }
        Syntax root = parser.value(0);
        parser.skipBlanks();
        if (!parser.atEnd()) {
            throw new Mistake(
                    parser.at, "only comments may follow the closing bracket, but " + parser.shown() + " does");
        }
        return root;
    }

    /** What a reader that stops at the first mistake has by then. */
    public record Start(Optional<Syntax> root, Optional<Mistake> mistake) {}

    /** Reads up to the first mistake, and keeps every entry before it. */
    public static Start parseStart(String text) {
        JsonParser parser = new JsonParser(text, MAX_VALUES);
        parser.keepsStart = true;
        try {
            parser.skipBlanks();
            return new Start(Optional.of(parser.value(0)), Optional.ofNullable(parser.stopped));
        } catch (Mistake mistake) {
            return new Start(Optional.empty(), Optional.of(mistake));
        }
    }

    private Syntax value(int depth) {
        int start = at;
        if (++values > maxValues) {
            throw Mistake.unsupported(
                    at, "there are more than " + Words.count(maxValues, "value") + ", which is the limit");
        }
        char first = peek();
        if (first == '{' || first == '[') {
            return container(depth + 1);
        }
        refuseTypographicQuote();
        Json value = first == '"' || first == '\'' ? Json.of(string()) : bareWord();
        return new Syntax(value, start, at, List.of());
    }

    private Syntax container(int depth) {
        if (depth > MAX_DEPTH) {
            throw new Mistake(at, "brackets are nested more than " + MAX_DEPTH + " deep");
        }
        int start = at;
        boolean object = text.charAt(at++) == '{';
        char closer = object ? '}' : ']';
        List<Entry> entries = new ArrayList<>();
        try {
            readEntries(object, closer, depth, entries);
        } catch (Mistake mistake) {
            if (!keepsStart) {
                throw mistake;
            }
            stopped = mistake;
        }
        return new Syntax(collect(object, entries), start, ++at, List.copyOf(entries));
    }

    private void readEntries(boolean object, char closer, int depth, List<Entry> entries) {
        for (skipBlanks(); peek() != closer; skipBlanks()) {
            refuseBadEntryStart(closer);
            int entryStart = at;
            String key = object ? key() : "";
            int keyEnd = at;
            if (object) {
                colon(key);
            }
            Syntax node = value(depth);
            entries.add(new Entry(key, entryStart, keyEnd, node, -1));
            if (stopped != null) {
                return;
            }
            skipBlanks();
            if (peek() == ',') {
                entries.set(entries.size() - 1, new Entry(key, entryStart, keyEnd, node, at++));
            } else if (peek() != closer) {
                throw afterValue(node, closer);
            }
        }
    }

    private static Json collect(boolean object, List<Entry> entries) {
        List<Json> items = new ArrayList<>();
        Map<String, Json> members = new LinkedHashMap<>();
        for (Entry entry : entries) {
            items.add(entry.node().value());
            members.put(entry.key(), entry.node().value());
        }
        return object ? Json.object(members) : Json.list(items);
    }

    private void refuseBadEntryStart(char closer) {
        if (atEnd() || peek() == '}' || peek() == ']') {
            throw unclosed(closer);
        }
        if (peek() == ',') {
            throw new Mistake(at, "a comma too many").fixedBy(at, at + 1, "");
        }
    }

    private Mistake unclosed(char closer) {
        return new Mistake(at, "a closing " + closer + " is missing before " + shown());
    }

    private Mistake afterValue(Syntax value, char closer) {
        if (atEnd() || peek() == '}' || peek() == ']') {
            return unclosed(closer);
        }
        if (peek() == ';') {
            int semicolon = at++;
            skipBlanks();
            return new Mistake(semicolon, "a semicolon stands where a comma belongs")
                    .fixedBy(semicolon, semicolon + 1, peek() == closer ? "" : ",");
        }
        if (closer == ']' && (peek() == ':' || keyComesNext())) {
            return new Mistake(at, "a closing ] is missing: the list above is still open at this key");
        }
        if (at == value.end() && value.value() instanceof Json.Str) {
            return new Mistake(at, "a quote is missing, or one inside the text is not written as \\\"");
        }
        return new Mistake(at, "missing comma before " + shown()).fixedBy(value.end(), value.end(), ",");
    }

    private boolean keyComesNext() {
        return Pattern.compile("\"[^\"]*+\"\\s*+:")
                .matcher(text)
                .region(at, text.length())
                .lookingAt();
    }

    private String key() {
        if (peek() == '"' || peek() == '\'') {
            return string();
        }
        refuseTypographicQuote();
        int start = at;
        while (Character.isLetterOrDigit(peek()) || peek() == '_' || peek() == '$') {
            at++;
        }
        if (at == start) {
            throw new Mistake(at, "a key in quotes should come here, not " + shown());
        }
        String key = text.substring(start, at);
        if (Character.isDigit(key.charAt(0))
                && start > 1
                && text.charAt(start - 1) == ','
                && Character.isDigit(text.charAt(start - 2))
                && peek() != ':') {
            throw new Mistake(start - 1, "a decimal comma: numbers need a point, and no thousands separator");
        }
        if (peek() == '.') {
            throw new Mistake(start, "a key with a dot in it needs quotes");
        }
        return key;
    }

    private void colon(String key) {
        skipSpaces();
        if (peek() != ':') {
            throw new Mistake(
                    at,
                    peek() == '/'
                            ? "a comment cannot stand between a key and its colon"
                            : "a colon should follow " + Json.of(StringUtils.abbreviate(key, 40)) + ", not " + shown());
        }
        at++;
        skipBlanks();
    }

    private void refuseTypographicQuote() {
        if (TYPOGRAPHIC.indexOf(peek()) < 0) {
            return;
        }
        Mistake mistake = new Mistake(at, "typographic quotes (" + peek() + ") where plain quotes (\") belong");
        Matcher quoted = Pattern.compile("[“”„«]([^“”»\"\r\n]*+)[“”»\"]|‘([^’\"\r\n]*+)’")
                .matcher(text);
        throw quoted.region(at, text.length()).lookingAt()
                ? mistake.fixedBy(at, quoted.end(), '"' + text.substring(at + 1, quoted.end() - 1) + '"')
                : mistake;
    }

    private String string() {
        int start = at;
        char quote = text.charAt(at++);
        StringBuilder result = new StringBuilder();
        while (!atEnd()) {
            char c = text.charAt(at++);
            if (c == quote) {
                return result.toString();
            }
            result.append(c == '\\' ? escape() : c);
        }
        throw new Mistake(start, "the quote opened here is never closed");
    }

    private char escape() {
        char letter = peek();
        int simple = "btnfr\\\"'/".indexOf(letter);
        if (simple >= 0) {
            at++;
            return "\b\t\n\f\r\\\"'/".charAt(simple);
        }
        if (letter == 'u'
                && at + 5 <= text.length()
                && text.substring(at + 1, at + 5).chars().allMatch(HexFormat::isHexDigit)) {
            at += 5;
            return (char) HexFormat.fromHexDigits(text, at - 4, at);
        }
        throw new Mistake(at - 1, "unknown escape \\" + letter + ": write a backslash as \\\\");
    }

    private Json bareWord() {
        int start = at;
        while (!atEnd() && !isSpace(peek()) && ",]}/;#\"".indexOf(peek()) < 0) {
            at++;
        }
        if (at == start) {
            throw new Mistake(at, "a value is missing before " + shown());
        }
        return BareWords.read(text.substring(start, at), start);
    }

    private void skipBlanks() {
        for (skipSpaces(); peek() == '/'; skipSpaces()) {
            if (text.startsWith("/*", at)) {
                int close = text.indexOf("*/", at + 2);
                if (close < 0) {
                    throw new Mistake(at, "the comment opened here is never closed with */");
                }
                at = close + 2;
            } else if (text.startsWith("//", at)) {
                while (!atEnd() && peek() != '\n' && peek() != '\r') {
                    at++;
                }
            } else {
                throw new Mistake(at, "a single slash: a comment starts with //");
            }
        }
        if (peek() == '#') {
            throw new Mistake(at, "a comment starts with //, not #").fixedBy(at, at + 1, "//");
        }
    }

    private void skipSpaces() {
        while (!atEnd() && isSpace(peek())) {
            at++;
        }
    }

    /** The game also passes over NUL, which is why UTF-16 without a mark can parse and yet set nothing. */
    private static boolean isSpace(char c) {
        return Character.isSpaceChar(c) || (c >= '\t' && c <= '\r') || c == 0x85 || c == 0;
    }

    private boolean atEnd() {
        return at >= text.length();
    }

    private char peek() {
        return atEnd() ? 0 : text.charAt(at);
    }

    /** What comes next, for a message. */
    private String shown() {
        if (atEnd()) {
            return "the end of the text";
        }
        if (Character.isISOControl(peek()) || Character.getType(peek()) == Character.FORMAT) {
            return "the invisible character U+%04X".formatted((int) peek());
        }
        return text.substring(at, Math.min(text.length(), at + 40))
                .split("[\\r\\n:]", -1)[0]
                .strip();
    }
}
