package app.turnstone.ui.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
 * Keeps input from the windows that are open now, until it is closed. JavaFX's own modality fixes their size on Linux, which
 * some desktops answer by shrinking a maximised window (JDK-8319089).
 */
final class InputBlock {
    private final List<Window> blocked;
    private final EventHandler<Event> filter;

    InputBlock(Optional<Window> front) {
        blocked = List.copyOf(
                Window.getWindows().filtered(window -> window instanceof Stage && !front.equals(Optional.of(window))));
        filter = event -> {
            if (event instanceof InputEvent || event.getEventType() == WindowEvent.WINDOW_CLOSE_REQUEST) {
                event.consume();
            }
            if (event.getEventType() == MouseEvent.MOUSE_PRESSED || event.getEventType() == KeyEvent.KEY_PRESSED) {
                front.ifPresent(Window::requestFocus);
            }
        };
        blocked.forEach(window -> window.addEventFilter(Event.ANY, filter));
    }

    /** Makes a dialog modal in this way. */
    static void behind(Dialog<?> dialog) {
        dialog.initModality(Modality.NONE);
        Window front = dialog.getDialogPane().getScene().getWindow();
        List<InputBlock> active = new ArrayList<>();
        front.showingProperty().addListener((property, was, showing) -> {
            active.forEach(InputBlock::close);
            active.clear();
            if (showing) {
                active.add(new InputBlock(Optional.of(front)));
            }
        });
    }

    void close() {
        blocked.forEach(window -> window.removeEventFilter(Event.ANY, filter));
    }
}
