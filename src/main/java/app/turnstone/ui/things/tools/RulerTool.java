package app.turnstone.ui.things.tools;

import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Surface;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.OptionRows;
import app.turnstone.ui.viewport.Pointer;
import app.turnstone.ui.viewport.Tool;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** Measures between two points of any surface, or two things. */
final class RulerTool implements Tool {
    private final Views views;
    private final Label reading = Controls.withId(Controls.wrapped("Drag from one point to another."), "ruler-reading");
    private final Node options = OptionRows.of(reading);
    private @Nullable Vec3 from;
    private @Nullable Vec3 to;

    RulerTool(Views views) {
        this.views = views;
    }

    @Override
    public String name() {
        return "Ruler";
    }

    @Override
    public Ikon icon() {
        return MaterialDesignR.RULER;
    }

    @Override
    public String hint() {
        return "Drag to measure · Ctrl sticks to things";
    }

    @Override
    public Optional<KeyCode> key() {
        return Optional.of(KeyCode.M);
    }

    @Override
    public Optional<Node> options() {
        return Optional.of(options);
    }

    private @Nullable Vec3 point(Pointer pointer) {
        return views.picking()
                .at(pointer)
                .filter(figure -> pointer.control())
                .map(figure -> figure.thing().position())
                .or(() -> views.picking().surfaces().along(pointer.ray()).map(Surface::point))
                .or(pointer::floor)
                .orElse(null);
    }

    @Override
    public void press(Pointer pointer) {
        from = point(pointer);
        to = null;
    }

    @Override
    public void drag(Pointer pointer) {
        to = point(pointer);
        if (from != null && to != null) {
            Vec3 span = to.minus(from);
            double level = span.withY(0).length();
            reading.setText(String.format(
                    Locale.ROOT,
                    "Distance %.1f m%nOn the map %.1f m%nRise %+.1f m (%.1f°)%nBearing %.0f°",
                    span.length(),
                    level,
                    span.y(),
                    Math.toDegrees(Math.atan2(span.y(), level)),
                    (Math.toDegrees(Math.atan2(span.x(), span.z())) + 360) % 360));
        }
    }

    @Override
    public boolean cancel() {
        boolean shown = from != null;
        from = null;
        return shown;
    }

    @Override
    public void paint(WorldCanvas canvas) {
        if (from != null && to != null) {
            canvas.pen(Color.rgb(0, 0, 0, 0.5), 4).line(from, to);
            canvas.pen(Color.WHITE, 2).line(from, to);
            canvas.dot(from, 3, Color.WHITE);
            canvas.dot(to, 3, Color.WHITE);
            canvas.label(
                    from.plus(to).times(0.5),
                    String.format(Locale.ROOT, "%.1f m", to.minus(from).length()),
                    Color.WHITE);
        }
    }
}
