package app.turnstone.ui.things.tools;

import app.turnstone.base.LastInputs;
import app.turnstone.base.Refusal;
import app.turnstone.edit.placing.Stamp;
import app.turnstone.level.value.Vec3;
import app.turnstone.render.figure.Figure;
import app.turnstone.render.figure.Figures;
import app.turnstone.things.Thing;
import app.turnstone.things.Things;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.Outlines;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.paint.Color;

/** What the palette has chosen, ready to be put down, and how it is shown before it is. */
final class Ghosts {
    private static final int OUTLINED = 200;
    private static final int MODELLED = 600;

    private final Views views;
    private final ObservableValue<List<Placeable>> chosen;
    private final LastInputs inputs = new LastInputs();
    private List<Stamp> stamps = List.of();
    private final LastInputs drawn = new LastInputs();
    private List<Figure> figures = List.of();

    Ghosts(Views views, ObservableValue<List<Placeable>> chosen) {
        this.views = views;
        this.chosen = chosen;
    }

    /** Refuses while nothing is chosen. */
    List<Stamp> stamps() {
        Things things = views.editing().things();

        if (chosen.getValue().isEmpty()) {
            throw new Refusal("Choose what to place in the Palette first");
        }
        if (inputs.changed(chosen.getValue(), things, views.modelArrivals().get()) || stamps.isEmpty()) {
            stamps = List.of();
            stamps = chosen.getValue().stream()
                    .map(entry -> entry.stamp(things, views.models()))
                    .toList();
        }
        return stamps;
    }

    /** Draws things that are not in the level yet, or says at a point why there are none. */
    void paint(WorldCanvas canvas, Vec3 at, Supplier<List<Thing>> make) {
        try {
            List<Thing> things = make.get();
            // The same figures as in the last frame, or the 3D view would find its models changed and draw again for
            // ever.
            if (drawn.changed(things.stream().map(Thing::pose).toList(), stamps)) {
                Figures maker = new Figures(views.drawnLevel().figureOptions(), views.models());

                figures = things.stream()
                        .limit(MODELLED)
                        .flatMap(thing -> maker.of(thing, views.editing().things()).stream())
                        .toList();
            }
        } catch (Refusal | UncheckedIOException refusal) {
            canvas.label(at, Refusal.describe(refusal), Color.SALMON);
            clear();
        }
        canvas.pen(Color.WHITE, figures.size() > 1 ? 1 : 1.5);
        figures.stream()
                .sorted(Comparator.comparingDouble(figure -> -figure.radius()))
                .limit(OUTLINED)
                .forEach(figure -> Outlines.of(figure, canvas.view()).forEach(canvas::path));
        views.world()
                .ifPresent(world -> world.showLoose(
                        this,
                        figures.stream()
                                .filter(Figure::real)
                                .map(Figure::placed)
                                .toList()));
    }

    void clear() {
        drawn.forget();
        figures = List.of();
        views.world().ifPresent(world -> world.showLoose(this, List.of()));
    }

    /** Switches on the layers of what has just been added. */
    void reveal() {
        views.editing().selected().stream().limit(OUTLINED).forEach(views.settings()::reveal);
    }
}
