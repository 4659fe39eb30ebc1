package app.turnstone.story.edit;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.DatFile;
import app.turnstone.assets.DatTree;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.schema.AssetDraft;
import app.turnstone.assets.schema.EntryEdits;
import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.base.Lazy;
import app.turnstone.base.Refusal;
import app.turnstone.config.json.Json;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.PortableName;
import app.turnstone.links.AssetFiles;
import app.turnstone.links.FlagNames;
import app.turnstone.links.LinkIndex;
import app.turnstone.story.StoryKind;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import org.pcollections.TreePMap;

/** Adds story assets to a level, each with a fresh GUID and an id that nothing installed uses. It holds the level as it grows. */
public final class NewStoryAssets {
    /** The game loads every installed map's assets together, so maps made apart should not all start at one number. */
    private static final int FIRST_ID = 40_000;

    private static final int LAST_ID = 65_000;

    private final Catalogue installed;
    private final Lazy<LinkIndex> links;
    private final Set<Integer> given = new HashSet<>();
    private Level level;

    public NewStoryAssets(Level level, Catalogue catalogue) {
        this.level = level;
        installed = catalogue;
        links = new Lazy<>(() -> LinkIndex.of(this.level, catalogue()));
        given.addAll(FlagNames.of(level).keySet());
    }

    public Level level() {
        return level;
    }

    /** With the assets that were added. */
    public Catalogue catalogue() {
        return installed.withFiles(level.carriedUnder(AssetDraft.BUNDLES));
    }

    public void update(UnaryOperator<Level> change) {
        level = change.apply(level);
    }

    public void edit(Asset asset, UnaryOperator<AssetDraft> change) {
        level = AssetDraft.edit(level, asset, change);
    }

    /** A number that is free as a flag, and as the id of an object, dialogue, quest or vendor. */
    public int freeNumber() {
        int start = ThreadLocalRandom.current().nextInt(FIRST_ID, LAST_ID);
        return IntStream.concat(IntStream.range(start, LAST_ID), IntStream.range(FIRST_ID, start))
                .filter(number -> links.get().isFreeFlag(number)
                        && links.get().catalogue().find(IdSpace.OBJECT, number).isEmpty()
                        && given.add(number))
                .findFirst()
                .orElseThrow(() -> new Refusal("Every id from 40,000 to 65,000 is taken"));
    }

    /** A free flag, under this name in the team's file. */
    public int flag(String name) {
        int flag = freeNumber();
        level = FlagNames.with(level, flag, name);
        return flag;
    }

    /** One that the game loads as it is, with nothing in it yet. */
    public Asset add(StoryKind kind, String name) {
        if (name.isBlank()) {
            throw new Refusal("A " + kind.label().toLowerCase(Locale.ROOT) + " needs a name");
        }
        Guid guid = Guid.random();
        String head = "GUID " + guid + "\nType " + kind.form() + "\n";
        DatFile file = switch (kind) {
            case CURRENCY ->
                DatTree.create(guid, "ItemCurrencyAsset", Json.object(Map.of("ValueFormat", Json.of("{0:N0}"))));
            case REWARDS_LIST -> DatFile.parse(Bytes.utf8(head));
            case CHARACTER ->
                DatFile.parse(Bytes.utf8(head + "ID " + freeNumber()
                        + "\n\nFace 0\nHair 1\nBeard 0\nColor_Skin #D9B99B\nColor_Hair #57402B\n"));
            case OBJECT -> throw new Refusal("An object needs a model, which is made in Unity");
            case DIALOGUE, QUEST, VENDOR -> DatFile.parse(Bytes.utf8(head + "ID " + freeNumber() + "\n"));
        };
        DatFile english = DatFile.EMPTY.set("Name", name.strip());
        Asset asset = add(
                name,
                guid,
                file,
                Map.of(
                        AssetDraft.ENGLISH,
                        kind == StoryKind.CHARACTER ? english.set("Character", name.strip()) : english));
        if (kind == StoryKind.DIALOGUE) {
            edit(asset, draft -> withMessage(draft, "Hello."));
        }
        return asset;
    }

    Asset add(String name, Guid guid, DatFile file, Map<String, DatFile> languages) {
        String folder = PortableName.unused(level, AssetDraft.BUNDLES + "NPCs/" + PortableName.of(name), "/");
        level = new AssetDraft(folder + "/" + FilenameUtils.getName(folder) + ".asset", file, TreePMap.from(languages))
                .into(level);
        return catalogue().find(guid).orElseThrow(() -> new Refusal("The game would not load a copy of " + name));
    }

    /** Appends a message of one page. */
    public static AssetDraft withMessage(AssetDraft dialogue, String text) {
        AssetDraft next = EntryEdits.add(dialogue, dialogue.root(), "Messages", "");
        return next.setWords(
                EntryEdits.last(next, EntryEdits.last(next, next.root(), "Messages"), "Pages"),
                "",
                AssetDraft.ENGLISH,
                text);
    }

    /** Removes one of the map's own assets with its language files. */
    public static Level delete(Level level, Asset asset) {
        Level result = level;
        for (LevelFile<Blob> file : AssetFiles.of(AssetFiles.read(level, AssetDraft.BUNDLES + asset.path())
                .orElseThrow(() -> new Refusal(asset.name() + " is not one of this map's own assets")))) {
            result = result.without(file);
        }
        return result;
    }
}
