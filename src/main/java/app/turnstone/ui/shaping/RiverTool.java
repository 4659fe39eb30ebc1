package app.turnstone.ui.shaping;

import app.turnstone.base.Lazy;
import app.turnstone.generate.land.DrawnRiver;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.NumberSlider;
import app.turnstone.ui.controls.OptionRows;
import app.turnstone.ui.viewport.Pointer;
import app.turnstone.ui.viewport.PointsTool;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** Carves a river along a line of clicks. */
final class RiverTool extends PointsTool {
    private static final Color WATER = Color.web("#7EE0FF");

    private final OperationRunner runner;
    private final DoubleProperty width = new SimpleDoubleProperty(18);
    private final Lazy<Node> options = new Lazy<>(
            () -> OptionRows.of(
                    NumberSlider.of("Width (m)", width, 6, 120),
                    Controls.hint(
                            "It runs from the higher end to the lower. Near the sea it is cut down to the sea's level; higher up it gets water volumes, in steps. Roads and buildings keep their ground.")));

    RiverTool(Views views, OperationRunner runner) {
        super(views);
        this.runner = runner;
    }

    @Override
    public String name() {
        return "River";
    }

    @Override
    public Ikon icon() {
        return MaterialDesignW.WAVES;
    }

    @Override
    public String hint() {
        return "Click along its course · Enter carves it · Backspace takes a point back";
    }

    @Override
    public Optional<Node> options() {
        return Optional.of(options.get());
    }

    @Override
    protected void finish() {
        DrawnRiver river = new DrawnRiver(List.copyOf(points), width.get());
        cancel();
        runner.edit("Carve a river", (site, models) -> river.apply(site));
    }

    @Override
    public void paint(WorldCanvas canvas) {
        canvas.pen(WATER, 3)
                .path(Stream.concat(points.stream(), views.pointer().flatMap(Pointer::floor).stream())
                        .toList());
        points.forEach(point -> canvas.dot(point, 4, WATER));
    }
}
