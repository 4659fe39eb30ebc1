package app.turnstone.ui.shell;

import java.util.ArrayList;
import java.util.List;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.control.Dialog;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;

/**
 * Makes a dialog modal by keeping input from the windows behind it. JavaFX's own modality fixes their size on Linux, which
 * some desktops answer by shrinking a maximised window (JDK-8319089).
 */
final class InputBlock {
    private InputBlock() {}

    static void behind(Dialog<?> dialog) {
        dialog.initModality(Modality.NONE);
        Window front = dialog.getDialogPane().getScene().getWindow();
        EventHandler<Event> block = event -> {
            if (event instanceof InputEvent || event.getEventType() == WindowEvent.WINDOW_CLOSE_REQUEST) {
                event.consume();
            }
            if (event.getEventType() == MouseEvent.MOUSE_PRESSED || event.getEventType() == KeyEvent.KEY_PRESSED) {
                front.requestFocus();
            }
        };
        List<Window> blocked = new ArrayList<>();
        front.showingProperty().addListener((property, was, showing) -> {
            blocked.forEach(window -> window.removeEventFilter(Event.ANY, block));
            blocked.clear();
            if (showing) {
                blocked.addAll(
                        Window.getWindows().filtered(window -> window instanceof Stage && !window.equals(front)));
                blocked.forEach(window -> window.addEventFilter(Event.ANY, block));
            }
        });
    }
}
