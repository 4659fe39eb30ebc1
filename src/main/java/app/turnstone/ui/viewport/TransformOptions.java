package app.turnstone.ui.viewport;

import app.turnstone.base.LastInputs;
import app.turnstone.edit.placing.Grounding;
import app.turnstone.edit.placing.Landing;
import app.turnstone.edit.placing.MovingThings;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Site;
import app.turnstone.render.figure.FigureOptions;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.ui.controls.OptionRows;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.viewport.scene.DrawnLevel;
import app.turnstone.ui.viewport.scene.Layers;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;
import org.joml.Quaterniondc;

/** How the selection is handled: what comes along with it, how it lands, and what it turns about. */
public final class TransformOptions {
    /** What several things turn about. */
    public enum Pivot {
        MIDDLE("Their middle"),
        LAST("The last selected"),
        EACH("Each its own"),
        POINT("A chosen point");

        private final String label;

        Pivot(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    private final EditableThings editing;
    private final DrawnLevel drawnLevel;
    private final ObservableValue<Layers> layers;
    private final Supplier<ModelSource> models;
    private final BooleanProperty carries = new SimpleBooleanProperty(true);
    private final BooleanProperty aligned = new SimpleBooleanProperty();
    private final DoubleProperty offset = new SimpleDoubleProperty();
    private final BooleanProperty onPlane = new SimpleBooleanProperty();
    private final DoubleProperty planeHeight = new SimpleDoubleProperty();
    private final BooleanProperty snapsToCorners = new SimpleBooleanProperty();
    private final ObjectProperty<Pivot> pivot = new SimpleObjectProperty<>(Pivot.MIDDLE);
    private Optional<Vec3> point = Optional.empty();
    private MovingThings movingThings = new MovingThings(Map.of());
    private Set<ThingId> movingOf = Set.of();
    private final LastInputs inputs = new LastInputs();
    private Level movingLevel = Level.EMPTY;
    private boolean carrying;

    TransformOptions(
            EditableThings editing,
            DrawnLevel drawnLevel,
            ObservableValue<Layers> layers,
            Supplier<ModelSource> models) {
        this.editing = editing;
        this.drawnLevel = drawnLevel;
        this.layers = layers;
        this.models = models;
    }

    /** For when another map opens. */
    void reset() {
        onPlane.set(false);
        point = Optional.empty();
        pivot.set(Pivot.MIDDLE);
    }

    /** The map as it is now, with everything in it whether it is shown or not. Use it at once, on the JavaFX thread. */
    public Site site() {
        FigureOptions options = drawnLevel.figureOptions();
        boolean whole = options.side() == FigureOptions.Side.EDITOR && options.holiday() == FigureOptions.Holiday.NONE;
        return whole && drawnLevel.level() == editing.level()
                ? drawnLevel.site()
                : Site.of(editing.level(), models.get());
    }

    /**
     * The selection with what it carries. That stays the same while it is only moved as a whole, so a house that is put
     * down on the way takes nothing with it from there. A new copy takes nothing from under it.
     */
    public MovingThings movingThings() {
        return movingThings(editing.selection().ids());
    }

    public MovingThings movingThings(Set<ThingId> ids) {
        boolean alone = !carries.get() || (ids == editing.selection().ids() && editing.selectionIsNew());
        boolean otherInputs = inputs.changed(
                alone,
                drawnLevel.models(),
                drawnLevel.models().arrivals(),
                drawnLevel.figures().hasProvisional(),
                layers.getValue().locked());
        if (ids != movingOf || otherInputs || (!carrying && movingLevel != editing.committed())) {
            movingThings = MovingThings.of(
                    site(), ids, id -> !alone && layers.getValue().isFree(id));
            movingOf = ids;

            movingLevel = editing.committed();
        }
        return movingThings;
    }

    /** With {@code leaving}, without the contents that are not selected themselves. */
    public MovingThings movingThings(boolean leaving) {
        return leaving ? movingThings().only(editing.selection().ids()) : movingThings();
    }

    /** Runs an edit. If that moves the selection with all that it carries, it goes on carrying just that. */
    public void moving(MovingThings moved, Runnable edit) {
        carrying = moved == movingThings && movingLevel == editing.committed();
        try {
            edit.run();
            movingLevel = carrying ? editing.committed() : movingLevel;
        } finally {
            carrying = false;
        }
    }

    /** Makes one step of an edit that needs the map's shapes. */
    public void edit(String name, MovingThings moved, Function<Site, Level> change) {
        Level before = editing.committed();
        compute(
                name,
                moved,
                change,
                next -> moving(
                        moved,
                        () -> editing.edit(
                                name,
                                now -> now.level() == before ? next : MapEdits.carried(before, next, now.level()))));
    }

    /** Works something out from the map's shapes: at once for a few things, and in the background for many. */
    public <T> void compute(String title, MovingThings about, Function<Site, T> work, Consumer<T> done) {
        int count = about.ids().size();
        ModelSource source = models.get();
        editing.compute(
                title,
                count,
                things -> work.apply(count <= EditableThings.MANY ? site() : Site.of(things.level(), source)),
                done);
    }

    public Landing landing() {
        return new Landing(
                aligned.get(),
                offset.get(),
                onPlane.get() ? OptionalDouble.of(planeHeight.get()) : OptionalDouble.empty());
    }

    /** The point that these things turn about together. */
    public Vec3 pivotOf(List<Thing> things) {
        return switch (pivot.get()) {
            case POINT -> point.orElseGet(() -> Grounding.pivot(things));
            case LAST ->
                things.isEmpty() ? Vec3.ZERO : things.get(things.size() - 1).position();
            case MIDDLE, EACH -> Grounding.pivot(things);
        };
    }

    /** How each piece moves when the selection turns about its pivot. */
    public Function<MovingThings.Piece, UnaryOperator<Pose>> turn(Quaterniondc by, Vec3 about) {
        boolean each = pivot.get() == Pivot.EACH;
        return piece -> pose -> pose.turned(by, each ? piece.body().thing().position() : about);
    }

    public void turnAbout(Vec3 chosen) {
        point = Optional.of(chosen);
        pivot.set(Pivot.POINT);
    }

    /** Also switches the work plane on. */
    public void workAt(double height) {
        planeHeight.set(height);
        onPlane.set(true);
    }

    public BooleanProperty carries() {
        return carries;
    }

    public ObjectProperty<Pivot> pivot() {
        return pivot;
    }

    public BooleanProperty snapsToCorners() {
        return snapsToCorners;
    }

    /** For the options of each tool that puts things down. */
    public Node landingOptions() {
        CheckBox plane = OptionRows.check("On a work plane", onPlane);
        plane.setOnAction(event -> {
            if (plane.isSelected() && planeHeight.get() == 0) {
                planeHeight.set(editing.selected().stream()
                        .findFirst()
                        .map(thing -> (double) thing.position().y())
                        .orElseGet(() -> editing.level().ground().heightAt(0, 0)));
            }
        });
        return new VBox(
                4,
                OptionRows.check("Align to the surface", aligned),
                OptionRows.check("Snap to corners and edges", snapsToCorners),
                OptionRows.number("Height offset (m)", offset, -1024, 1024),
                plane,
                OptionRows.when(onPlane, OptionRows.number("Plane at (m)", planeHeight, -1024, 1024)));
    }
}
