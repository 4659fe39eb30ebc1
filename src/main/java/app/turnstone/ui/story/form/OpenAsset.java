package app.turnstone.ui.story.form;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.schema.AssetDraft;
import app.turnstone.level.Level;
import app.turnstone.links.AssetFiles;
import app.turnstone.links.EntryWords;
import app.turnstone.story.StoryTexts;
import app.turnstone.story.edit.NewStoryAssets;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.MapEdits;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.pcollections.TreePMap;

/** The asset that the forms show, as it is now, and the one way in which they change it. */
public final class OpenAsset {
    private final MapEdits edits;
    private final GameData game;
    private final Asset asset;
    private final boolean own;
    private Level level = Level.EMPTY;
    private AssetDraft draft;
    private EntryWords words;
    private String language = AssetDraft.ENGLISH;

    OpenAsset(MapEdits edits, GameData game, Asset asset, Level now) {
        this.edits = edits;
        this.game = game;
        this.asset = asset;
        Catalogue catalogue = game.catalogue();
        own = catalogue.isInOpenMap(asset);
        draft = own
                ? AssetDraft.read(now, asset)
                : new AssetDraft(
                        asset.path(),
                        catalogue.file(asset),
                        TreePMap.singleton(AssetDraft.ENGLISH, catalogue.language(asset, AssetDraft.ENGLISH)));
        words = new EntryWords(now, catalogue);
    }

    /** From the level itself, since the catalogue follows an edit only a moment later. */
    void follow(Level now, String nextLanguage) {
        level = now;
        language = nextLanguage;
        words = new EntryWords(now, game.catalogue());
        draft = own
                ? AssetDraft.read(now, asset)
                : draft.withLanguage(language, game.catalogue().language(asset, language));
    }

    Asset asset() {
        return asset;
    }

    boolean isOwn() {
        return own;
    }

    Level level() {
        return level;
    }

    Catalogue catalogue() {
        return game.catalogue();
    }

    AssetDraft draft() {
        return draft;
    }

    EntryWords words() {
        return words;
    }

    String language() {
        return language;
    }

    StoryTexts texts() {
        return new StoryTexts(draft.language(language), draft.language(AssetDraft.ENGLISH));
    }

    void edit(UnaryOperator<AssetDraft> change) {
        editWith(assets -> change);
    }

    /** One undo step that may first add flags or assets, which the change then names. */
    void editWith(Function<NewStoryAssets, UnaryOperator<AssetDraft>> prepare) {
        edits.edit("Change " + AssetFiles.name(draft), now -> {
            NewStoryAssets assets = new NewStoryAssets(now, game.catalogue());
            assets.edit(asset, prepare.apply(assets));
            return assets.level();
        });
    }
}
