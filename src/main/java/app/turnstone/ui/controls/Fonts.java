package app.turnstone.ui.controls;

import app.turnstone.base.Lazy;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.text.Font;

/** The fonts that the application brings along, so that the layout is the same on every system. */
public final class Fonts {
    private static final String TEXT = "Inter";

    private static final Lazy<List<Font>> LOADED = new Lazy<>(() -> Stream.of(
                    "inter/Inter-Regular.otf",
                    "inter/Inter-Bold.otf",
                    "inter/Inter-Italic.otf",
                    "jetbrains_mono/JetBrainsMono-Regular.ttf")
            .map(file -> Font.loadFont(
                    Objects.requireNonNull(Fonts.class.getResource("/com/formdev/flatlaf/fonts/" + file), file)
                            .toExternalForm(),
                    12))
            .toList());

    private Fonts() {}

    /** Makes them known to style sheets. */
    public static void load() {
        List<Font> unused = LOADED.get();
    }

    /** For a canvas, which no style sheet reaches. */
    public static Font text(double size) {
        load();
        return Font.font(TEXT, size);
    }
}
