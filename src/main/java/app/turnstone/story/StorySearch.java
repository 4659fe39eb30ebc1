package app.turnstone.story;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.Dat;
import app.turnstone.assets.schema.AssetDraft;
import app.turnstone.links.EntryWords;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds story assets by their names, and by any word that players read in them. For any thread. */
public final class StorySearch {
    /** Read from disk at the first search that needs them. */
    private static final Map<Dat, List<String>> TEXTS = Collections.synchronizedMap(new WeakHashMap<>());

    /** An asset, with the line of its text that matched if its name did not. */
    public record Hit(Asset asset, StoryKind kind, String title, String line) {}

    private StorySearch() {}

    /** By kind and name, those whose name matches first. {@code languages} are searched besides English. */
    public static List<Hit> find(
            Collection<Asset> assets, Catalogue catalogue, List<String> languages, Predicate<String> matches) {
        return assets.stream()
                .flatMap(asset -> StoryKind.of(asset).stream().flatMap(kind -> {
                    String title = StoryTexts.title(asset, catalogue);
                    return matches.test(title + " " + asset.name() + " " + asset.internalName() + " " + asset.id() + " "
                                    + asset.guid())
                            ? Stream.of(new Hit(asset, kind, title, ""))
                            : texts(asset, catalogue, languages).stream()
                                    .filter(matches)
                                    .limit(1)
                                    .map(line -> new Hit(asset, kind, title, line));
                }))
                .sorted(Comparator.comparing((Hit hit) -> !hit.line.isEmpty())
                        .thenComparing(Hit::kind)
                        .thenComparing(Hit::title, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    private static List<String> texts(Asset asset, Catalogue catalogue, List<String> languages) {
        return TEXTS.computeIfAbsent(
                asset.body(),
                unused -> Stream.concat(Stream.of(AssetDraft.ENGLISH), languages.stream())
                        .distinct()
                        .map(language -> catalogue.language(asset, language).root())
                        .flatMap(texts -> texts.keys().stream().flatMap(key -> texts.text(key).stream()))
                        .map(EntryWords::plain)
                        .toList());
    }
}
