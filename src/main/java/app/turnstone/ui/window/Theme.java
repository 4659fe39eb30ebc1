package app.turnstone.ui.window;

import app.turnstone.store.find.UserSettings;
import app.turnstone.ui.controls.Fonts;
import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.List;
import java.util.Objects;
import javafx.application.Application;
import javafx.scene.Scene;

/** The dark and light looks. */
public final class Theme {
    static final String DARK = "dark";

    private static final List<String> SHEETS = List.of("base", "editor", "forms", "arena", "problems", "story");

    private Theme() {}

    static boolean isDark(UserSettings settings) {
        return settings.get(DARK, Boolean.class, true);
    }

    public static void apply(Scene scene, boolean dark) {
        Fonts.load();
        Application.setUserAgentStylesheet(
                dark ? new PrimerDark().getUserAgentStylesheet() : new PrimerLight().getUserAgentStylesheet());
        scene.getStylesheets()
                .setAll(SHEETS.stream()
                        .map(name -> Objects.requireNonNull(Theme.class.getResource("/styles/" + name + ".css"))
                                .toExternalForm())
                        .toList());
    }
}
