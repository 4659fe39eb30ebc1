package app.turnstone.ui.window;

import app.turnstone.store.find.UserSettings;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** Opens the window as large as it was last time, or maximised where the screen is too small for that. */
final class WindowSize {
    private final Stage stage;
    private final UserSettings settings;

    WindowSize(Stage stage, UserSettings settings) {
        this.stage = stage;
        this.settings = settings;
    }

    void show() {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = settings.get("windowWidth", Double.class, 1440.0);
        double height = settings.get("windowHeight", Double.class, 880.0);
        stage.setWidth(Math.min(screen.getWidth(), width));
        stage.setHeight(Math.min(screen.getHeight(), height));
        stage.setMaximized(settings.get("windowMaximised", Boolean.class, false)
                || width > screen.getWidth()
                || height > screen.getHeight());
        // Under Openbox, a resizable window opens at its minimum size, so that starts as the size that we want.
        stage.setMinWidth(stage.getWidth());
        stage.setMinHeight(stage.getHeight());
        stage.show();
        Platform.runLater(() -> {
            stage.setMinWidth(1100);
            stage.setMinHeight(560);
        });
    }

    void remember() {
        boolean maximised = stage.isMaximized();
        settings.put("windowMaximised", maximised);
        if (!maximised) {
            settings.put("windowWidth", stage.getWidth());
            settings.put("windowHeight", stage.getHeight());
        }
    }
}
