package app.turnstone.ui.designer;

import app.turnstone.assets.SpawnEntry;
import app.turnstone.assets.TestGame;
import app.turnstone.base.Bytes;
import app.turnstone.config.ConfigDocument;
import app.turnstone.config.LevelConfig;
import app.turnstone.level.Level;
import app.turnstone.level.Part;
import app.turnstone.store.find.Installation;
import app.turnstone.ui.WindowTest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;

/** A window with a small game of our own, and shorthand for filling in the designer's forms. */
abstract class DesignerWindowTest extends WindowTest {
    @Override
    protected Installation installation() {
        TestGame game = new TestGame(temp.resolve("game"))
                .item(4, "Long Rifle")
                .item(6, "Rifle Magazine")
                .item(15, "Medkit")
                .table(70, "Clinic", SpawnEntry.item(15, 3), SpawnEntry.item(999, 1))
                .asset("Steam_Engine", "Type Vehicle\nID 186\nEngine Train")
                .modern("Frosty", 20, "TagAsset", "")
                .modern("Tundra", 21, "LevelAsset", "Tags\n[\n" + TestGame.guid(20) + "\n]");
        return new Installation(Optional.of(game.folder()), List.of(), List.of(), Set.of());
    }

    Path open(Level level, String config, String tab) throws IOException {
        Path folder = open("Isle", level.withPart(Part.ofConfig(ConfigDocument.parse(Bytes.utf8(config)))));
        clickWhenShown(tab);
        return folder;
    }

    LevelConfig config() {
        return level().config();
    }

    /** Focuses an input and replaces its text, without the robot's pause for every key. */
    void fill(String query, String text) {
        await(query, () -> lookup(query).tryQuery().isPresent());
        TextInputControl input = onFx(() -> lookup(query).queryTextInputControl());
        interact(() -> {
            input.requestFocus();
            input.replaceText(0, input.getLength(), text);
        });
    }

    void enter(String query, String text) {
        fill(query, text);
        push(KeyCode.ENTER);
    }

    /** Presses a button, without the robot's walk across the screen. */
    void fire(String query) {
        await(query, () -> button(query).isPresent());
        interact(() -> button(query).orElseThrow().fire());
    }

    private Optional<ButtonBase> button(String query) {
        return lookup(query)
                .match(node -> node instanceof ButtonBase && !node.isDisabled() && isShown(node))
                .tryQuery();
    }

    /** Opens a picker and takes its first match. */
    void pick(String button, String query) {
        fire(button);
        enter("#picker-query", query);
        await("the picker to close", () -> lookup("#picker-query").tryQuery().isEmpty());
    }

    void awaitText(String part) {
        await(
                "the text " + part,
                () -> lookup((Node node) -> isShown(node)
                                && (node instanceof Labeled label
                                                ? String.valueOf(label.getText())
                                                : node instanceof Text text ? text.getText() : "")
                                        .contains(part))
                        .tryQuery()
                        .isPresent());
    }

    static boolean isShown(Node node) {
        return node == null || (node.isVisible() && isShown(node.getParent()));
    }
}
