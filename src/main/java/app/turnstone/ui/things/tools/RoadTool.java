package app.turnstone.ui.things.tools;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Guid;
import app.turnstone.base.Lazy;
import app.turnstone.base.Refusal;
import app.turnstone.edit.placing.Grounding;
import app.turnstone.edit.placing.RoadEdits;
import app.turnstone.generate.roads.RoadBuilder;
import app.turnstone.generate.roads.RoadStyle;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.RoadMaterials;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Site;
import app.turnstone.render.figure.Figures;
import app.turnstone.render.figure.Layer;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.NumberSlider;
import app.turnstone.ui.controls.OptionRows;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.viewport.EditableThings;
import app.turnstone.ui.viewport.Pointer;
import app.turnstone.ui.viewport.PointsTool;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** Draws roads joint by joint, inserts joints into them, extends them, and drags their joints and tangents. */
final class RoadTool extends PointsTool {
    private final EditableThings editing;
    private final TransformTool mover;
    private final RoadChoices choices;
    private final MapEdits edits;
    private final BooleanProperty engineers = new SimpleBooleanProperty();
    private final NumberSlider width;
    private final NumberSlider thickness;
    private final CheckBox concrete = new CheckBox("Concrete, not gravel");
    private final Label lack = Controls.wrapped("The map has no road textures yet. Problems can copy them.", "caution");
    private final Lazy<Node> options;
    private boolean moving;

    RoadTool(Notices notices, MapEdits edits, Views views, Snapping snapping, RoadChoices choices) {
        super(views);
        this.edits = edits;
        this.choices = choices;
        editing = views.editing();
        mover = new TransformTool(views, Gizmo.Mode.MOVE, snapping);
        width = dial(
                "Width (m)",
                1,
                64,
                (old, metres) -> new RoadMaterials.Entry(
                        metres / 2, old.tiling(), old.halfDepth(), old.offset(), old.concrete()));
        thickness = dial(
                "Thickness (m)",
                0,
                4,
                (old, metres) -> new RoadMaterials.Entry(
                        old.halfWidth(), old.tiling(), metres / 2, old.offset(), old.concrete()));
        concrete.setOnAction(event -> notices.attempt(() -> editing.edit(
                "Change road material " + index(),
                change(old -> new RoadMaterials.Entry(
                        old.halfWidth(), old.tiling(), old.halfDepth(), old.offset(), concrete.isSelected())))));
        options = new Lazy<>(() -> OptionRows.of(
                choices.materialChoice("road-material"),
                width,
                thickness,
                concrete,
                Controls.hint("These three change every road of the material."),
                lack,
                new Separator(),
                OptionRows.check("Grade, join and bridge as I draw", engineers),
                OptionRows.when(engineers, choices.limits(false))));
        views.tools().current().addListener((property, before, after) -> {
            if (after == this) {
                Stream.of(Layer.ROADS, Layer.ROAD_SURFACES)
                        .forEach(layer -> views.settings().show(layer, true));
            }
        });
        choices.onChange(this::showMaterial);
        editing.thingsProperty().addListener((property, before, after) -> {
            if (before.level().differs(after.level(), LevelFile.ROAD_MATERIALS, LevelFile.INFO)) {
                showMaterial();
            }
        });
    }

    private NumberSlider dial(
            String label, double min, double max, BiFunction<RoadMaterials.Entry, Float, RoadMaterials.Entry> set) {
        return new NumberSlider(
                label,
                min,
                max,
                value -> editing.preview(change(old -> set.apply(old, (float) value))),
                value -> editing.edit("Change road material " + index(), change(old -> set.apply(old, (float) value))));
    }

    private Function<Things, Level> change(UnaryOperator<RoadMaterials.Entry> change) {
        int index = index();
        return things -> RoadEdits.withMaterial(
                things.level(),
                index,
                change.apply(things.level().get(LevelFile.ROAD_MATERIALS).get(index)));
    }

    private int index() {
        return choices.style().material();
    }

    private void showMaterial() {
        RoadMaterials.Entry entry =
                editing.level().get(LevelFile.ROAD_MATERIALS).get(index());
        width.show(2 * entry.halfWidth());
        thickness.show(2 * entry.halfDepth());
        concrete.setSelected(entry.concrete());
        Controls.show(lack, !editing.level().has(LevelFile.carried("Environment/Roads.unity3d")));
    }

    @Override
    public String name() {
        return "Road";
    }

    @Override
    public Ikon icon() {
        return MaterialDesignR.ROAD_VARIANT;
    }

    @Override
    public String hint() {
        return "Click to lay joints, Enter ends · click a road to insert one · Shift extends";
    }

    @Override
    public Optional<KeyCode> key() {
        return Optional.of(KeyCode.Y);
    }

    @Override
    public Optional<Node> options() {
        return Optional.of(options.get());
    }

    private boolean holdsRoad() {
        return points.isEmpty()
                && editing.selection().ids().stream().allMatch(id -> id.owner().kind() == ThingKind.ROAD_JOINT);
    }

