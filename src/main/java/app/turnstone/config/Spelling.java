package app.turnstone.config;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds the key that a misspelt one was meant to be. */
public final class Spelling {
    private Spelling() {}

    public static Optional<String> nearest(String typed, Collection<String> names) {
        String bare = bare(typed);
        LevenshteinDistance distance = new LevenshteinDistance(Math.min(3, bare.length() / 4));
        ToIntFunction<String> edits = name -> distance.apply(bare, bare(name));
        return names.stream().filter(name -> edits.applyAsInt(name) >= 0).min(Comparator.comparingInt(edits));
    }

    /** The end of a message, if there is something to suggest. */
    public static String hint(Optional<String> suggestion) {
        return suggestion.map(name -> "; did you mean " + name + "?").orElse("");
    }

    private static String bare(String key) {
        return StringUtils.replaceChars(key.toLowerCase(Locale.ROOT), "_-. \0", "");
    }
}
