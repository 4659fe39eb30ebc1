package app.turnstone.ui;

import static app.turnstone.ui.Driver.onFx;

import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.viewport.Views;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.testfx.api.FxRobotInterface;
import org.testfx.util.WaitForAsyncUtils;

/** What a user does in the window, without the robot's pauses. Each waits for its control, and none for a dialog that it opens. */
public interface Gestures extends FxRobotInterface {
    Shell shell();

    Views views();

    /** Checks the condition on the JavaFX thread until it holds. */
    void await(String what, Callable<Boolean> condition);

    default Node awaitNode(String query, Predicate<Node> wanted) {
        Callable<Optional<Node>> find = () -> lookup(query).match(wanted).tryQuery();
        await(query, () -> find.call().isPresent());
        return onFx(find).orElseThrow();
    }

    /** One that is on show and enabled. */
    default ButtonBase awaitButton(String query) {
        return (ButtonBase)
                awaitNode(query, node -> node instanceof ButtonBase && !node.isDisabled() && WindowTest.isShown(node));
    }

    default void awaitText(String part) {
        await(
                "the text " + part,
                () -> lookup((Node node) -> WindowTest.isShown(node)
                                && (node instanceof Labeled label
                                                ? String.valueOf(label.getText())
                                                : node instanceof Text text ? text.getText() : "")
                                        .contains(part))
                        .tryQuery()
                        .isPresent());
    }

    /** Does an action as from its menu. */
    default void perform(String label) {
        start(() -> Driver.choose(shell(), label));
    }

    default void fire(String query) {
        start(awaitButton(query)::fire);
    }

    /** Presses a dialog's button once it is enabled. */
    default void answer(String text) {
        Button button = (Button) awaitNode(
                ".dialog-pane .button", node -> ((Button) node).getText().equals(text) && !node.isDisabled());
        start(button::fire);
        // With no window manager, the focus does not come back by itself.
        interact(shell().stage()::requestFocus);
    }

    /** Focuses an input and replaces its text. */
    default void fill(String query, String text) {
        TextInputControl input = (TextInputControl) awaitNode(query, any -> true);
        interact(() -> {
            input.requestFocus();
            input.replaceText(0, input.getLength(), text);
        });
    }

    default void enter(String query, String text) {
        fill(query, text);
        push(KeyCode.ENTER);
    }

    /** Opens a picker and takes its first match. */
    default void pick(String button, String query) {
        fire(button);
        enter("#picker-query", query);
        await("the picker to close", () -> lookup("#picker-query").tryQuery().isEmpty());
    }

    default <T> void chooseCell(TableView<T> table, int row, int column) {
        interact(() ->
                table.getSelectionModel().clearAndSelect(row, table.getColumns().get(column)));
    }

    default void chooseInMenu(String button, String item) {
        MenuButton menu = (MenuButton) awaitNode(button, any -> true);
        MenuItem chosen = onFx(() -> {
            menu.show();
            menu.hide();
            return menu.getItems().stream()
                    .filter(each -> item.equals(each.getText()))
                    .findFirst()
                    .orElseThrow();
        });
        start(chosen::fire);
    }

    /** Where a place is on the screen, once the map on show has been drawn. */
    default Point2D onMap(double x, double z) {
        await("the map to be drawn", () -> views().map().isSettled());
        return onFx(() -> views().map().localToScreen(views().map().toScreen(x, z)));
    }

    private static void start(Runnable work) {
        Platform.runLater(work);
        WaitForAsyncUtils.waitForFxEvents();
    }
}
