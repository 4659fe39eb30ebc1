package app.turnstone.assets.schema;

import app.turnstone.assets.Dat;
import app.turnstone.assets.DatTree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/** Tells which entries of two versions of a list are the same, whatever their numbers have become. */
public final class EntryPairs {
    private static final double ALIKE = 0.34;

    private EntryPairs() {}

    /** Everything that an entry says, its texts included, by key without the entry's prefix. */
    public static Map<String, String> content(AssetDraft draft, AssetEntry entry) {
        Map<String, String> content = new LinkedHashMap<>();
        collect(entry, entry.dictionary(), "", content);
        if (!entry.isListed()) {
            draft.languages().forEach((language, texts) -> collect(entry, texts.root(), language + ":", content));
        }
        return content;
    }

    /** For each entry of {@code after}, its index in {@code before}, or {@link EntryEdits#BLANK} for a new one. */
    public static List<Integer> origins(
            AssetDraft was, List<AssetEntry> before, AssetDraft is, List<AssetEntry> after) {
        List<Map<String, String>> old =
                before.stream().map(entry -> content(was, entry)).toList();
        List<Map<String, String>> now =
                after.stream().map(entry -> content(is, entry)).toList();
        List<Integer> origins = new ArrayList<>(Collections.nCopies(after.size(), EntryEdits.BLANK));
        Set<Integer> free = IntStream.range(0, before.size()).boxed().collect(Collectors.toCollection(TreeSet::new));
        // An entry of a spawn table is its target, so one with another target is another entry.
        boolean targetsOnly = !after.isEmpty() && after.get(0).is("Table");
        List<BiPredicate<Integer, Integer>> tests = List.of(
                (a, b) -> a.equals(b) && old.get(a).equals(now.get(b)) && before.size() == after.size(),
                (a, b) -> old.get(a).equals(now.get(b)),
                (a, b) -> !targets(after.get(b)).isEmpty()
                        && targets(before.get(a)).equals(targets(after.get(b)))
                        && before.get(a).form() == after.get(b).form(),
                (a, b) -> !targetsOnly
                        && before.get(a).form() == after.get(b).form()
                        && likeness(old.get(a), now.get(b)) > ALIKE,
                (a, b) -> before.get(a).form() == after.get(b).form()
                        && (targetsOnly
                                ? targets(before.get(a)).equals(targets(after.get(b)))
                                : a == (b == 0 ? 0 : origins.get(b - 1) + 1)));
        for (BiPredicate<Integer, Integer> same : tests) {
            for (int i = 0; i < after.size(); i++) {
                int index = i;
                if (origins.get(index) == EntryEdits.BLANK) {
                    free.stream()
                            .filter(other -> same.test(other, index))
                            .max(Comparator.comparingDouble(other -> likeness(old.get(other), now.get(index))))
                            .ifPresent(other -> {
                                origins.set(index, other);
                                free.remove(other);
                            });
                }
            }
        }
        return origins;
    }

    private static void collect(AssetEntry entry, Dat dictionary, String mark, Map<String, String> content) {
        String own = entry.fullKey("");
        for (String key : dictionary.keys()) {
            if (own.isEmpty() || key.equalsIgnoreCase(own) || Strings.CI.startsWith(key, own + "_")) {
                content.put(
                        mark + key.substring(own.length()).toLowerCase(Locale.ROOT),
                        DatTree.toJson(dictionary.get(key)).text().strip());
            }
        }
    }

    /** What the entry's own keys name. */
    public static List<String> targets(AssetEntry entry) {
        return entry.form().keys().stream()
                .flatMap(key -> Stream.ofNullable(key.names())
                        .map(kind -> kind.normalise(entry.text(key.name())))
                        .filter(value -> !value.isEmpty())
                        .map(value -> key.name() + value))
                .toList();
    }

    private static double likeness(Map<String, String> one, Map<String, String> other) {
        return one.entrySet().stream().filter(other.entrySet()::contains).count()
                / (double) Math.max(1, Math.max(one.size(), other.size()));
    }
}
