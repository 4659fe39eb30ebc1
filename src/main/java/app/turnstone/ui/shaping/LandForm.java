package app.turnstone.ui.shaping;

import app.turnstone.config.TypedInput;
import app.turnstone.generate.land.LandPlan;
import app.turnstone.generate.land.Landform;
import app.turnstone.generate.land.Sketch;
import app.turnstone.geometry.Box;
import app.turnstone.level.value.Vec3;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.NumberSlider;
import app.turnstone.ui.controls.OptionRows;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** The choices for new land, and the sketch that is drawn on its preview. */
public final class LandForm {
    private static final Map<Sketch.Kind, String> PENS = Map.of(
            Sketch.Kind.COAST,
            "#FFFFFF",
            Sketch.Kind.RIDGE,
            "#FFA630",
            Sketch.Kind.RIVER,
            "#7EE0FF",
            Sketch.Kind.FLAT,
            "#F5E66B");

    private final TextField seed = Controls.withId(new TextField("1"), "new-seed");
    private final DoubleProperty land = new SimpleDoubleProperty(100 * LandPlan.USUAL);
    private final DoubleProperty height = new SimpleDoubleProperty(100 * LandPlan.USUAL);
    private final DoubleProperty ruggedness = new SimpleDoubleProperty(100 * LandPlan.USUAL);
    private final BooleanProperty plantsAlways = new SimpleBooleanProperty();
    private final BooleanProperty plants = new SimpleBooleanProperty(true);
    private final ObjectProperty<Sketch.Kind> pen = new SimpleObjectProperty<>(Sketch.Kind.COAST);
    /** In shares of the picture, with x to the right and z down, so that it fits any size of map. */
    private final ObservableList<Sketch.Mark> marks = FXCollections.observableArrayList();

    private final List<Vec3> stroke = new ArrayList<>();
    private final Canvas canvas;
    private final VBox node;

    /** The preview is so many pixels wide and high. {@code finish} names the choice of painting and planting the land. */
    public LandForm(double across, double down, String finish, Runnable changed) {
        canvas = Controls.withId(new Canvas(across, down), "land-sketch");
        canvas.setCursor(Cursor.CROSSHAIR);
        canvas.setOnMouseDragged(event -> {
            stroke.add(Vec3.of(
                    Math.max(0, Math.min(1, event.getX() / across)), 0, Math.max(0, Math.min(1, event.getY() / down))));
            draw();
        });
        canvas.setOnMouseReleased(event -> {
            if (stroke.size() > 1) {
                marks.add(new Sketch.Mark(pen.get(), List.copyOf(stroke)));
            }
            stroke.clear();
            draw();
        });
        marks.addListener((InvalidationListener) list -> {
            draw();
            changed.run();
        });
        Stream.of(seed.textProperty(), land, height, ruggedness)
                .forEach(choice -> choice.addListener((property, before, now) -> changed.run()));
        Button undo = Controls.withId(
                Controls.iconButton(
                        MaterialDesignU.UNDO, "Take the last line back", () -> marks.remove(marks.size() - 1)),
                "sketch-undo");
        undo.disableProperty().bind(Bindings.isEmpty(marks));
        HBox dials = new HBox(
                12,
                Stream.of(
                                NumberSlider.of("Land", land, 0, 100),
                                NumberSlider.of("Height", height, 0, 100),
                                NumberSlider.of("Rugged", ruggedness, 0, 100))
                        .map(Controls::grow)
                        .toArray(Node[]::new));
        seed.setPrefColumnCount(6);
        node = Controls.styled(
                new VBox(
                        8,
                        dials,
                        Controls.row(
                                Controls.rigid(new Label("Seed")),
                                seed,
                                Controls.iconButton(
                                        MaterialDesignD.DICE_MULTIPLE_OUTLINE,
                                        "Another seed",
                                        () -> seed.setText(Integer.toString(new Random().nextInt(100_000)))),
                                Controls.spacer(),
                                Controls.shownWhen(
                                        Controls.rigid(OptionRows.check(finish, plants)), plantsAlways.not())),
                        Controls.row(
                                Controls.rigid(new Label("Drag on the picture to draw a")),
                                Controls.grow(OptionRows.choice(
                                        "sketch-pen",
                                        List.of(Sketch.Kind.values()),
                                        pen,
                                        kind -> kind.label().toLowerCase(Locale.ROOT))),
                                undo)),
                "editor");
    }

    public Region node() {
        return node;
    }

    /** To be laid over the preview. */
    public Node sketch() {
        return canvas;
    }

    public boolean plants() {
        return plants.get();
    }

    /** For a preview that shows this part of the map. */
    public LandPlan plan(Landform form, Box frame) {
        Sketch sketch = new Sketch(marks.stream()
                .map(mark -> new Sketch.Mark(
                        mark.kind(),
                        mark.points().stream()
                                .map(at -> Vec3.of(
                                        frame.minX() + at.x() * frame.size().x(),
                                        0,
                                        frame.maxZ() - at.z() * frame.size().z()))
                                .toList()))
                .toList());
        return new LandPlan(form, seed(), land.get() / 100, height.get() / 100, ruggedness.get() / 100, sketch);
    }

    private void draw() {
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        graphics.setLineWidth(1.5);
        for (Sketch.Mark mark : Stream.concat(marks.stream(), Stream.of(new Sketch.Mark(pen.get(), stroke)))
                .toList()) {
            graphics.setStroke(Color.web(PENS.get(mark.kind())));
            graphics.beginPath();
            mark.points().forEach(at -> graphics.lineTo(at.x() * canvas.getWidth(), at.z() * canvas.getHeight()));
            if (mark.kind().isOutline() && !mark.points().isEmpty()) {
                graphics.closePath();
            }
            graphics.stroke();
        }
    }

    /** Moves the land control, from 0 to 1. */
    public void suggestLand(double share) {
        land.set(100 * share);
    }

    public long seed() {
        return TypedInput.whole(seed.getText(), Long.MIN_VALUE, Long.MAX_VALUE);
    }

    /** Hides the choice of trees, for land that gets them anyway. */
    public void plantsAlwaysWhen(ObservableValue<Boolean> condition) {
        plantsAlways.bind(condition);
    }
}
