package app.turnstone.ui.populate;

import app.turnstone.generate.town.TownPlan;
import app.turnstone.generate.world.SitePlanner;
import app.turnstone.level.value.Vec3;
import app.turnstone.render.Frame;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Fonts;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.beans.InvalidationListener;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.TextAlignment;
import org.joml.Vector2d;

/** The planned places over a picture of the land. One is dragged to move it, and a double click adds one. */
final class PlanCanvas {
    private static final Color CHOSEN = Color.web("#F5E66B");

    final ObservableList<TownPlan> plans = FXCollections.observableArrayList();
    /** An index into the plans, or -1. */
    final IntegerProperty chosen = new SimpleIntegerProperty(-1);

    final Canvas canvas;
    private Optional<Frame> frame = Optional.empty();

    PlanCanvas(double side, Consumer<Vec3> add) {
        canvas = Controls.withId(new Canvas(side, side), "plan-canvas");
        canvas.setOnMousePressed(event -> place(event).ifPresent(at -> {
            chosen.set(IntStream.range(0, plans.size())
                    .filter(i -> plans.get(i).centre().minus(at).withY(0).length()
                            < plans.get(i).radius() + 16)
                    .findFirst()
                    .orElse(-1));
            if (chosen.get() < 0 && event.getClickCount() == 2) {
                add.accept(at);
            }
        }));
        canvas.setOnMouseDragged(event -> place(event).ifPresent(at -> change(plan -> plan.at(at))));
        plans.addListener((InvalidationListener) list -> draw());
        chosen.addListener((property, before, now) -> draw());
    }

    void show(Frame shown, List<TownPlan> planned) {
        frame = Optional.of(shown);
        chosen.set(-1);
        plans.setAll(planned);
    }

    Optional<TownPlan> chosenPlan() {
        return chosen.get() < 0 || chosen.get() >= plans.size()
                ? Optional.empty()
                : Optional.of(plans.get(chosen.get()));
    }

    void change(UnaryOperator<TownPlan> change) {
        chosenPlan()
                .ifPresent(plan -> Optional.of(change.apply(plan))
                        .filter(next -> !next.equals(plan))
                        .ifPresent(next -> plans.set(chosen.get(), next)));
    }

    private Optional<Vec3> place(MouseEvent event) {
        return frame.filter(it -> canvas.contains(event.getX(), event.getY()))
                .map(it -> it.toWorld().transformPosition(new Vector2d(event.getX(), event.getY())))
                .map(at -> Vec3.of(at.x, 0, at.y));
    }

    private void draw() {
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        frame.ifPresent(shown -> {
            Function<TownPlan, Vector2d> pixel = plan -> shown.toPixels()
                    .transformPosition(
                            new Vector2d(plan.centre().x(), plan.centre().z()));
            graphics.setStroke(Color.gray(0.12, 0.8));
            SitePlanner.links(plans).forEach((from, to) -> {
                graphics.setLineWidth(from.kind().isRural() ? 1.5 : 3);
                graphics.strokeLine(pixel.apply(from).x, pixel.apply(from).y, pixel.apply(to).x, pixel.apply(to).y);
            });
            graphics.setTextAlign(TextAlignment.CENTER);
            graphics.setFont(Fonts.text(11));
            for (int i = 0; i < plans.size(); i++) {
                Vector2d at = pixel.apply(plans.get(i));
                double radius = plans.get(i).radius() / shown.metresPerPixel();
                Color colour = i == chosen.get() ? CHOSEN : Color.WHITE;
                graphics.setFill(colour.deriveColor(0, 1, 1, 0.25));
                graphics.fillOval(at.x - radius, at.y - radius, 2 * radius, 2 * radius);
                graphics.setLineWidth(1.5);
                graphics.setStroke(colour);
                graphics.strokeOval(at.x - radius, at.y - radius, 2 * radius, 2 * radius);
                // A word on each line, so that neighbours' names do not run into each other.
                String name = plans.get(i).name().replace(' ', '\n');
                double x = Math.max(35, Math.min(canvas.getWidth() - 35, at.x));
                graphics.setLineWidth(2.5);
                graphics.setLineJoin(StrokeLineJoin.ROUND);
                graphics.setTextBaseline(VPos.CENTER);
                graphics.setStroke(Color.gray(0, 0.75));
                graphics.strokeText(name, x, at.y);
                graphics.setFill(colour);
                graphics.fillText(name, x, at.y);
            }
        });
    }
}
