package app.turnstone.ui.view;

import app.turnstone.edit.place.Things;
import app.turnstone.level.value.Vec3;
import app.turnstone.picture.figure.Looks;
import app.turnstone.ui.view.scene.Scenery;
import app.turnstone.ui.view.scene.Surface;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;

/** Another level drawn see-through in both views. It cannot be edited or selected. */
public final class Ghost {
    private final ObjectProperty<Vec3> offset = new SimpleObjectProperty<>(Vec3.ZERO);
    private final DoubleProperty opacity = new SimpleDoubleProperty(0.6);
    private final Scenery scenery;
    private final List<Surface> views;
    private final List<Runnable> removals;

    Ghost(Things things, Executor background, List<Surface> views) {
        this.views = views;
        scenery = new Scenery(background);
        removals = views.stream()
                .map(view -> view.addGhost(scenery, offset, opacity))
                .toList();
        Stream.of(offset, opacity, scenery.preparing())
                .forEach(
                        property -> property.addListener((observed, before, after) -> views.forEach(Surface::repaint)));
        scenery.show(things.level(), things.catalogue(), Looks.PLAIN);
    }

    /** Added to its coordinates. */
    public ObjectProperty<Vec3> offset() {
        return offset;
    }

    public DoubleProperty opacity() {
        return opacity;
    }

    /** Its figures, in its own coordinates, for finding what lies under the pointer or within a box. */
    public Scenery scenery() {
        return scenery;
    }

    /** Takes it out of the views and lets go of its level. */
    public void remove() {
        removals.forEach(Runnable::run);
        scenery.clear();
        views.forEach(Surface::repaint);
    }
}
