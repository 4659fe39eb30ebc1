package app.turnstone.ui.loot;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.Dat;
import app.turnstone.assets.DatTree;
import app.turnstone.assets.LevelAsset;
import app.turnstone.assets.SpawnEntry;
import app.turnstone.assets.TestGame;
import app.turnstone.base.Guid;
import app.turnstone.config.Host;
import app.turnstone.config.Scope;
import app.turnstone.config.Train;
import app.turnstone.config.json.Json;
import app.turnstone.edit.loadouts.MapTables;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.world.Road;
import app.turnstone.loot.LootMaps;
import app.turnstone.store.find.Installation;
import app.turnstone.store.find.SteamUser;
import app.turnstone.things.Village;
import app.turnstone.ui.WindowTest;
import app.turnstone.ui.shell.Dock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Balancing loot, laying a host over the map, editing the level asset and shipping, through the window. */
class DesignerTest extends WindowTest {
    @Override
    protected Installation installation() throws IOException {
        TestGame game = LootMaps.game(temp.resolve("game"))
                .modern("Rain", 40, "WeatherAsset", "")
                .table(77, "Barn", SpawnEntry.item(LootMaps.RIFLE, 1), SpawnEntry.item(10, 1))
                .file(
                        "Bundles/Assets/Default.asset",
                        "Metadata\n{\nGUID " + LevelAsset.DEFAULT
                                + "\nType SDG.Unturned.LevelAsset, Assembly-CSharp\n}\nAsset\n{\nWeather_Types\n[\n{\nAsset "
                                + TestGame.guid(40) + "\n}\n]\n}")
                .file("Servers/Rich/Config.txt", "Items\n{\nSpawn_Chance 1\n}");
        return new Installation(
                Optional.of(game.folder()),
                List.of(),
                List.of(),
                Set.of(),
                Optional.of(new SteamUser(76561198000000002L, "Maker")));
    }

    private void awaitLabel(String id, String text) {
        await(
                id + " to be " + text,
                () -> lookup(id)
                        .tryQueryAs(Labeled.class)
                        .filter(label -> label.getText().equals(text))
                        .isPresent());
    }

    @Test
    void aGunIsFoundByItsDescriptionAndBalancedAndAHostChangesItsNumber() throws IOException {
        Level own = MapTables.add(
                        Levels.tiny(),
                        "Camp",
                        TestGame.guid(900),
                        50_000,
                        List.of(SpawnEntry.item(LootMaps.RIFLE, 1), SpawnEntry.item(10, 1)))
                .update(LevelFile.CONFIG, config -> config.setOverride(Scope.ALL, "Items.Spawn_Chance", Json.of(0.5f)));
        open("Isle", LootMaps.with(own, SpawnKind.ITEM, 50_000, 1, 2, 3, 4));
        await("the assets", () -> !shell.game().isLoading());
        push(KeyCode.CONTROL, KeyCode.K);
        fill("#palette-query", "canadian");
        push(KeyCode.ENTER);
        awaitLabel("#loot-item_points-NORMAL", "1");
        awaitText("No magazine that fits it can be had");
        awaitText("4 places");

        fire(".lead-table");
        awaitText("the item table \"T0\"");
        enter("#table-entries .share", "12,5%");
        awaitLabel("#loot-item_points-NORMAL", "0.25\nwas 1");
        save();
        chooseInMenu("#loot-host", "Rich");
        awaitLabel("#loot-item_points-HARD", "0.5");

        fire("#table-add-item");
        enter("#picker-query", "clip");
        awaitText("Added Clip");
        fill("#picker-query", "scope");
        push(KeyCode.ENTER);
        awaitText("Added Scope");
        push(KeyCode.ESCAPE);
        await(
                "ammunition",
                () -> lookup("#loot-cautions").queryLabeled().getText().isEmpty());

        goTo(Dock.DIFFICULTY);
        awaitLabel("#cell-Items-Spawn_Chance-EASY .source", "host: 1");
        awaitText("Server Rich defeats 1 override");
        fill("#difficulty-search", "hunger");
        awaitLabel("#cell-Players-Food_Use_Ticks-NORMAL .source", "a full bar lasts 40.1 min");
        enter("#cell-Players-Food_Use_Ticks-NORMAL .text-field", "15 min");
        awaitLabel("#cell-Players-Food_Use_Ticks-NORMAL .source", "a full bar lasts 15.1 min");
    }

