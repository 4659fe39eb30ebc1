package app.turnstone.ui;

import app.turnstone.level.value.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import javafx.stage.Window;
import org.testfx.api.FxRobot;
import org.testfx.robot.Motion;

/** What a user does in a {@link Driver}'s window. Each waits for its control to be on show, and none for a dialog that it opens. */
public final class Gestures {
    private final Driver window;
    private final FxRobot robot = new FxRobot();

    public Gestures(Driver window) {
        this.window = window;
    }

    public Node awaitNode(String query, Predicate<Node> wanted) {
        Callable<Optional<Node>> find = () -> robot.lookup(query)
                .match(node -> WindowTest.isShown(node) && wanted.test(node))
                .tryQuery();
        window.await(() -> find.call().isPresent());
        return Driver.onFx(find).orElseThrow();
    }

    public ButtonBase awaitButton(String query) {
        return (ButtonBase) awaitNode(query, node -> node instanceof ButtonBase && !node.isDisabled());
    }

    public void awaitText(String part) {
        window.await(() -> robot.lookup((Node node) -> WindowTest.isShown(node)
                        && node instanceof Text text
                        && text.getText().contains(part))
                .tryQuery()
                .isPresent());
    }

    private void later(Runnable work) {
        Platform.runLater(work);
        window.run(() -> {});
    }

    public void perform(String label) {
        later(() -> Driver.choose(window.shell(), label));
    }

    public void fire(String query) {
        later(awaitButton(query)::fire);
    }

    public void answer(String text) {
        later(((Button) awaitNode(
                ".dialog-pane .button", node -> ((Button) node).getText().equals(text) && !node.isDisabled()))::fire);
        window.run(window.shell().stage()::requestFocus);
    }

    public void fill(String query, String text) {
        TextInputControl input = (TextInputControl) awaitNode(query, any -> true);
        window.run(() -> {
            input.requestFocus();
            input.replaceText(0, input.getLength(), text);
        });
    }

    @SuppressWarnings("unchecked")
    public void choose(String query, Object value) {
        ComboBox<Object> box = (ComboBox<Object>) awaitNode(query, any -> true);
        window.run(() -> box.setValue(value));
    }

    @SuppressWarnings("unchecked")
    public void chooseCell(String query, int row, int column) {
        TableView<Object> table = (TableView<Object>) awaitNode(query, any -> true);
        window.run(() ->
                table.getSelectionModel().clearAndSelect(row, table.getColumns().get(column)));
    }

    public void chooseInMenu(String query, String item) {
        MenuButton menu = (MenuButton) awaitNode(query, any -> true);
        later(Driver.onFx(() -> {
            menu.show();
            menu.hide();
            return menu.getItems().stream()
                    .filter(each -> item.equals(each.getText()))
                    .findFirst()
                    .orElseThrow();
        })::fire);
    }

    public void pick(String button, String query) {
        fire(button);
        fill("#picker-query", query);
        window.settle();
        type(KeyCode.ENTER);
    }

    public void closeDialogs() {
        window.run(() -> List.copyOf(Window.getWindows()).stream()
                .filter(each -> each != window.shell().stage())
                .forEach(Window::hide));
    }

    public void type(KeyCode key) {
        robot.type(key);
    }

    public void clickOnMap(Vec3 at) {
        robot.clickOn(
                Driver.onFx(() ->
                        window.views().map().localToScreen(window.views().map().toScreen(at.x(), at.z()))),
                Motion.DIRECT);
    }
}
