package app.turnstone.ui.settings;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.assets.TestGame;
import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.base.Images;
import app.turnstone.config.ConfigDocument;
import app.turnstone.edit.mapinfo.MapImages;
import app.turnstone.edit.settings.HudPart;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Road;
import app.turnstone.ui.shell.Dock;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class SettingsTabTest extends SettingsWindowTest {
    private static final String CONFIG = "{\n  \"Use_Legacy_Ground\": false, // tiles\n  \"Gravity\": -8.6\n}\n";

    private void find(String field) {
        fill("#settings-search", field);
    }

    @Test
    void aNumberIsTypedRefusedSavedUndoneAndReset() throws IOException {
        Path folder = open(Levels.tiny(), CONFIG, Dock.CONFIG);
        find("Gravity");
        clickWhenShown("#field-Gravity .text-field");
        push(KeyCode.CONTROL, KeyCode.A).write("x").push(KeyCode.ENTER);
        awaitText("\"x\" is not a number");
        assertThat(config().number("Gravity")).isEqualTo(-8.6f);

        push(KeyCode.CONTROL, KeyCode.A).write("-1,05");
        save();
        assertThat(folder.resolve("Config.json")).hasContent(CONFIG.replace("-8.6", "-1.05"));
        push(KeyCode.CONTROL, KeyCode.Z);
        assertThat(lookup("#field-Gravity .text-field").queryTextInputControl().getText())
                .isEqualTo("-8.6");
        fire("#reset-Gravity");
        assertThat(level().get(LevelFile.CONFIG).text()).isEqualTo("{\n  \"Use_Legacy_Ground\": false // tiles\n}\n");
    }

    @Test
    void eachKindOfFieldHasItsEditor() throws IOException {
        Road road = new Road(0, false, Guid.NONE, Road.jointsThrough(List.of(Vec3.ZERO, new Vec3(90, 0, 0))));
        open(
                Levels.tiny().update(LevelFile.ROADS, roads -> roads.withRows(Rows.of(List.of(road, road)))),
                CONFIG,
                Dock.CONFIG);
        fire("#bump-version");
        interact(() -> lookup("#field-Category").<String>queryComboBox().setValue("Official"));
        enter("#field-Creators .adder", "Ann");
        enter("#field-Creators .adder", "Bo");
        fire("#field-Creators .move-down");
        enter("#add-heading", "Music");
        enter("#field-CustomCredits .card .adder", "Cy");
        enter("#field-Feedback .text-field", "example.org");
        enter("#field-Associated_Stockpile_Items .adder", "21057");
        enter(
                "#field-RequiredWorkshopFileIds .adder",
                "https://steamcommunity.com/sharedfiles/filedetails/?id=2898548949");
        awaitText("Not installed here");

        clickOn("Rules and physics");
        fire("#field-Allow_Skills");
        pick("#pick-level-asset", "tun");
        awaitText("Frosty, Not singleplayer");
        pick("#add-train", "steam");
        pick("#train-road", "1");
        enter("#field-Trains .text-field", "0,25");

        assertThat(config().given())
                .containsAllEntriesOf(ConfigDocument.parse(Bytes.utf8("""
                {Version: "3.0.0.1", Category: "Official", Creators: ["Bo", "Ann"], CustomCredits: {Music: ["Cy"]}, Feedback: "example.org",
                 Associated_Stockpile_Items: [21057], RequiredWorkshopFileIds: [2898548949], Allow_Skills: false, Asset: {GUID: "%s"},
                 Trains: [{VehicleID: 186, RoadIndex: 1, Min_Spawn_Placement: 0.25}]}""".formatted(TestGame.guid(21))))
                        .values()
                        .given());
        assertThat(config().given()).hasSize(12);
    }

    @Test
    void aRejectedFileOpensInTheSourceViewAndIsRepairedThere() throws IOException {
        Path folder = open(
                "Isle",
                Levels.tiny().withPart(Part.ofConfig(ConfigDocument.parse(Bytes.utf8("{\r\n\"Tips\": 3;\r\n}")))));
        awaitText("Line 2, column 10: a semicolon stands where a comma belongs. The game discards the whole file");
        fire("#repair-config");
        assertThat(config().integer("Tips")).isEqualTo(3);

        fill("#config-source", "{\n\"Tips\": 3,\n\"Allow_Skill\": False\n}");
        awaitText("Line 3, column 16");
        fire("#apply-source");
        assertThat(level().get(LevelFile.CONFIG).text()).isEqualTo("{\r\n\"Tips\": 3\r\n}");
        fill("#config-source", "{\n\"Tips\": 3,\n\"Allow_Skill\": false\n}");
        clickOn("#config-as-text");
        awaitText("did you mean Allow_Skills?");
        fire("Rename");
        save();
        assertThat(Files.readString(folder.resolve("Config.json")))
                .isEqualTo("{\r\n\"Tips\": 3,\r\n\"Allow_Skills\": false\r\n}");
    }

    @Test
    void nameTipsTypeAndPicturesShowInThePreviewAndAreSaved() throws IOException {
        Bytes picture = Images.png(new BufferedImage(38, 8, BufferedImage.TYPE_INT_RGB));
        Path folder = open(
                Levels.tiny()
                        .with(LevelFile.carried("English.dat"), Bytes.utf8("// mine\n"))
                        .with(MapImages.Slot.ICON.file(), picture),
                CONFIG,
                Dock.CONFIG);
        goTo(Dock.MAP_INFO);
        enter("#text-Name", "Big Isle");
        assertThat(lookup("#preview-name").queryLabeled().getText()).isEqualTo("Big Isle");
        fill("#text-Description", "A <b>cold</b> place");
        enter("#tips .adder", "Run");
        awaitText("Tip: Run");
        pick("#add-language", "germ");
        enter("#text-Name", "Große Insel");
        interact(() -> lookup("#map-type").<LevelType>queryComboBox().setValue(LevelType.HORDE));
        fire("#remove-ICON");
        save();

        assertThat(folder.resolve("English.dat"))
                .hasContent("// mine\nName Big Isle\nDescription A <b>cold</b> place\nTip_0 Run\n");
        assertThat(Files.readString(folder.resolve("German.dat"))).contains("Name Große Insel", "Tip_0 Run");
        assertThat(folder.resolve("Icon.png")).doesNotExist();
        assertThat(Levels.load(folder).level().info().type()).isEqualTo(LevelType.HORDE);
    }

    @Test
    void theHudMockFollowsTheSwitchesAndTheMapType() throws IOException {
        open(Levels.blank(LevelSize.TINY, LevelType.ARENA), CONFIG, Dock.HUD);
        clickWhenShown("#hud-STAMINA");
        assertThat(config().bool("PlayerUI_StaminaVisible")).isFalse();
        assertThat(Stream.of(HudPart.values())
                        .filter(part -> lookup("#mock-" + part).query().isVisible()))
                .containsExactly(HudPart.HEALTH, HudPart.OXYGEN, HudPart.GUN);
    }
}
