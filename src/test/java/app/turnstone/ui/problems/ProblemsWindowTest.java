package app.turnstone.ui.problems;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.Levels;
import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import app.turnstone.cli.Run;
import app.turnstone.config.ConfigDocument;
import app.turnstone.config.MapVersion;
import app.turnstone.format.Formats;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.world.LevelInfo;
import app.turnstone.store.LevelHasher;
import app.turnstone.store.StoredMap;
import app.turnstone.things.Village;
import app.turnstone.ui.WindowTest;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Dock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;

class ProblemsWindowTest extends WindowTest {

    private void setGravity(int value) {
        interact(() -> shell.edits()
                .edit("Gravity", level -> level.update(LevelFile.CONFIG, config -> config.set("Gravity", value))));
    }

    private void awaitGravity(float value) {
        await("gravity " + value, () -> shell.currentMap().level().config().number("Gravity") == value);
    }

    @Test
    void aProblemIsFixedAndUndoneAndAWarningAcknowledgedForGood() throws IOException {
        Path folder = open(
                "Isle",
                Levels.tiny()
                        .withPart(Part.ofConfig(ConfigDocument.parse(Bytes.utf8("{\"Gravity\": -5; \"Tipps\": 1}")))));
        awaitText("1 error");
        clickOn("#problems-status");
        clickWhenShown(".problem-detail .fix");
        awaitGravity(-5);
        awaitText("Rename it to Tips");
        push(KeyCode.CONTROL, KeyCode.Z);
        awaitText("1 error");
        clickWhenShown(".problem-detail .fix");
        awaitText("Rename it to Tips");

        clickWhenShown("#acknowledge");
        awaitText("1 acknowledged");
        save();
        interact(shell.workspace()::closeMap);
        open(folder);
        awaitText("1 acknowledged");
        assertThat(Run.of(shell.userData().folder(), "check", folder, "--steam", temp)
                        .out())
                .doesNotContain("Tipps")
                .contains("assets.unchecked");
    }

    @Test
    void whatAnotherProgramWipedIsRestoredAndTheRestoreUndone() throws IOException {
        Path folder = open("Isle", Village.modern());
        Map<String, Digest> original = Levels.digests(folder);
        interact(() -> shell.docks().show(Dock.SNAPSHOTS));
        awaitText("On opening");
        Files.write(
                folder.resolve("Level/Objects.dat"),
                Formats.encode(Levels.tiny().part(LevelFile.OBJECTS))
                        .read(Formats.MAX_BYTES)
                        .array());
        setGravity(-1);
        save();
        interact(() -> shell.docks().show(Dock.SNAPSHOTS));
        TableView<?> list = lookup("#snapshots").query();
        await("the second snapshot", () -> list.getItems().size() == 2);
        interact(() -> list.getSelectionModel().selectLast());
        clickWhenShown("#snapshot-compare");
        awaitText("4 objects removed");
        awaitText("Gravity: -9.81 → -1");
        interact(() -> shell.docks().show(Dock.SNAPSHOTS));
        clickWhenShown("#restore-map");
        clickWhenShown("Restore");
        awaitGravity(-9.81f);
        assertThat(Levels.digests(folder)).isEqualTo(original);
        assertThat(onFx(() -> shell.currentMap().map().orElseThrow().edited())).isEmpty();
        interact(shell.workspace()::undo);
        awaitGravity(-1);
    }

    @Test
    void aFolderWithoutLevelDatIsOfferedARescue() throws IOException {
        Path folder = open("Isle", Levels.blank(LevelSize.MEDIUM, LevelType.ARENA));
        interact(shell.workspace()::closeMap);
        await("its card", () -> lookup("Isle").queryAll().stream().anyMatch(WindowTest::isShown));
        Files.delete(folder.resolve("Level.dat"));

        doubleClickOn(lookup("Isle").match(WindowTest::isShown).<Node>query());

        clickWhenShown("Write and open");
        await("the rescued map", () -> shell.currentMap().name().equals("Isle rescued"));
        assertThat(level().info()).isEqualTo(new LevelInfo(2, 0, LevelSize.MEDIUM, LevelType.ARENA));
    }

    @Test
    void aPastedLogNamesTheFileAndWhy() throws IOException {
        open("Isle", Levels.tiny().withPart(Part.ofConfig(ConfigDocument.parse(Bytes.utf8("{\n}\n")))));
        StoredMap server = Levels.write(
                level().withPart(Part.ofConfig(ConfigDocument.parse(Bytes.utf8("{\r\n}\r\n")))),
                temp.resolve("Server"));
        interact(() -> {
            Controls.copyToClipboard("unrelated line\n".repeat(20_000)
                    + String.join("\n", LevelHasher.of(server).log()));
            shell.actions().perform(ActionId.EXPLAIN_KICK);
        });
        clickWhenShown("#kick-theirs-log");
        push(KeyCode.CONTROL, KeyCode.V);
        awaitText("Only line ends differ: the server's copy has CRLF");
        assertThat(lookup("#kick-verdict").queryLabeled().getText()).contains("1 entry");

        push(KeyCode.TAB);
        assertThat(lookup("#kick-theirs-log").queryTextInputControl().isFocused())
                .as("Tab leaves the log")
                .isFalse();
    }

    @Test
    void unsavedWorkIsOfferedBackAfterACrash() throws IOException {
        Path folder = open("Isle", Levels.tiny());
        setGravity(-2);
        Path sessions = shell.userData().forMap("autosave", folder);
        await(
                "the autosave",
                () -> Files.exists(sessions)
                        && FileUtils.listFiles(sessions.toFile(), null, true).stream()
                                .anyMatch(file -> file.getName().equals("list")));
        PathUtils.copyDirectory(
                sessions.toFile().listFiles()[0].toPath(), Files.createDirectory(sessions.resolve("crashed")));
        interact(shell.workspace()::closeMap);
        open(folder);
        clickWhenShown("Recover");
        awaitGravity(-2);
        save();
        await("the autosaves to go", () -> PathUtils.isEmptyDirectory(sessions));
    }

    @Test
    void aReleaseSavesTheNewVersionAndExports() throws IOException {
        Path folder = open("Isle", Levels.tiny());
        String next = MapVersion.bump(level().config().version());
        interact(() -> shell.actions().perform(ActionId.RELEASE));
        clickWhenShown("Export and save");
        awaitText("Exported version " + next);
        answer("Close");
        await("the save", () -> shell.currentMap().map().orElseThrow().edited().isEmpty());
        assertThat(shell.userData().resolve("Releases").resolve("Isle " + next).resolve("Isle/Config.json"))
                .hasSameBinaryContentAs(folder.resolve("Config.json"));
    }
}
