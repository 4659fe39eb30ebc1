package app.turnstone.ui.terrain;

import app.turnstone.base.Guid;
import app.turnstone.base.Words;
import app.turnstone.edit.terrain.Dab;
import app.turnstone.edit.terrain.GroundEffects;
import app.turnstone.edit.terrain.PaintRule;
import app.turnstone.edit.terrain.Stroke;
import app.turnstone.geometry.Ray;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.HoleTile;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Occupancy;
import app.turnstone.model.site.Site;
import app.turnstone.things.ThingId;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.OptionRows;
import app.turnstone.ui.viewport.Brush;
import app.turnstone.ui.viewport.EditableThings;
import app.turnstone.ui.viewport.Pointer;
import app.turnstone.ui.viewport.Tool;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.Layers;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** A brush that sculpts, paints or cuts the ground. A stroke is one step. */
final class GroundTool implements Tool {
    /** A dab has its full effect in this many seconds of holding the button down. */
    private static final double DAB_SECONDS = 0.1;

    private static final List<Stroke.Mode> SCULPTING = List.of(
            Stroke.Mode.RAISE,
            Stroke.Mode.FLATTEN,
            Stroke.Mode.SMOOTH,
            Stroke.Mode.NOISE,
            Stroke.Mode.RAMP,
            Stroke.Mode.ERODE,
            Stroke.Mode.TERRACE);

    /** What the three brushes have in common. */
    record Shared(Views views, BooleanProperty thingsFollow, ObjectProperty<Stroke.Way> way) {
        Shared(Views views) {
            this(views, new SimpleBooleanProperty(true), new SimpleObjectProperty<>(Stroke.Way.BOTH));
        }

        /** Whether a thing follows the ground. */
        Predicate<ThingId> follows() {
            Layers layers = views.settings().layers().get();
            boolean any = thingsFollow.get();
            return id -> any && layers.isFree(id);
        }
    }

    /** How a brush shows in the tool bar. */
    private record Face(String name, Ikon icon, KeyCode key, String hint) {}

    private final Shared shared;
    private final Face face;
    private final Brush brush;
    private final ObjectProperty<Stroke.Mode> mode;
    private final BooleanProperty inverse = new SimpleBooleanProperty();
    private final VBox options = OptionRows.of();
    private Supplier<PaintRule> rule = () -> PaintRule.anywhere(Guid.NONE);
    private final BooleanProperty fixed = new SimpleBooleanProperty();
    private final DoubleProperty height = new SimpleDoubleProperty();
    private final DoubleProperty terrace = new SimpleDoubleProperty(6);
    private final BooleanProperty spares = new SimpleBooleanProperty(true);
    private @Nullable Stroke stroke;
    private Vec3 last = Vec3.ZERO;
    private Vec3 origin = Vec3.ZERO;

    private GroundTool(Shared shared, Face face, Brush brush, Stroke.Mode mode) {
        this.shared = shared;
        this.face = face;
        this.brush = brush;
        this.mode = new SimpleObjectProperty<>(mode);
    }

