package app.turnstone.assets;

import app.turnstone.assets.Dat.Entry;
import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.EncodedText;
import app.turnstone.base.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** A .dat or .asset text file, such as English.dat. Immutable; an edit leaves every other line as it was. */
public final class DatFile {
    /** Far above the longest real asset or language file. */
    public static final int MAX_BYTES = 4 << 20;

    public static final DatFile EMPTY = parse(Bytes.EMPTY);

    private final EncodedText source;
    private final Dat root;

    private DatFile(EncodedText source) {
        this.source = source;
        this.root = DatParser.parse(source.text());
    }

    /** Like the game, reads on past any mistake. Refuses only brackets nested more than 64 deep. */
    public static DatFile parse(Bytes bytes) {
        return new DatFile(EncodedText.decode(bytes));
    }

    /** Also refuses more than {@link #MAX_BYTES}. */
    public static DatFile read(Blob content) {
        return parse(content.read(MAX_BYTES));
    }

    public Bytes bytes() {
        return source.bytes();
    }

    public Dat root() {
        return root;
    }

    /** An asset's own keys: the {@code Asset} dictionary if there is one, else the root. */
    public Dat body() {
        Dat asset = root.get("Asset");
        return asset.isDictionary() ? asset : root;
    }

    /** An asset's short type, or its class's simple name; empty where it has none. */
    public String type() {
        String type =
                root.get("Metadata").text("Type").or(() -> body().text("Type")).orElse("");
        return type.contains(".")
                ? StringUtils.substringAfterLast(StringUtils.substringBefore(type, ','), '.')
                        .strip()
                : type;
    }

    public Optional<String> text(String key) {
        return root.text(key);
    }

    /** Why the game shows other text than was typed, where the file was saved in an encoding that it does not read. */
    public Optional<String> encodingProblem() {
        if (source.text().indexOf(0) >= 0) {
            return Optional.of(
                    "it holds NUL characters, as UTF-16 without a byte order mark does, which the game takes for part of the keys and text; save it as UTF-8");
        }
        return source.text().indexOf(0xFFFD) < 0
                ? Optional.empty()
                : Optional.of(
                        "it is not UTF-8, so the game shows some of its letters as \uFFFD; retype them or save it as UTF-8");
    }

    /** Sets a key of the root, where it stands or on a new last line. */
    public DatFile set(String key, String value) {
        if (text(key).equals(Optional.of(value))) {
            return this;
        }
        Entry entry = root.entry(key);
        DatFile result;
        if (entry == null) {
            boolean plainKey = !key.isEmpty()
                    && "\"/{}[]".indexOf(key.charAt(0)) < 0
                    && key.chars().noneMatch(c -> DatParser.isSpace((char) c));
            result = append(root, (plainKey ? key : quote(key)) + " " + spell(value, !plainKey));
        } else {
            result = withValue(entry, value);
        }
        if (!result.text(key).equals(Optional.of(value))) {
            throw new Refusal("The game would not read " + key
                    + " there: a quote or a bracket earlier in the file is not closed");
        }
        return result;
    }

    /** Removes a key of the root, however often it is repeated. */
    public DatFile unset(String key) {
        return remove(root, key::equalsIgnoreCase);
    }

    DatFile remove(Dat dictionary, Predicate<String> unwanted) {
        return renameKeys(dictionary, key -> unwanted.test(key) ? "" : key);
    }

    /** Replaces only the value, and keeps the gap before it and its quotes. */
    DatFile withValue(Entry entry, String value) {
        String old = source.text().substring(entry.keyEnd(), entry.end());
        String gap = old.matches("(?s)[ \\t]+[^\\s].*")
                ? old.substring(0, old.length() - old.stripLeading().length())
                : " ";
        boolean quoted = old.stripLeading().startsWith("\"")
                || !endsLine(entry.end())
                || source.text().charAt(entry.start()) == '"';
        return splice(
                entry.keyEnd(), old.isEmpty() ? skipBlanks(entry.end()) : entry.end(), gap + spell(value, quoted));
    }

    /** An entry as it is written, with line feeds, and without the indent of its first line. */
    String spelling(Entry entry) {
        String before = source.text().substring(lineStart(source.text(), entry.start()), entry.start());
        return source.text()
                .substring(entry.start(), entry.end())
                .replaceAll("\\r\\n?", "\n")
                .replace("\n" + (before.isBlank() ? before : ""), "\n");
    }

