package app.turnstone.ui;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.base.Digest;
import app.turnstone.base.Progress;
import app.turnstone.generate.land.Landform;
import app.turnstone.level.Water;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.store.LevelHasher;
import app.turnstone.store.StoredMap;
import app.turnstone.ui.shell.Docks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class MainJobTest extends WindowTest {
    private String text(String id) {
        return lookup(id).queryLabeled().getText();
    }

    private void setGravity(String value) {
        clickWhenShown("#tab-settings");
        clickWhenShown("#settings-search");
        fill("#settings-search", "gravity");
        fill("#field-Gravity .text-field", value);
        push(KeyCode.ENTER);
    }

    /** The share of the 3D view's pixels that are the green of grass. */
    private double grassShare() {
        Image picture = shell.docks()
                .pane(Docks.Area.MAIN)
                .getSelectionModel()
                .getSelectedItem()
                .getContent()
                .snapshot(null, null);
        int width = (int) picture.getWidth();
        int pixels = width * (int) picture.getHeight();
        return IntStream.range(0, pixels / 7)
                        .mapToObj(i -> picture.getPixelReader().getColor(7 * i % width, 7 * i / width))
                        .filter(colour -> colour.getGreen() > 1.25 * colour.getRed()
                                && colour.getGreen() > 1.25 * colour.getBlue())
                        .count()
                * 7.0
                / pixels;
    }

    @Test
    void pickAMapSeeItsTerrainChangeASettingSaveAndGetTheNewHash() throws IOException {
        Path folder = Levels.write(
                        Landform.HILLS.on(Levels.tiny(), 2, Progress.NONE),
                        shell.userData().maps().resolve("Meadow"))
                .folder();
        Digest before = LevelHasher.of(Levels.load(folder)).combined();
        perform("Look for maps again");

        await("the map in the browser", () -> lookup("Meadow").tryQuery().isPresent());
        doubleClickOn("Meadow");
        await("the hash", () -> text("#hash").equals("Hash " + before.brief()));
        await("terrain in the 3D view", () -> grassShare() > 0.25);
        setGravity("-1,5");
        await(
                "the warning",
                () -> text("#hash").endsWith("(changes on save)")
                        && text("#unsaved").equals("1 file unsaved"));
        save();

        StoredMap saved = Levels.load(folder);
        Digest after = LevelHasher.of(saved).combined();
        assertThat(saved.level().config().number("Gravity")).isEqualTo(-1.5f);
        assertThat(after).isNotEqualTo(before);
        await("the new hash", () -> text("#hash").equals("Hash " + after.brief()));
        clickOn("#hash");
        assertThat(text("#hash-summary")).contains(after.toString());

        push(KeyCode.CONTROL, KeyCode.Z);
        await("the undo", () -> text("#unsaved").equals("1 file unsaved"));
        save();
        await("the old hash", () -> text("#hash").equals("Hash " + before.brief()));
    }

    @Test
    void closingAsksAboutUnsavedWorkAndAnOutsideChangeAboutItsFile() throws IOException {
        Path folder = open("Map", Levels.tiny());
        setGravity("-2");
        Files.writeString(folder.resolve("Config.json"), "{\"Gravity\": -7}");

        push(KeyCode.CONTROL, KeyCode.W);
        answer("Save");
        clickWhenShown("#conflict-0-ours");
        awaitText("All decided");
        push(KeyCode.CONTROL, KeyCode.W);
        answer("Save");

        await("the map to close", () -> shell.currentMap().map().isEmpty());
        assertThat(Levels.load(folder).level().config().number("Gravity")).isEqualTo(-2);
    }

    @Test
    void aNewMapIsMadeFromItsPreviewAndABadNameIsRefusedInPlace() {
        push(KeyCode.CONTROL, KeyCode.N);
        fill("#target-name", "What?");
        await(
                "the reason",
                () -> lookup((Node node) ->
                                node instanceof Label label && label.getText().startsWith("Windows cannot store"))
                        .tryQuery()
                        .isPresent());
        fill("#target-name", "Isle");
        answer("Create");

        await(
                "the new map",
                () -> shell.currentMap()
                        .map()
                        .filter(open -> open.name().equals("Isle"))
                        .isPresent());
        assertThat(level().ground().heightAt(440, 440))
                .isLessThan(Water.of(level()).seaLevel());
    }

    @Test
    void anUnexpectedErrorGivesAReportAndKeepsTheWork() throws IOException {
        open("Map", Levels.tiny());
        setGravity("-2");

        interact(() -> shell.tasks()
                .run(
                        "Anything",
                        progress -> {
                            throw new IllegalStateException("planted");
                        },
                        result -> {}));
        awaitText("Your edits are still here");
        fire("Copy the report");

        assertThat(onFx(() -> Clipboard.getSystemClipboard().getString())).contains("IllegalStateException: planted");
        answer("Close");
        assertThat(level().config().number("Gravity")).isEqualTo(-2);
    }

    @Test
    void theSampleIsOfferedAtOnceAndSearchFindsActions() {
        clickWhenShown("#open-sample");
        await("the sample", () -> shell.currentMap().ready().get());
        assertThat(level().items(ItemType.ARENA_COMPACTOR)).hasSize(3);

        push(KeyCode.CONTROL, KeyCode.K);
        fill("#palette-query", "close the map");
        push(KeyCode.ENTER);

        await("the map to close", () -> shell.currentMap().map().isEmpty());
    }
}
