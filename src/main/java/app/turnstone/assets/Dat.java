package app.turnstone.assets;

import app.turnstone.base.Guid;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/**
 * A value in a .dat or .asset file: a text, a flag, a dictionary or a list. Keys ignore case, and a repeated key has its
 * last value. As in the game, a missing or malformed value reads as the default.
 */
public final class Dat {
    enum Kind {
        FLAG,
        TEXT,
        DICTIONARY,
        LIST
    }

    /** A key with its value, which takes up the characters from {@code keyEnd} up to {@code end}. Keys in a list are empty. */
    record Entry(String key, Dat value, int start, int keyEnd, int end) {}

    static final Dat FLAG = new Dat(Kind.FLAG, "", List.of());

    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d[\\d,]*+\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?");

    /** Up to this many keys, a search is cheaper than an index. */
    private static final int SHORT = 48;

    private final Kind kind;
    private final String text;
    private final List<Entry> entries;
    private volatile @Nullable Map<String, Entry> index;

    Dat(Kind kind, String text, List<Entry> entries) {
        this.kind = kind;
        this.text = text;
        this.entries = entries;
    }

    public boolean isDictionary() {
        return kind == Kind.DICTIONARY;
    }

    public boolean isList() {
        return kind == Kind.LIST;
    }

    /** True for a bare flag too. */
    public boolean has(String key) {
        return entry(key) != null;
    }

    /** The key's value, or one with nothing in it. */
    public Dat get(String key) {
        Entry entry = entry(key);
        return entry == null ? FLAG : entry.value();
    }

    /** A dictionary's keys in file order, as written. */
    public List<String> keys() {
        return isDictionary()
                ? entries.stream()
                        .filter(entry -> entry == entry(entry.key()))
                        .map(Entry::key)
                        .toList()
                : List.of();
    }

    /** A list's items; none for any other value. */
    public List<Dat> items() {
        return isList() ? entries.stream().map(Entry::value).toList() : List.of();
    }

    public Optional<String> text() {
        return kind == Kind.TEXT ? Optional.of(text) : Optional.empty();
    }

    public Optional<String> text(String key) {
        return get(key).text();
    }

    public float number(String key, float fallback) {
        double value = get(key).decimal();
        return Double.isNaN(value) ? fallback : (float) value;
    }

    public int integer(String key, int fallback) {
        double value = get(key).decimal();
        return value == (int) value ? (int) value : fallback;
    }

    /** A 16-bit legacy id, or 0. */
    public int id(String key) {
        int id = integer(key, 0);
        return id < 0 || id > 65535 ? 0 : id;
    }

    /** Six hex digits, with or without a # before them, as 0xRRGGBB. */
    public int colour(String key, int fallback) {
        String digits = Strings.CS.removeStart(get(key).text.strip(), "#");
        return digits.matches("\\p{XDigit}{6}") ? HexFormat.fromHexDigits(digits) : fallback;
    }

    /** A bare flag is not true. */
    public boolean bool(String key, boolean fallback) {
        String word = get(key).text;
        if (word.strip().equalsIgnoreCase("true") || List.of("y", "t", "1").contains(word)) {
            return true;
        }
        return fallback
                && !word.strip().equalsIgnoreCase("false")
                && !List.of("n", "f", "0").contains(word);
    }

    /** This value as an asset reference: a GUID, or a dictionary with one. {@link Guid#NONE} if it is neither. */
    public Guid guid() {
        return Guid.parse(isDictionary() ? get("GUID").text : text).orElse(Guid.NONE);
    }

    public Guid guid(String key) {
        return get(key).guid();
    }

    /** This value as a number, or NaN. */
    public double decimal() {
        String word = text.strip();
        if (word.isEmpty()) {
            return Double.NaN;
        }
        // Nearly all are small whole numbers, and the pattern is slow.
        if (word.length() < 10 && StringUtils.isNumeric(word) && StringUtils.isAsciiPrintable(word)) {
            return Integer.parseInt(word);
        }
        return NUMBER.matcher(word).matches() ? Double.parseDouble(word.replace(",", "")) : Double.NaN;
    }

    List<Entry> entries() {
        return entries;
    }

    @Nullable
    Entry entry(String key) {
        if (!isDictionary()) {
            return null;
        }
        if (entries.size() > SHORT) {
            return index().get(key.toLowerCase(Locale.ROOT));
        }
        for (int i = entries.size() - 1; i >= 0; i--) {
            if (entries.get(i).key().equalsIgnoreCase(key)) {
                return entries.get(i);
            }
        }
        return null;
    }

    private Map<String, Entry> index() {
        Map<String, Entry> built = index;
        if (built == null) {
            built = new HashMap<>();
            for (Entry entry : entries) {
                built.put(entry.key().toLowerCase(Locale.ROOT), entry);
            }
            index = built;
        }
        return built;
    }
}