    @Test
    void aSettingThatTheSearchFoundTakesTheNextKeys() throws IOException {
        open("Isle", Levels.tiny());
        push(KeyCode.CONTROL, KeyCode.K);
        enter("#palette-query", "gravity");
        await(
                "its box",
                () -> shell.stage().getScene().getFocusOwner() instanceof TextInputControl box
                        && box.getSelectedText().equals("-9.81"));
        write("-5").push(KeyCode.ENTER);

        assertThat(level().config().number("Gravity")).isEqualTo(-5);
    }

    @Test
    void aTableOfTheGamesIsCopiedIntoTheMapAndBalancedThere() throws IOException {
        open("Isle", LootMaps.with(Levels.tiny(), SpawnKind.ITEM, 77, 1, 2, 3, 4));
        await("the assets", () -> !shell.game().isLoading());
        push(KeyCode.CONTROL, KeyCode.K);
        fill("#palette-query", "canadian");
        push(KeyCode.ENTER);
        chooseInMenu("#loot-host", "Rich");
        awaitLabel("#loot-item_points-NORMAL", "2");
        fire(".lead-table");
        fire("Make this map's own copy");
        await(
                "the editor",
                () -> lookup("#table-entries .share")
                        .tryQuery()
                        .filter(node -> isShown(node))
                        .isPresent());
        clickOn("#table-entries .share").write("20%").push(KeyCode.ENTER);
        awaitLabel("#loot-item_points-NORMAL", "0.8\nwas 2");

        fire("#table-add-item");
        fill("#picker-query", "scope");
        await(
                "the scope",
                () -> lookup("#picker-list").queryListView().getItems().size() == 1);
        // On a busy machine the robot's two clicks come too far apart to count as a double one.
        Node cell = onFx(() -> lookup("#picker-list .list-cell").query());
        for (int count : List.of(1, 2)) {
            interact(() -> cell.fireEvent(new MouseEvent(
                    MouseEvent.MOUSE_CLICKED,
                    0,
                    0,
                    0,
                    0,
                    MouseButton.PRIMARY,
                    count,
                    false,
                    false,
                    false,
                    false,
                    false,
                    false,
                    false,
                    false,
                    false,
                    true,
                    null)));
        }
        assertThat(steps())
                .as("a double click adds once")
                .containsExactly("Copy table Barn", "Change table Barn", "Change table Barn");
    }

