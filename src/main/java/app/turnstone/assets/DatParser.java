package app.turnstone.assets;

import app.turnstone.assets.Dat.Entry;
import app.turnstone.assets.Dat.Kind;
import app.turnstone.base.Refusal;
import java.util.ArrayList;
import java.util.List;

/** The .dat grammar, in which no mistake stops the reading. */
final class DatParser {
    private static final int MAX_DEPTH = 64;

    private final String text;
    private int at;

    /** Just past the last token that belongs to a value. */
    private int valueEnd;

    private DatParser(String text) {
        this.text = text;
    }

    static Dat parse(String text) {
        return new DatParser(text).container(Kind.DICTIONARY, 0);
    }

    private Dat container(Kind kind, int depth) {
        if (depth > MAX_DEPTH) {
            throw new Refusal("brackets are nested more than " + MAX_DEPTH + " deep");
        }
        List<Entry> entries = new ArrayList<>();
        while (at < text.length()) {
            char c = text.charAt(at);
            int start = at;
            if (isSpace(c)) {
                at++;
            } else if (c == '/') {
                skipToLineEnd();
            } else if (c == '}' || c == ']') {
                punctuation();
                if (depth > 0 && (c == ']') == (kind == Kind.LIST)) {
                    break;
                }
            } else if (kind == Kind.LIST) {
                Dat item = c == '{' || c == '[' ? nested(depth) : value();
                entries.add(new Entry("", item, start, start, valueEnd));
            } else if (c == '{' || c == '[') {
                punctuation();
            } else {
                entries.add(pair(depth));
            }
        }
        return new Dat(kind, "", entries);
    }

    private Entry pair(int depth) {
        int start = at;
        String key = peek() == '"' ? quoted() : word();
        int keyEnd = at;
        valueEnd = at;
        while (peek() == ' ' || peek() == '\t') {
            at++;
        }

        Dat value = atLineEnd() ? Dat.FLAG : value();
        int resume = at;
        skipSpacesInLine();
        if (atLineEnd() && at < text.length()) {
            at += text.startsWith("\r\n", at) ? 2 : 1;
            skipSpacesInLine();
        }
        if (peek() == '{' || peek() == '[') {
            value = nested(depth);
        } else {
            at = resume;
        }
        return new Entry(key, value, start, keyEnd, valueEnd);
    }

    private Dat nested(int depth) {
        Kind kind = peek() == '{' ? Kind.DICTIONARY : Kind.LIST;
        punctuation();
        return container(kind, depth + 1);
    }

    private Dat value() {
        String value;
        if (peek() == '"') {
            value = quoted();
        } else {
            int start = at;
            skipToLineEnd();
            value = unescape(text.substring(start, at), false);
        }
        valueEnd = at;
        return new Dat(Kind.TEXT, value, List.of());
    }

    private String word() {
        int start = at;
        while (at < text.length() && !isSpace(text.charAt(at))) {
            at++;
        }
        return text.substring(start, at);
    }

    private String quoted() {
        int start = ++at;
        while (at < text.length() && text.charAt(at) != '"') {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        at = Math.min(at, text.length());
        String value = unescape(text.substring(start, at), true);
        if (at < text.length()) {
            punctuation();
        }
        return value;
    }

    private static String unescape(String raw, boolean quoted) {
        if (raw.indexOf('\\') < 0) {
            return raw;
        }
        StringBuilder result = new StringBuilder();
        for (int i = 0; i < raw.length(); i++) {
            boolean escapes = raw.charAt(i) == '\\' && i + 1 < raw.length();
            int escape = escapes ? (quoted ? "nt\\\"" : "nt\\").indexOf(raw.charAt(i + 1)) : -1;
            if (escape < 0) {
                result.append(raw.charAt(i));
            } else {
                result.append("\n\t\\\"".charAt(escape));
                i++;
            }
        }
        return result.toString();
    }

    /** Passes a bracket or a closing quote, and the comma that may follow it. */
    private void punctuation() {
        at++;
        if (peek() == ',') {
            at++;
        }
        valueEnd = at;
    }

    private void skipToLineEnd() {
        while (!atLineEnd()) {
            at++;
        }
    }

    private void skipSpacesInLine() {
        while (!atLineEnd() && isSpace(peek())) {
            at++;
        }
    }

    private boolean atLineEnd() {
        return peek() == '\n' || peek() == '\r';
    }

    /** The end of the file reads as a line break. */
    private char peek() {
        return at < text.length() ? text.charAt(at) : '\n';
    }

    static boolean isSpace(char c) {
        return c == ' ' || (c >= '\t' && c <= '\r') || c == 0x85 || (c > 127 && Character.isSpaceChar(c));
    }
}
