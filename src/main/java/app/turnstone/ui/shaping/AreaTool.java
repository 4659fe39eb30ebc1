package app.turnstone.ui.shaping;

import app.turnstone.base.Lazy;
import app.turnstone.base.Words;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.Course;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.operation.shaping.ErodeOperation;
import app.turnstone.operation.shaping.TerraceOperation;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.NumberSlider;
import app.turnstone.ui.controls.OptionRows;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.viewport.Pointer;
import app.turnstone.ui.viewport.Tool;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Marks a rectangle of the map, and offers what can be done to all the ground in it. */
final class AreaTool implements Tool {
    private final Views views;
    private final ObjectProperty<Optional<Box>> area = new SimpleObjectProperty<>(Optional.empty());
    private final Lazy<Node> options;
    private Vec3 corner = Vec3.ZERO;

    AreaTool(Views views, OperationRunner runner, Actions actions) {
        this.views = views;
        options = new Lazy<>(() -> {
            DoubleProperty strength = new SimpleDoubleProperty(100 * ErodeOperation.USUAL_STRENGTH);
            DoubleProperty step = new SimpleDoubleProperty(6);
            Label where = Controls.withId(Controls.wrapped(""), "area-size");
            where.textProperty()
                    .bind(area.map(box -> box.map(it -> Words.format(
                                    "An area of %,.0f × %,.0f m",
                                    it.size().x(), it.size().z()))
                            .orElse("The whole map. Drag to mark a part of it.")));
            BiFunction<String, Runnable, Node> button = (text, action) -> {
                Button made = Controls.grow(new Button(text));
                made.setOnAction(event -> runner.notices().attempt(action));
                return Controls.row(made);
            };
            return OptionRows.of(
                    where,
                    new Separator(),
                    NumberSlider.of("Erosion (%)", strength, 1, 100),
                    button.apply("Erode", () -> runner.run(new ErodeOperation(area.get(), strength.get() / 100, 1))),
                    new Separator(),
                    OptionRows.number("Step (m)", step, 1, 100),
                    button.apply("Terrace", () -> runner.run(new TerraceOperation(area.get(), step.get()))),
                    new Separator(),
                    button.apply("Make new land here…", () -> actions.perform(ActionId.NEW_LAND)),
                    button.apply("Paint and plant here…", () -> actions.perform(ActionId.NATURE_RULES)),
                    Controls.hint("Roads and buildings keep their ground. What else stands on it follows."));
        });
    }

    /** Empty while none is marked, or another tool is in use. */
    Optional<Box> area() {
        return area.get();
    }

    @Override
    public String name() {
        return "Area";
    }

    @Override
    public Ikon icon() {
        return MaterialDesignS.SELECT_DRAG;
    }

    @Override
    public String hint() {
        return "Drag a rectangle, and choose what to do to it in the Tool panel";
    }

    @Override
    public Optional<Node> options() {
        return Optional.of(options.get());
    }

    @Override
    public void press(Pointer pointer) {
        corner = pointer.floor().orElse(corner);
        cancel();
    }

    @Override
    public void drag(Pointer pointer) {
        pointer.floor()
                .map(at -> Box.of(Stream.of(corner, at)))
                .filter(box -> Math.min(box.size().x(), box.size().z()) >= 16)
                .ifPresent(box -> area.set(Optional.of(Box.column(box.minX(), box.minZ(), box.maxX(), box.maxZ()))));
    }

    @Override
    public boolean cancel() {
        boolean marked = area.get().isPresent();
        area.set(Optional.empty());
        return marked;
    }

    @Override
    public void paint(WorldCanvas canvas) {
        Ground ground = views.editing().level().ground();
        area.get()
                .map(box -> new Course(IntStream.of(0, 1, 5, 4, 0)
                        .mapToObj(i -> box.corner(i).withY(0))
                        .toList()))
                .ifPresent(edge -> canvas.pen(Color.WHITE, 2)
                        .path(IntStream.rangeClosed(0, 400)
                                .mapToObj(i -> edge.at(edge.length() * i / 400))
                                .map(at -> at.withY(ground.heightAt(at.x(), at.z())))
                                .toList()));
    }
}
