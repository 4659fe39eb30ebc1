package app.turnstone.story;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.DatFile;
import app.turnstone.assets.schema.AssetDraft;
import app.turnstone.assets.schema.AssetEntry;
import app.turnstone.links.EntryWords;
import org.apache.commons.lang3.StringUtils;

/** What players read in an asset, in one language and with English where that lacks a key. */
public record StoryTexts(DatFile language, DatFile english) {
    public static StoryTexts of(Asset asset, Catalogue catalogue, String language) {
        DatFile english = catalogue.language(asset, AssetDraft.ENGLISH);
        return new StoryTexts(
                language.equals(AssetDraft.ENGLISH) ? english : catalogue.language(asset, language), english);
    }

    /** Empty where it has none. */
    public String find(AssetEntry entry, String key) {
        String textKey = entry.textKey(key);
        return language.text(textKey).or(() -> english.text(textKey)).orElse("").strip();
    }

    /** The game shows the key of a missing page, response or name. */
    public String shown(AssetEntry entry, String key) {
        return StringUtils.defaultIfEmpty(find(entry, key), entry.textKey(key));
    }

    /** The name that players see over a character. */
    public static String character(Asset asset, Catalogue catalogue, String language) {
        return StringUtils.defaultIfEmpty(
                of(asset, catalogue, language).find(AssetEntry.of(asset), "Character"), name(asset));
    }

    /** A character by the name that players see, and anything else by its own. */
    public static String title(Asset asset, Catalogue catalogue) {
        return StoryKind.CHARACTER.is(asset)
                ? EntryWords.plain(character(asset, catalogue, AssetDraft.ENGLISH))
                : name(asset);
    }

    /** Its name, without colours and underscores. */
    public static String name(Asset asset) {
        return EntryWords.plain(asset.name()).replace('_', ' ');
    }
}
