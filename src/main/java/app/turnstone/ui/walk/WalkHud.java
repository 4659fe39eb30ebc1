package app.turnstone.ui.walk;

import app.turnstone.edit.settings.HudPart;
import app.turnstone.level.Level;
import app.turnstone.player.Vitals;
import app.turnstone.ui.controls.Fonts;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import org.apache.commons.lang3.StringUtils;

/** What is drawn over the view while walking: the bars that the map leaves on, the keys, and what has just happened. */
final class WalkHud {
    private static final Map<HudPart, Color> COLOURS = new EnumMap<>(Map.of(
            HudPart.HEALTH,
            Color.web("#d94a4a"),
            HudPart.FOOD,
            Color.web("#d98c3f"),
            HudPart.WATER,
            Color.web("#4a8fd9"),
            HudPart.IMMUNITY,
            Color.web("#55b05a"),
            HudPart.STAMINA,
            Color.web("#d9c84a"),
            HudPart.OXYGEN,
            Color.web("#d8dee6")));
    private static final Color SHADE = Color.gray(0, 0.55);
    private static final double BAR = 150;
    private static final double LINE = 20;

    private WalkHud() {}

    static void paint(WorldCanvas canvas, Level level, Vitals vitals, List<String> lines) {
        GraphicsContext graphics = canvas.graphics();
        double width = canvas.view().width();
        double height = canvas.view().height();
        graphics.save();
        graphics.setFont(Fonts.text(12));
        graphics.setTextAlign(TextAlignment.LEFT);
        graphics.setTextBaseline(VPos.CENTER);
        List<HudPart> parts =
                COLOURS.keySet().stream().filter(part -> part.isShown(level)).toList();
        for (int i = 0; i < parts.size(); i++) {
            HudPart part = parts.get(i);
            double value = switch (part) {
                case HEALTH -> vitals.health();
                case STAMINA -> vitals.stamina();
                case OXYGEN -> vitals.oxygen();
                default -> 100;
            };
            double top = height - 44 - LINE * (parts.size() - i);
            graphics.setFill(SHADE);
            graphics.fillRect(12, top, BAR + 76, LINE - 3);
            graphics.setFill(COLOURS.get(part));
            graphics.fillRect(84, top + 3, BAR * value / 100, LINE - 9);
            graphics.setFill(Color.WHITE);
            graphics.fillText(StringUtils.capitalize(part.name().toLowerCase(Locale.ROOT)), 17, top + LINE / 2 - 2);
        }
        graphics.setFill(SHADE);
        graphics.fillRect(0, 0, width, LINE * lines.size() + 6);
        graphics.setFill(Color.WHITE);
        graphics.fillOval(width / 2 - 2, height / 2 - 2, 4, 4);
        graphics.setTextAlign(TextAlignment.CENTER);
        for (int i = 0; i < lines.size(); i++) {
            graphics.fillText(lines.get(i), width / 2, 3 + LINE * (i + 0.5), width - 16);
        }
        graphics.restore();
    }
}