    static GroundTool sculpt(Shared shared, Runnable flattenUnder) {
        GroundTool tool = new GroundTool(
                shared,
                new Face(
                        "Sculpt",
                        MaterialDesignT.TERRAIN,
                        KeyCode.H,
                        "Drag to sculpt · Shift lowers · 1-7 choose · B, F, V set the brush"),
                new Brush(32, true),
                Stroke.Mode.RAISE);
        ComboBox<Stroke.Mode> modes = Controls.grow(Controls.withId(
                Controls.choice(SCULPTING, Stroke.Mode.RAISE, it -> (SCULPTING.indexOf(it) + 1) + "  " + it.label()),
                "sculpt-mode"));
        modes.valueProperty().bindBidirectional(tool.mode);
        Button under = Controls.withId(
                Controls.smallButton("Flatten under selection", MaterialDesignA.ARROW_COLLAPSE_UP, flattenUnder),
                "flatten-under");
        under.disableProperty()
                .bind(shared.views.editing().selection().property().map(Set::isEmpty));
        tool.options
                .getChildren()
                .addAll(
                        modes,
                        OptionRows.when(
                                tool.mode.isEqualTo(Stroke.Mode.FLATTEN),
                                OptionRows.choice(
                                        "flatten-way", List.of(Stroke.Way.values()), shared.way, Stroke.Way::label),
                                OptionRows.check("To a height (Ctrl+click picks)", tool.fixed),
                                OptionRows.when(tool.fixed, OptionRows.number("Height (m)", tool.height, -1024, 1024)),
                                under),
                        OptionRows.when(
                                tool.mode.isEqualTo(Stroke.Mode.TERRACE),
                                OptionRows.number("Step (m)", tool.terrace, 1, 100)));
        tool.options.getChildren().addAll(tool.brush.dials());
        tool.options
                .getChildren()
                .addAll(
                        OptionRows.check("Lower (or hold Shift)", tool.inverse),
                        OptionRows.check("Spare roads and buildings", tool.spares),
                        OptionRows.check("Things follow the ground", shared.thingsFollow));
        return tool;
    }

    static GroundTool paint(Shared shared, PaintOptions paint, Runnable paintUnder) {
        GroundTool tool = new GroundTool(
                shared,
                new Face(
                        "Paint",
                        MaterialDesignB.BRUSH,
                        KeyCode.P,
                        "Drag to paint · Shift erases · B, F, V set the brush"),
                new Brush(16, true),
                Stroke.Mode.PAINT);

        tool.rule = paint::rule;
        tool.options
                .getChildren()
                .addAll(
                        OptionRows.choice(
                                "paint-mode",
                                List.of(Stroke.Mode.PAINT, Stroke.Mode.BLEND),
                                tool.mode,
                                Stroke.Mode::label),
                        paint.material());
        Button under = Controls.withId(
                Controls.smallButton("Paint under the selection", MaterialDesignF.FORMAT_COLOR_FILL, paintUnder),
                "paint-under");
        under.disableProperty()
                .bind(shared.views.editing().selection().property().map(Set::isEmpty));
        tool.options.getChildren().addAll(tool.brush.dials());
        tool.options
                .getChildren()
                .addAll(OptionRows.check("Erase (or hold Shift)", tool.inverse), paint.limits(), under);
        return tool;
    }

    static GroundTool holes(Shared shared) {
        GroundTool tool = new GroundTool(
                shared,
                new Face(
                        "Holes",
                        MaterialDesignC.CHECKERBOARD_REMOVE,
                        KeyCode.O,
                        "Drag to cut holes · Shift fills them · B sets the size"),
                new Brush(6, false),
                Stroke.Mode.HOLES);
        tool.options.getChildren().addAll(tool.brush.dials());
        tool.options.getChildren().add(OptionRows.check("Fill (or hold Shift)", tool.inverse));
        return tool;
    }

    @Override
    public String name() {
        return face.name;
    }

    @Override
    public Ikon icon() {
        return face.icon;
    }

    @Override
    public String hint() {
        return face.hint;
    }

    @Override
    public Optional<KeyCode> key() {
        return Optional.of(face.key);
    }

    @Override
    public Optional<Node> options() {
        return Optional.of(options);
    }

    @Override
    public Optional<Brush> brush() {
        return Optional.of(brush);
    }

    @Override
    public boolean typed(KeyEvent key) {
        int index = NumberUtils.toInt(key.getText()) - 1;
        boolean chooses = SCULPTING.contains(mode.get())
                && index >= 0
                && index < SCULPTING.size()
                && stroke == null
                && !key.isShortcutDown();
        if (chooses) {
            mode.set(SCULPTING.get(index));
        }
        return chooses;
    }

