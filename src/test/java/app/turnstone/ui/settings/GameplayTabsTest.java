package app.turnstone.ui.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import app.turnstone.Levels;
import app.turnstone.assets.DatFile;
import app.turnstone.assets.LoadoutOdds;
import app.turnstone.assets.SpawnEntry;
import app.turnstone.assets.SpawnTableFile;
import app.turnstone.base.Bytes;
import app.turnstone.config.Loadout;
import app.turnstone.config.Scope;
import app.turnstone.config.json.Json;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.ui.shell.Dock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class GameplayTabsTest extends SettingsWindowTest {
    @Test
    void overridesAreEditedInPlaceCopiedAndFlagged() throws IOException {
        open(
                Levels.tiny(),
                "{Use_Legacy_Ground: false, Mode_Config_Overrides: {'items.respawn_time': 9}}",
                Dock.DIFFICULTY);
        awaitText("did you mean Items.Respawn_Time?");
        fire("Rename");
        assertThat(lookup("#cell-Items-Respawn_Time-EASY .source")
                        .queryLabeled()
                        .getText())
                .isEqualTo("from all modes");

        clickOn("#cell-Items-Spawn_Chance-HARD .text-field").write("0,4").push(KeyCode.ENTER);
        enter("#cell-Items-Spawn_Chance-EASY .text-field", "lots");
        awaitText("Spawn Chance, Easy: \"lots\" is not a number");
        push(KeyCode.ESCAPE);
        fill("#difficulty-search", "per character");
        chooseInMenu("#difficulty-host", "Any singleplayer");
        fire("#cell-Players-Allow_Per_Character_Saves-HARD .check-box");
        assertThat(config().overrides(Scope.HARD))
                .isEqualTo(Map.of(
                        "Items.Spawn_Chance", Json.of(0.4f), "Players.Allow_Per_Character_Saves", Json.of(false)));

        fill("#difficulty-search", "");
        fire("#only-overridden");
        assertThat(lookup("#difficulty-grid").queryTableView().getItems())
                .as("three settings under two headings")
                .hasSize(5);
        interact(() -> lookup("#copy-overrides").queryAs(MenuButton.class).getItems().stream()
                .filter(item -> "Hard to Normal".equals(item.getText()))
                .forEach(MenuItem::fire));
        assertThat(config().overrides(Scope.NORMAL)).isEqualTo(config().overrides(Scope.HARD));
        fire("#cell-Items-Respawn_Time-ALL .reset");
        assertThat(config().overrides(Scope.ALL)).isEmpty();
    }

    @Test
    void aColumnIsTunedFromTheKeyboard() throws IOException {
        open(Levels.blank(LevelSize.TINY, LevelType.ARENA), "{Use_Legacy_Ground: false}", Dock.DIFFICULTY);
        push(KeyCode.CONTROL, KeyCode.F).write("spawn chance", 0);
        push(KeyCode.DOWN).write("0.2", 0).push(KeyCode.ENTER);
        assertThat(config().overrides(Scope.ALL)).isEqualTo(Map.of("Items.Spawn_Chance", Json.of(0.2f)));
        fill("#cell-Items-Spawn_Chance-HARD .text-field", "0.4");

        push(KeyCode.DOWN).write("0.7", 0).push(KeyCode.UP);

        assertThat(config().overrides(Scope.HARD))
                .isEqualTo(Map.of("Items.Spawn_Chance", Json.of(0.4f), "Zombies.Spawn_Chance", Json.of(0.7f)));
    }

    @Test
    void aRifleTwoMagazinesAndARandomTable() throws IOException {
        Path folder = open(Levels.blank(LevelSize.TINY, LevelType.ARENA), "{Use_Legacy_Ground: false}", Dock.LOADOUTS);
        pick("#give-item", "magazine");
        enter("#loadout-entries .amount", "2");
        pick("#give-item", "long rifle");
        pick("#add-loadout", "medkit");
        fire("#loadout-entries .move-down");
        awaitText("Items for each player: 3.75 on average");
        awaitText("Clinic (70) names unknown item 999");
        assertThat(lookup("#odds-items").<LoadoutOdds.Item>queryTableView().getItems())
                .extracting(LoadoutOdds.Item::name, LoadoutOdds.Item::expected)
                .containsExactly(tuple("Rifle Magazine", 2.0), tuple("Long Rifle", 1.0), tuple("Medkit", 0.75));
        assertThat(config().arenaLoadouts()).extracting(Loadout::amount).containsExactly(1, 2, 1);
        clickOn("What fits");
        fire("#roll-sample");
        awaitText("Rifle Magazine × 2");

        goTo(Dock.TABLES);
        fire("#spawns-assets");
        enter("#new-table", "Spares");
        awaitText("Nothing else in this map names it");
        pickAndClose("#table-add-item", "15");
        enter("#table-entries .amount", "30");
        pickAndClose("#table-add-table", "clinic");
        awaitText("18.8%");
        save();
        Path spares = folder.resolve("Bundles/Spawns/Spares/Spares.dat");
        assertThat(SpawnTableFile.children(
                        DatFile.parse(Bytes.wrap(Files.readAllBytes(spares))).body()))
                .containsExactly(SpawnEntry.item(15, 30), SpawnEntry.table(70, 10));

        interact(() -> shell.workspace().jumpTo(0));
        await(
                "the tables to go",
                () -> lookup("#spawn-tables").queryListView().getItems().size() == 1);
        save();
        assertThat(spares).doesNotExist();
    }

    @Test
    void theCatalogueIsSearchedAndNamesMissingWorkshopItems() throws IOException {
        open(Levels.tiny(), "{Use_Legacy_Ground: false, RequiredWorkshopFileIds: [77]}", Dock.PALETTE);
        interact(() ->
                lookup("#palette-section").queryComboBox().getSelectionModel().selectLast());
        awaitText("Required Workshop item 77 is not installed");
        fill("#palette-search", "rifle");
        await(
                "two assets",
                () -> lookup("#asset-palette").queryListView().getItems().size() == 2);
    }
}
