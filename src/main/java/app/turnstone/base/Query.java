package app.turnstone.base;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** What the user has typed into a search, and the one order in which every search lists what it finds. */
public final class Query {
    /** How well something fits, the best first. */
    public enum Fit {
        EXACT,
        NAME_START,
        WHOLE_WORDS,
        WORD_STARTS,
        IN_NAME,
        WORD_STARTS_IN_DETAILS,
        IN_DETAILS,
        NONE
    }

    private final String text;
    private final List<String> words;

    private Query(String text) {
        this.text = text;
        words = List.of(StringUtils.split(text));
    }

    /** Letter case does not matter, and an underscore is a space. */
    public static Query of(String typed) {
        return new Query(StringUtils.normalizeSpace(plain(typed)));
    }

    /** Whether every word is somewhere in the text. */
    public boolean matches(String candidate) {
        return words.stream().allMatch(plain(candidate)::contains);
    }

    /** {@code details} are the other words by which it can be found, such as its type. */
    public Fit fit(String name, String details) {
        String own = plain(name);
        String all = own + " " + plain(details);
        if (!words.stream().allMatch(all::contains)) {
            return Fit.NONE;
        }
        if (text.isEmpty() || own.equals(text)) {
            return Fit.EXACT;
        }
        if (words.stream().allMatch(word -> hasWord(own, word, true))) {
            return own.startsWith(text) ? Fit.NAME_START : Fit.WHOLE_WORDS;
        }
        if (words.stream().allMatch(word -> hasWord(own, word, false))) {
            return Fit.WORD_STARTS;
        }
        if (words.stream().allMatch(own::contains)) {
            return Fit.IN_NAME;
        }
        return words.stream().allMatch(word -> hasWord(all, word, false)) ? Fit.WORD_STARTS_IN_DETAILS : Fit.IN_DETAILS;
    }

    /** Those that match, the best first. Those that fit alike keep their order. */
    public <T> Stream<T> rank(Stream<T> candidates, Function<T, String> name, Function<T, String> details) {
        return rank(candidates, candidate -> fit(name.apply(candidate), details.apply(candidate)));
    }

    public static <T> Stream<T> rank(Stream<T> candidates, Function<T, Fit> fit) {
        return candidates
                .map(candidate -> Map.entry(fit.apply(candidate), candidate))
                .filter(entry -> entry.getKey() != Fit.NONE)
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue);
    }

    private static boolean hasWord(String text, String word, boolean whole) {
        for (int at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
            if (!isLetter(text, at - 1) && !(whole && isLetter(text, at + word.length()))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isLetter(String text, int index) {
        return index >= 0 && index < text.length() && Character.isLetterOrDigit(text.charAt(index));
    }

    private static String plain(String text) {
        return text.replace('_', ' ').toLowerCase(Locale.ROOT);
    }
}