    @Override
    public void press(Pointer pointer) {
        Optional<ThingId> joint = views.picking()
                .at(pointer)
                .map(figure -> figure.thing().id())
                .filter(id -> points.isEmpty() && !engineers.get() && id.kind() == ThingKind.ROAD_JOINT);
        joint.filter(id -> !editing.selection().ids().contains(id))
                .ifPresent(id -> editing.selection().set(List.of(id)));
        moving = !pointer.shift() && (joint.isPresent() || (holdsRoad() && mover.grabs(pointer)));
        Vec3 at = pointer.floor().orElse(null);
        if (moving) {
            mover.press(pointer);
        } else if (at != null && pointer.shift() && points.isEmpty()) {
            extend(at);
        } else if (at != null) {
            views.picking()
                    .roadAt(pointer)
                    .filter(road -> points.isEmpty() && !pointer.control() && !engineers.get())
                    .ifPresentOrElse(road -> insert(road.getKey(), road.getValue()), () -> lay(pointer, at));
        }
    }

    /** A second click on the last joint ends the road. */
    private void lay(Pointer pointer, Vec3 at) {
        if (isOnLastPoint(pointer)) {
            finish();
        } else {
            editing.selection().set(List.of());
            points.add(at);
        }
    }

    private void insert(int row, RoadCurve.Section section) {
        ThingId added = new ThingId(ThingKind.ROAD_JOINT, row, section.segment() + 1);
        editing.edit(
                "Insert road joint",
                things -> things.on(RoadEdits.insert(
                                things.level(), row, section.segment(), Math.max(0.02, Math.min(0.98, section.t()))))
                        .change(
                                List.of(added),
                                joint -> Grounding.posed(
                                        joint, joint.pose(), things.level().ground())));
        editing.selection().set(List.of(added));
    }

    /** From the end of the selected road that is nearer to the selected joint. */
    private void extend(Vec3 at) {

        ThingId joint = editing.selection().ids().stream()
                .map(ThingId::owner)
                .filter(id -> id.kind() == ThingKind.ROAD_JOINT)
                .reduce((first, last) -> last)
                .orElseThrow(() -> new Refusal("Select the end of the road to extend first"));
        int count = editing.level()
                .get(LevelFile.ROADS)
                .rows()
                .get(joint.row())
                .joints()
                .size();
        boolean atStart = joint.part() < count / 2;
        editing.edit("Extend road", things -> RoadEdits.extend(things.level(), joint.row(), atStart, at));
        editing.selection().set(List.of(new ThingId(ThingKind.ROAD_JOINT, joint.row(), atStart ? 0 : count)));
    }

    @Override
    protected void finish() {
        List<Vec3> laid = List.copyOf(points);
        points.clear();
        int row = editing.level().get(LevelFile.ROADS).rows().nextId();
        if (laid.size() >= 2 && engineers.get()) {
            RoadStyle style = choices.style();
            ModelSource models = views.models();
            edits.editInBackground(
                    "Draw road",
                    (level, progress) -> new RoadBuilder(
                                    Site.of(level, models.waiting(progress)), models.waiting(progress), style)
                            .drawn(laid)
                            .level());
        } else if (laid.size() >= 2) {
            editing.edit("Draw road", things -> RoadEdits.draw(things.level(), laid, index(), Guid.NONE));
            editing.selection().set(List.of(new ThingId(ThingKind.ROAD_JOINT, row, laid.size() - 1)));
        }
    }

    @Override
    public void drag(Pointer pointer) {
        if (moving) {
            mover.drag(pointer);
        }
    }

    @Override
    public void release(Pointer pointer) {
        if (moving) {
            mover.release(pointer);
        }
        moving = false;
    }

    @Override
    public boolean cancel() {
        boolean busy = super.cancel();
        moving = false;
        return mover.cancel() || busy;
    }

    /** Picking another tool keeps the road that was being drawn; opening another map does not. */
    @Override
    public void leave() {
        if (views.tools().current().get() != this) {
            finish();
        }
        cancel();
        mover.leave();
    }

    @Override
    public void paint(WorldCanvas canvas) {
        if (holdsRoad()) {
            mover.paint(canvas);
        } else {
            mover.leave();
        }
        List<Vec3> course = Stream.concat(points.stream(), views.pointer().flatMap(Pointer::floor).stream())
                .toList();
        if (!points.isEmpty() && course.size() >= 2) {
            RoadCurve curve =
                    RoadCurve.of(RoadEdits.through(course, index(), Guid.NONE), editing.level(), Catalogue.EMPTY);
            canvas.pen(Color.WHITE, 1.5);
            DoubleStream.of(-1, 1)
                    .forEach(side -> canvas.path(curve.sections().stream()
                            .map(section -> section.at(side * curve.halfWidth(), 0))
                            .toList()));
        }
        points.forEach(point -> canvas.dot(point, 4, WorldCanvas.colour(Figures.JOINT)));
    }
}