    DatFile insertAfter(Entry entry, String lines) {
        return splice(entry.end(), entry.end(), indented(entry, "\n" + lines + (endsLine(entry.end()) ? "" : "\n")));
    }

    /** Adds lines just inside the opening bracket of an entry's dictionary or list. */
    DatFile insertFirst(Entry container, String lines) {
        int inside = source.text().indexOf(container.value().isList() ? '[' : '{', container.keyEnd()) + 1;
        return splice(
                inside,
                inside,
                indented(container, ("\n" + lines).replace("\n", "\n\t") + (endsLine(inside) ? "" : "\n")));
    }

    /** Respells a dictionary's keys in place. A key that becomes empty is removed. */
    DatFile renameKeys(Dat dictionary, UnaryOperator<String> rename) {
        EncodedText result = source;
        List<Entry> entries = dictionary.entries();
        for (int i = entries.size() - 1; i >= 0; i--) {
            Entry entry = entries.get(i);
            String key = rename.apply(entry.key());
            if (key.isEmpty() && !entry.key().isEmpty()) {
                result = cut(result, entry);
            } else if (!key.equals(entry.key())) {
                int start = entry.start() + (source.text().charAt(entry.start()) == '"' ? 1 : 0);
                result = result.replace(start, start + entry.key().length(), key);
            }
        }
        return result == source ? this : new DatFile(result);
    }

    DatFile remove(Entry entry) {
        return new DatFile(cut(source, entry));
    }

    /** Cuts an entry out, with its line where it stands alone. */
    private static EncodedText cut(EncodedText source, Entry entry) {
        String text = source.text();
        int start = lineStart(text, entry.start());
        Matcher rest =
                Pattern.compile("[ \\t]*+(\\r\\n|\\r|\\n|\\z)").matcher(text).region(entry.end(), text.length());
        if (!text.substring(start, entry.start()).isBlank() || !rest.lookingAt()) {
            return source.replace(entry.start(), entry.end(), "");
        }
        if (rest.group(1).isEmpty() && start > 0) {
            start -= text.startsWith("\r\n", start - 2) ? 2 : 1;
        }
        return source.replace(start, rest.end(), "");
    }

    /** Adds lines, separated by line feeds, after a dictionary's last entry. */
    DatFile append(Dat dictionary, String lines) {
        String text = source.text();
        List<Entry> entries = dictionary.entries();
        if (dictionary != root && !entries.isEmpty()) {
            return insertAfter(entries.get(entries.size() - 1), lines);
        }
        String end = source.lineEnd("\n");
        boolean closed = text.isEmpty() || text.endsWith("\n") || text.endsWith("\r");
        return splice(text.length(), text.length(), (closed ? lines + "\n" : "\n" + lines).replace("\n", end));
    }

    /** Replaces an entry, key and all, with lines separated by line feeds. */
    DatFile replace(Entry entry, String lines) {
        return splice(entry.start(), entry.end(), indented(entry, lines + (endsLine(entry.end()) ? "" : "\n")));
    }

    private String indented(Entry like, String lines) {
        String before = source.text().substring(lineStart(source.text(), like.start()), like.start());
        return lines.replace("\n", source.lineEnd("\n") + (before.isBlank() ? before : ""));
    }

    private DatFile splice(int start, int end, String replacement) {
        return new DatFile(source.replace(start, end, replacement));
    }

    private static int lineStart(String text, int at) {
        return Math.max(text.lastIndexOf('\n', at - 1), text.lastIndexOf('\r', at - 1)) + 1;
    }

    private int skipBlanks(int from) {
        int at = from;
        while (source.text().startsWith(" ", at) || source.text().startsWith("\t", at)) {
            at++;
        }
        return at;
    }

    private boolean endsLine(int from) {
        int at = skipBlanks(from);
        return at == source.text().length()
                || source.text().charAt(at) == '\n'
                || source.text().charAt(at) == '\r';
    }

    static String spell(String value, boolean quoted) {
        boolean plain = !quoted
                && !value.isEmpty()
                && value.charAt(0) != '"'
                && (value.charAt(0) == '\n' || value.charAt(0) == '\t' || !DatParser.isSpace(value.charAt(0)))
                && value.indexOf('\r') < 0;
        return plain ? escape(value) : quote(value);
    }

    static String quote(String value) {
        return '"' + escape(value).replace("\"", "\\\"") + '"';
    }

    private static String escape(String value) {
        return value.replace("\\", "\\\\").replace("\n", "\\n").replace("\t", "\\t");
    }
}
