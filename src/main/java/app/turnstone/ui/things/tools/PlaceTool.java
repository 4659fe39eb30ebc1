package app.turnstone.ui.things.tools;

import app.turnstone.base.Refusal;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.shape.PlacedModel;
import app.turnstone.render.figure.Figures;
import app.turnstone.things.Things;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.viewport.Pointer;
import app.turnstone.ui.viewport.Tool;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.Outlines;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;

/** Puts down what is chosen in the palette. Dragging away from the click turns it to face the pointer. */
final class PlaceTool implements Tool {
    private static final double TURNS_FROM = 12;
    private static final int OUTLINED = 200;

    private final Views views;
    private final ObservableValue<List<Placeable>> chosen;
    private final Snapping snapping;
    private final BooleanProperty randomYaw = new SimpleBooleanProperty();
    private final Node options;
    private final Random random = new Random();
    private @Nullable Vec3 anchor;
    private double yaw;

    PlaceTool(Views views, ObservableValue<List<Placeable>> chosen, Snapping snapping) {
        this.views = views;
        this.chosen = chosen;
        this.snapping = snapping;
        Label what = Controls.hint("");
        what.textProperty()
                .bind(chosen.map(list -> list.isEmpty()
                        ? "Choose what to place in the Palette."
                        : list.get(0).label()));
        options = OptionRows.of(what, OptionRows.check("Random yaw", randomYaw));
    }

    @Override
    public String name() {
        return "Place";
    }

    @Override
    public Ikon icon() {
        return MaterialDesignH.HOME_PLUS_OUTLINE;
    }

    @Override
    public String hint() {
        return "Click to place · drag to turn · Ctrl snaps · Esc ends";
    }

    @Override
    public Optional<KeyCode> key() {
        return Optional.of(KeyCode.E);
    }

    @Override
    public Optional<Node> options() {
        return Optional.of(options);
    }

    @Override
    public void hover(Pointer pointer) {
        views.repaint();
    }

    private Optional<Vec3> spot(Pointer pointer) {
        double step = snapping.metres().get();
        return pointer.floor().map(point -> {
            double x = snaps(pointer) ? Math.rint(point.x() / step) * step : point.x();
            double z = snaps(pointer) ? Math.rint(point.z() / step) * step : point.z();
            return Vec3.of(x, views.editing().level().ground().heightAt(x, z), z);
        });
    }

    private boolean snaps(Pointer pointer) {
        return snapping.always().get() != pointer.control();
    }

    @Override
    public void press(Pointer pointer) {
        anchor = spot(pointer).orElse(null);
        yaw = randomYaw.get() ? random.nextInt(360) : 0;
    }

    @Override
    public void drag(Pointer pointer) {
        Vec3 from = anchor;
        if (from != null && pointer.distanceTo(from) > TURNS_FROM) {
            pointer.ray().onPlane(from, new Vector3d(0, 1, 0)).ifPresent(to -> {
                double step = snaps(pointer) ? snapping.degrees().get() : 1;
                yaw = Math.rint(Math.toDegrees(Math.atan2(to.x() - from.x(), to.z() - from.z())) / step) * step;
            });
        }
    }

    @Override
    public void release(Pointer pointer) {
        Vec3 at = anchor;
        anchor = null;
        if (at != null) {
            views.editing().add("Place", 1, things -> {
                if (chosen.getValue().isEmpty()) {
                    throw new Refusal("Choose what to place in the Palette first");
                }
                return chosen.getValue().get(0).at(at, yaw, things).toList();
            });
            views.editing().selected().stream().limit(OUTLINED).forEach(views.settings()::reveal);
        }
    }

    @Override
    public boolean cancel() {
        boolean busy = anchor != null;
        anchor = null;
        return busy;
    }

    @Override
    public void paint(WorldCanvas canvas) {
        List<PlacedModel> models = new ArrayList<>();
        Optional.ofNullable(anchor)
                .or(() -> views.pointer().flatMap(this::spot))
                .filter(at -> !chosen.getValue().isEmpty())
                .ifPresent(at -> {
                    Things things = views.editing().things();
                    Figures figures = new Figures(views.drawnLevel().figureOptions(), views.models());
                    canvas.dot(at, 3, Color.WHITE);
                    canvas.pen(Color.WHITE, 1.5);
                    try {
                        chosen.getValue()
                                .get(0)
                                .at(at, anchor == null ? 0 : yaw, things)
                                .limit(OUTLINED)
                                .flatMap(thing -> figures.of(thing, things).stream())
                                .forEach(figure -> {
                                    Outlines.of(figure, canvas.view()).forEach(canvas::path);
                                    if (figure.real()) {
                                        models.add(figure.placed());
                                    }
                                });
                    } catch (Refusal | UncheckedIOException refusal) {
                        canvas.label(at, Refusal.describe(refusal), Color.SALMON);
                    }
                });
        views.world().ifPresent(world -> world.showLoose(this, models));
    }

    @Override
    public void leave() {
        views.world().ifPresent(world -> world.showLoose(this, List.of()));
    }
}