    @Override
    public void press(Pointer pointer) {
        boolean flattens = mode.get() == Stroke.Mode.FLATTEN;
        if (flattens && pointer.control()) {
            shared.views.picking().surfaces().along(pointer.ray()).ifPresent(surface -> {
                height.set(surface.point().y());
                fixed.set(true);
            });
            return;
        }
        spot(pointer).ifPresent(at -> {
            Dab dab = new Dab(
                    brush.radius().get(),
                    brush.falloff().get(),
                    brush.strength().get());
            stroke = new Stroke(
                            shared.views.editing().level(),
                            mode.get(),
                            dab,
                            inverse.get() != pointer.shift(),
                            rule.get(),
                            flattens && fixed.get() ? at.withY(height.get()) : at)
                    .only(shared.way.get())
                    .stepping(terrace.get());
            if (spares.get()) {
                stroke.sparing(new Occupancy(shared.views.transformOptions().site()));
            }
            origin = at;
            last = at;
            hold(pointer, DAB_SECONDS);
        });
    }

    /** A quick drag is filled in with dabs between this point and the last. */
    @Override
    public void hold(Pointer pointer, double seconds) {
        Stroke current = stroke;
        Vec3 at = spot(pointer).orElse(null);
        if (current == null
                || at == null
                || (mode.get() == Stroke.Mode.RAMP && at.withY(0).equals(last.withY(0)))) {
            return;
        }
        Vec3 way = at.minus(last).withY(0);
        int dabs = mode.get() == Stroke.Mode.RAMP
                ? 1
                : (int) Math.max(
                        1, Math.min(32, 3 * way.length() / brush.radius().get()));
        shared.views.editing().preview(start -> {
            for (int i = dabs - 1; i >= 0; i--) {
                Vec3 along = at.minus(way.times((double) i / dabs));
                current.dab(along.x(), along.z(), Math.max(dabs > 1 ? 0.5 : 0, Math.min(1, seconds / DAB_SECONDS)));
            }
            return current.level();
        });
        last = at;
    }

    @Override
    public void release(Pointer pointer) {
        hold(pointer, 0);
        Stroke done = stroke;
        stroke = null;
        if (done != null) {
            EditableThings editing = shared.views.editing();
            if (shared.thingsFollow.get() && SCULPTING.contains(mode.get()) && editing.isPreviewing()) {
                Site site = shared.views.transformOptions().site();
                editing.preview(start -> GroundEffects.followed(
                        site, site.things().level(), start.level().ground(), shared.follows()));
            }
            editing.commit(done.name());
        }
    }

    @Override
    public boolean cancel() {
        boolean busy = stroke != null;
        stroke = null;
        if (busy) {
            shared.views.editing().cancel();
        }
        return busy;
    }

    @Override
    public void paint(WorldCanvas canvas) {
        if (stroke != null && mode.get() == Stroke.Mode.RAMP) {
            canvas.pen(Color.WHITE, 2).line(origin, last);
            canvas.label(
                    last,
                    Words.format(
                            "%.0f°",
                            Math.toDegrees(Math.atan2(
                                    Math.abs(last.y() - origin.y()),
                                    last.minus(origin).withY(0).length()))),
                    Color.WHITE);
        }
    }

    /** Holes do not stop the pointer here, or they could not be filled. */
    private Optional<Vec3> spot(Pointer pointer) {
        Ground ground = shared.views.editing().level().ground();
        if (mode.get() == Stroke.Mode.HOLES) {
            double distance = pointer.ray()
                    .hits(new Ground(ground.tiles().stream()
                            .map(tile -> tile.withHoles(HoleTile.SOLID))
                            .toList()));
            return distance == Ray.MISS
                    ? Optional.empty()
                    : Optional.of(pointer.ray().at(distance));
        }
        return pointer.floor().map(at -> at.withY(ground.heightAt(at.x(), at.z())));
    }
}
