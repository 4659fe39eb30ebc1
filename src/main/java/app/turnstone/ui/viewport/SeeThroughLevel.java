package app.turnstone.ui.viewport;

import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.render.figure.FigureOptions;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.viewport.scene.DrawnLevel;
import app.turnstone.ui.viewport.scene.ViewPane;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;

/** Another level drawn see-through in both views. It cannot be edited or selected. */
public final class SeeThroughLevel {
    private final ObjectProperty<Vec3> offset = new SimpleObjectProperty<>(Vec3.ZERO);
    private final DoubleProperty opacity = new SimpleDoubleProperty(0.6);
    private final DrawnLevel drawnLevel;
    private final List<ViewPane> views;
    private final List<Runnable> removals;

    SeeThroughLevel(Level level, ModelSource models, Tasks.Queue background, List<ViewPane> views) {
        this.views = views;
        drawnLevel = new DrawnLevel(background);
        removals = views.stream()
                .map(view -> view.addSeeThrough(drawnLevel, offset, opacity))
                .toList();
        Stream.of(offset, opacity, drawnLevel.preparing())
                .forEach(property ->
                        property.addListener((observed, before, after) -> views.forEach(ViewPane::repaint)));
        drawnLevel.show(level, models, FigureOptions.PLAIN);
    }

    /** Added to its coordinates. */
    public ObjectProperty<Vec3> offset() {
        return offset;
    }

    public DoubleProperty opacity() {
        return opacity;
    }

    /** Its figures, in its own coordinates, for finding what lies under the pointer or within a box. */
    public DrawnLevel drawnLevel() {
        return drawnLevel;
    }

    /** Takes it out of the views and lets go of its level. */
    public void remove() {
        removals.forEach(Runnable::run);
        drawnLevel.clear();
        views.forEach(ViewPane::repaint);
    }
}
