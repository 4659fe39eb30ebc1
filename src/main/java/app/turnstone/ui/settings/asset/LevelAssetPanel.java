package app.turnstone.ui.settings.asset;

import app.turnstone.assets.Asset;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.LevelAsset;
import app.turnstone.base.Blob;
import app.turnstone.base.Guid;
import app.turnstone.config.json.Json;
import app.turnstone.edit.settings.OwnAssets;
import app.turnstone.level.LevelFile;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.controls.SearchFields;
import app.turnstone.ui.form.Panel;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Picker;
import app.turnstone.ui.shell.Pickers;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Creates the map's level asset, and edits its tags, crafting blacklists, skills, weather, music and airdrop. */
public final class LevelAssetPanel implements Panel {

    private final CurrentMap currentMap;
    private final GameData game;
    private final AssetInputs inputs;
    private final Label origin = Controls.withId(Controls.wrapped(""), "level-asset-origin");
    private final Button create;
    private final VBox sections;
    private final VBox node;

    public LevelAssetPanel(CurrentMap currentMap, MapEdits edits, GameData game, Pickers pickers) {
        this.currentMap = currentMap;
        this.game = game;
        RefusalLabel notice = new RefusalLabel();
        inputs = new AssetInputs(currentMap, edits, game, pickers, notice, this::file);
        create = Controls.withId(
                Controls.button(
                        "Create a level asset for this map",
                        MaterialDesignP.PLUS,
                        () -> notice.attempt(() -> edits.edit(
                                "Create a level asset",
                                level -> OwnAssets.createLevelAsset(
                                        level, game.catalogueFor(level), currentMap.name())))),
                "create-level-asset");
        sections = new VBox(16, tags(), blacklists(), skills(), weather(), music(), airdrop());
        node = new VBox(
                Controls.grow(Controls.scrolling(
                        Controls.styled(new VBox(12, origin, create, sections), "page", "level-asset"))),
                Controls.styled(notice, "strip"));
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void refresh() {
        Optional<LevelFile<Blob>> file = file();
        LevelAsset inForce = LevelAsset.resolve(currentMap.config().levelAsset(), game.catalogue());
        origin.setText(file.map(own -> "This map's own: " + own + ". Restart the game to see a change.")
                .orElse(
                        "A level asset holds a map's tags, crafting blacklists, skills, weather, music and airdrop. This map has none of its own. "
                                + inForce.asset()
                                        .map(asset -> "A new one starts as a copy of " + asset.name() + ", from "
                                                + asset.source().label() + ", which is in force now. ")
                                        .orElse(
                                                "Without the game's assets a new one starts empty, so it has none of the usual weather. ")
                                + inForce.note()));
        Controls.show(create, file.isEmpty());
        Controls.show(sections, file.isPresent());
        inputs.refresh();
    }

    private Optional<LevelFile<Blob>> file() {
        Guid guid = currentMap.config().levelAsset();
        return game.catalogue()
                .find(guid)
                .filter(asset -> asset.is("Level"))
                .flatMap(asset -> OwnAssets.fileOf(guid, game.catalogue()))
                .filter(currentMap.level()::has);
    }

    private Node tags() {
        List<String> path = List.of("Tags");
        return section(
                "Tags",
                "Recipes and other assets can ask for these.",
                inputs.list(path, entry -> Controls.row(inputs.label(entry, inputs::name))),
                Controls.row(
                        inputs.adder("Add tags…", path, AssetInputs.assets(asset -> asset.is("Tag")), tag -> tag),
                        inputs.creator(
                                new AssetInputs.Companion(
                                        "TagAsset", "Name a new tag", Json.object(Map.of("HasIcon", Json.of("false")))),
                                path,
                                true)),
                inputs.check(
                        "In singleplayer, allow building in safezones",
                        List.of("Allow_Building_In_Safezone_In_Singleplayer"),
                        false));
    }

    private Node blacklists() {
        List<String> path = List.of("Crafting_Blacklists");
        return section(
                "Crafting blacklists",
                "A recipe is banned if any of these lists bans it.",
                inputs.list(
                        path,
                        entry -> Controls.styled(
                                new VBox(
                                        4,
                                        inputs.label(entry, inputs::name),
                                        inputs.within(entry, LevelAssetPanel::blacklist)),
                                "card")),
                Controls.row(
                        inputs.adder(
                                "Add blacklists…",
                                path,
                                AssetInputs.assets(asset -> asset.is("CraftingBlacklist")),
                                list -> list),
                        inputs.creator(
                                new AssetInputs.Companion(
                                        "CraftingBlacklistAsset", "Name a new blacklist", Json.object(Map.of())),
                                path,
                                true)));
    }

    private static Node blacklist(AssetInputs own) {
        Function<List<?>, Region> named = entry -> Controls.row(own.label(entry, own::name));
        List<String> recipes = List.of("Blueprints");
        return new VBox(
                4,
                own.check("Allow the recipes of the base game", List.of("Allow_Core_Blueprints"), true),
                own.adder(
                        "Ban recipes that use…",
                        List.of("Input_Items"),
                        AssetInputs.assets(LevelAssetPanel::isItem),
                        item -> item),
                own.list(List.of("Input_Items"), named),
                own.adder(
                        "Ban recipes that make…",
                        List.of("Output_Items"),
                        AssetInputs.assets(LevelAssetPanel::isItem),
                        item -> item),
                own.list(List.of("Output_Items"), named),
                own.adder(
                        "Ban one recipe of…",
                        recipes,
                        AssetInputs.assets(LevelAssetPanel::isItem),
                        item -> Json.object(Map.of("Item", item))),
                own.list(
                        recipes,
                        entry -> Controls.row(
                                own.label(
                                        entry,
                                        recipe -> own.name(recipe.get("Item"))
                                                + recipe.text("BlueprintName")
                                                        .map(name -> ": " + name)
                                                        .orElse("")),
                                own.number("Recipe, from 0", AssetInputs.plus(entry, "Blueprint"), "0", true))));
    }

    private Node skills() {
        List<String> path = List.of("Skills");
        return section(
                "Skills",
                "A skill that is not listed keeps its usual levels and cost.",
                inputs.list(
                        path,
                        entry -> Controls.row(
                                inputs.label(entry, skill -> skill.text("Id").orElse("No skill")),
                                inputs.number("Starts at level", AssetInputs.plus(entry, "Default_Level"), "0", true),
                                inputs.number(
                                        "Highest level",
                                        AssetInputs.plus(entry, "Max_Unlockable_Level"),
                                        "usual",
                                        true),
                                inputs.number("Cost factor", AssetInputs.plus(entry, "Cost_Multiplier"), "1", false))),
                inputs.adder(
                        "Add skills…",
                        path,
                        (catalogue, query) -> OwnAssets.SKILLS.stream()
                                .filter(skill -> SearchFields.matches(query, skill))
                                .map(skill -> new Picker.Choice<>(skill, "", Json.of(skill))),
                        skill -> Json.object(Map.of("Id", skill))));
    }

    private Node weather() {
        List<String> path = List.of("Weather_Types");
        return section(
                "Weather",
                "In game days. The game drops weather that lasts from 0 to 0.",
                inputs.list(
                        path,
                        entry -> Controls.row(
                                inputs.label(entry, type -> inputs.name(type.get("Asset"))),
                                Controls.spacer(),
                                inputs.number("Comes every", AssetInputs.plus(entry, "Min_Frequency"), "0", false),
                                inputs.number("to", AssetInputs.plus(entry, "Max_Frequency"), "0", false),
                                inputs.number("Lasts", AssetInputs.plus(entry, "Min_Duration"), "0", false),
                                inputs.number("to", AssetInputs.plus(entry, "Max_Duration"), "0", false))),
                Controls.row(
                        inputs.adder(
                                "Add weather…",
                                path,
                                AssetInputs.assets(LevelAssetPanel::isWeather),
                                asset -> Json.object(new TreeMap<>(Map.of(
                                        "Asset",
                                        asset,
                                        "Min_Frequency",
                                        Json.of("2"),
                                        "Max_Frequency",
                                        Json.of("5"),
                                        "Min_Duration",
                                        Json.of("0.1"),
                                        "Max_Duration",
                                        Json.of("0.3"))))),
                        Controls.rigid(Controls.hint("Always")),
                        inputs.reference(
                                List.of("Perpetual_Weather_Asset"), "No lasting weather", LevelAssetPanel::isWeather)));
    }

    private Node music() {
        List<String> path = List.of("Loading_Screen_Music");
        return section(
                "Music",
                "Paths of clips in a master bundle, such as Music/Theme.mp3 or mine.masterbundle:Music/Theme.mp3. A loose sound file cannot be used. One loading tune is picked at random.",
                inputs.list(
                        path,
                        entry -> Controls.row(
                                inputs.bundlePath("Loop", AssetInputs.plus(entry, "Loop"), "none"),
                                inputs.number("Volume", AssetInputs.plus(entry, "Loop_Volume"), "1", false),
                                inputs.bundlePath("Outro", AssetInputs.plus(entry, "Outro"), "none"),
                                inputs.number("Volume", AssetInputs.plus(entry, "Outro_Volume"), "1", false))),
                Controls.row(
                        inputs.adder("Add a loading tune", path, Json.object(Map.of())),
                        inputs.bundlePath("On death", List.of("Death_Music"), "the game's own; or type: silence")));
    }

    private Node airdrop() {
        List<String> path = List.of("Airdrop");
        return section(
                "Airdrop",
                "The crate decides how much a drop holds. The markers' tables decide what.",
                Controls.row(
                        inputs.reference(path, "The game's airdrop", asset -> asset.is("Airdrop")),
                        inputs.creator(
                                new AssetInputs.Companion("AirdropAsset", "Name a new airdrop", Json.object(Map.of())),
                                path,
                                false)),
                inputs.within(
                        path,
                        own -> Controls.row(
                                Controls.rigid(Controls.hint("Lands as")),
                                own.reference(
                                        List.of("Landed_Barricade"),
                                        "The game's crate",
                                        asset -> asset.is("Storage") || asset.is("ItemStorage")))),
                inputs.bundlePath("Plane", List.of("Dropship"), "the game's own"));
    }

    private static Node section(String title, String hint, Node... rows) {
        VBox section = new VBox(4, Controls.heading(title), Controls.hint(hint));
        section.getChildren().addAll(rows);
        return section;
    }

    private static boolean isItem(Asset asset) {
        return asset.space() == IdSpace.ITEM;
    }

    private static boolean isWeather(Asset asset) {
        return asset.type().startsWith("WeatherAsset");
    }
}