    @Test
    void aLevelAssetStartsAsTheOneInForceAndGetsABlacklistASkillAndACrate() throws IOException {
        open("Isle", Levels.tiny());
        await("the assets", () -> !shell.game().isLoading());
        perform("Edit the level asset: tags, crafting, skills, weather, music, airdrop");
        fire("#create-level-asset");
        awaitText("This map's own: Bundles/Assets/Isle_Level/Isle_Level.asset");

        enter("#new-asset-Tags", "Холод");
        enter("#new-asset-Crafting_Blacklists", "Banned");
        fire("#asset-Allow_Core_Blueprints");
        pickAndClose("#add-asset-Skills", "diving");
        enter("#asset-Skills-0-Default_Level", "2");
        enter("#asset-Weather_Types-0-Max_Duration", "0,5");
        fire("#add-asset-Loading_Screen_Music");
        enter("#asset-Loading_Screen_Music-0-Loop", "Music/My theme.mp3");
        enter("#new-asset-Airdrop", "Small drop");
        save();

        Catalogue catalogue = onFx(() -> shell.game().catalogueFor(level()));
        LevelAsset made = LevelAsset.resolve(level().config().levelAsset(), catalogue);
        assertThat(catalogue.problemsOfOpenMap()).isEmpty();
        assertThat(made.tags(Host.SERVER)).startsWith("Холод");
        assertThat(made.blacklists()).containsExactly("Banned: bans every recipe of the base game");
        assertThat(made.weather()).containsExactly("Rain: every 0 to 0 days, for 0 to 0.5 days");
        assertThat(made.music()).containsExactly("Loading: Music/My theme.mp3");
        Dat body = made.asset().orElseThrow().body();
        assertThat(DatTree.toJson(body.get("Skills")).toString())
                .isEqualTo("[{\"Id\": \"Diving\", \"Default_Level\": \"2\"}]");
        assertThat(catalogue.find(body.guid("Airdrop")).orElseThrow().type()).isEqualTo("AirdropAsset");
    }

    @Test
    void aTrainsRoadIsPickedOnTheMap() throws IOException {
        Level level = Levels.tiny()
                .update(LevelFile.CONFIG, config -> config.withTrains(List.of(new Train(30, 0))))
                .update(
                        LevelFile.ROADS,
                        file -> file.withRows(file.rows()
                                .plusAll(Stream.of(-100, 100)
                                        .map(z -> new Road(
                                                0,
                                                false,
                                                Guid.NONE,
                                                Road.jointsThrough(List.of(Village.at(-80, z), Village.at(80, z)))))
                                        .toList())));
        open("Isle", level);
        clickOn("#tab-settings");
        fill("#settings-search", "trains");

        fire("#train-pick");
        clickOn(onMap(30, 100));

        await("the settings", () -> isShown(lookup("#train-road").query()));
        assertThat(level().config().trains()).extracting(Train::roadIndex).containsExactly(1);
    }

    @Test
    void aReleaseIsForTheWorkshopInAFolderNamedForTheVersionTyped() throws IOException {
        open("Isle", Levels.tiny());
        await("the assets", () -> !shell.game().isLoading());
        perform("Prepare a release…");
        awaitText("needs a preview image");
        fill("#release-version", "0.0.0.1");
        awaitText("is lower than");
        fill("#release-version", "7.0.0.0");
        fire("#release-sign");
        answer("Export and save");
        await(
                "the save",
                () -> shell.currentMap()
                        .map()
                        .orElseThrow()
                        .stored()
                        .level()
                        .config()
                        .version()
                        .equals("7.0.0.0"));

        Path folder = shell.userData().resolve("Releases/Isle 7.0.0.0");
        assertThat(folder.resolve("Map.meta")).exists();
        assertThat(Levels.load(folder.resolve("Isle")).level().info().creator()).isEqualTo(76561198000000002L);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPlayTestSaysWhatToInstallAndThenRunsTheServerUntilItIsStopped() throws IOException {
        Path server = new TestGame(temp.resolve("server"))
                .file("ServerHelper.sh", "#!/bin/sh\necho $$ > pid\nsleep 60\n")
                .folder();
        assertThat(server.resolve("ServerHelper.sh").toFile().setExecutable(true))
                .isTrue();
        open("Isle", Levels.tiny());
        perform("Play-test on a server…");
        awaitText("Unturned Dedicated Server");

        fill("#play-test-server", server.toString());
        fire("#play-test-game");
        answer("Save and start");
        awaitText("The server is starting");
        ProcessHandle running = ProcessHandle.of(
                        Long.parseLong(Files.readString(server.resolve("pid")).strip()))
                .orElseThrow();
        perform("Stop the play-test server");

        await("its end", () -> !running.isAlive());
        assertThat(server.resolve("Servers/Turnstone/Maps/Isle/Level.dat")).exists();
    }
}
