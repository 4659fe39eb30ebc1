package app.turnstone.ui.things.selection;

import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.config.TypedInput;
import app.turnstone.edit.placing.Grounding;
import app.turnstone.edit.placing.MovingThings;
import app.turnstone.edit.placing.WaterSurface;
import app.turnstone.level.value.Rotations;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.Surface;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.OptionRows;
import app.turnstone.ui.form.Form;
import app.turnstone.ui.viewport.EditableThings;
import app.turnstone.ui.viewport.TransformOptions;
import app.turnstone.ui.viewport.Views;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import org.joml.Quaterniond;

/** The Inspector's rows for where the selection is. A building takes its contents along as it is moved or turned here. */
final class PlacementRows {
    private static final Pattern RELATIVE = Pattern.compile("\\s*([-+*/])=(.*)");
    private static final List<String> AXES = List.of("X", "Y", "Z");

    /** Up to so many things are told what they carry. */
    private static final int FEW = 100;

    private final EditableThings editing;
    private final TransformOptions transformOptions;
    private final Views views;
    private final Form<Summary> form;

    /** The things that the form was built for: a field commits as it loses the focus, when the selection may be another. */
    private final Summary summary;

    PlacementRows(Views views, Form<Summary> form, Summary summary) {
        this.views = views;
        this.form = form;
        this.summary = summary;
        editing = views.editing();
        transformOptions = views.transformOptions();
    }

    void add() {
        boolean several = summary.ids().size() > 1;
        numbers(several ? "Position (m), of the middle" : "Position (m)", 0, AXES);
        if (summary.abilities().contains(Thing.Ability.TILT)) {
            numbers(several ? "Rotation (°), of each" : "Rotation (°)", 3, List.of("Pitch", "Yaw", "Roll"));
        } else if (summary.abilities().contains(Thing.Ability.TURN)) {
            numbers(several ? "Rotation (°), of each" : "Rotation (°)", 4, List.of("Yaw"));
        }
        if (summary.abilities().contains(Thing.Ability.SCALE)) {
            numbers(summary.sized() ? "Size (m)" : "Scale", 6, AXES);
        }
        form.wide(Controls.styled(new Region(), "gap"));
        if (several) {
            turning();
        } else if (things().stream().anyMatch(WaterSurface::isWater)) {
            form.text(
                    "Surface height (m)",
                    shown -> things().stream()
                            .findFirst()
                            .map(water -> Summary.format((float) WaterSurface.of(water)))
                            .orElse(""),
                    text -> editing.edit(
                            "Set the water's surface",
                            things -> things.change(
                                    summary.ids(), water -> WaterSurface.at(water, TypedInput.number(text)))));
        } else if (!summary.sized()
                && summary.ids().stream().noneMatch(id -> id.owner().kind() == ThingKind.ROAD_JOINT)) {
            height();
        }
        Label load = Controls.withId(Controls.hint(""), "carries");
        form.wide(load);
        form.onShow(shown -> {
            int carried = isLive()
                    ? transformOptions.movingThings().ids().size() - shown.ids().size()
                    : 0;
            load.setText("Carries " + Words.count(carried, "thing") + " in or on it");
            Controls.show(load, carried > 0);
        });
    }

    /** Whether the views have caught up with it, so that asking about its surroundings is quick. */
    private boolean isLive() {
        return summary.ids().size() <= FEW
                && summary.ids().equals(editing.selection().ids())
                && !views.drawnLevel().preparing().get();
    }

    private List<Thing> things() {
        return editing.things().find(summary.ids());
    }

    private MovingThings movingThings() {
        return summary.ids().equals(editing.selection().ids())
                ? transformOptions.movingThings()
                : transformOptions.movingThings(summary.ids());
    }

    private void turning() {
        form.text(
                "Turn all by (°)",
                shown -> "0",
                text -> move(
                        "Rotate ",
                        transformOptions.turn(
                                new Quaterniond().rotationY(Math.toRadians(TypedInput.number(text))),
                                transformOptions.pivotOf(things()))));
        form.row(
                "About",
                OptionRows.choice(
                        "edit-pivot",
                        List.of(TransformOptions.Pivot.values()),
                        transformOptions.pivot(),
                        TransformOptions.Pivot::label));
    }

    private void height() {
        Label over = Controls.withId(Controls.hint(""), "beneath");
        form.text(
                "Above (m)",
                shown -> support()
                        .map(found -> Summary.format((float) gap(found)))
                        .orElse(""),
                text -> {
                    double now = gap(support().orElseThrow(() -> new Refusal("There is nothing beneath it")));
                    Vec3 by = Vec3.of(0, change(text).applyAsDouble(now) - now, 0);
                    move("Move ", piece -> pose -> pose.moved(by));
                });
        form.wide(over);
        form.onShow(shown -> over.setText(
                support().map(found -> "Beneath it: " + found.name()).orElse("There is nothing beneath it")));
    }

    private Optional<Body> body() {
        return summary.ids().stream().findFirst().flatMap(views.drawnLevel().site()::body);
    }

    private Optional<Surface> support() {
        return body().flatMap(views.drawnLevel()
                .site()
                .surfaces()
                .without(isLive() ? transformOptions.movingThings().ids() : summary.ids())::supportOf);
    }

    private double gap(Surface support) {
        return body().map(body -> body.base().y() - support.point().y()).orElse(0f);
    }

    private void numbers(String label, int first, List<String> names) {
        form.texts(
                label,
                names,
                (shown, index) -> shown.numbers().get(first + index).orElse(null),
                (index, text) -> set(first + index, change(text)));
    }

    /** "+=5" and its like change a value from what it is. */
    private static DoubleUnaryOperator change(String text) {
        Matcher relative = RELATIVE.matcher(text);
        float typed = TypedInput.number(relative.matches() ? relative.group(2) : text);
        return switch (relative.matches() ? relative.group(1) : "") {
            case "+" -> old -> old + typed;
            case "-" -> old -> old - typed;
            case "*" -> old -> old * typed;
            case "/" -> old -> old / typed;
            default -> old -> typed;
        };
    }

    private void set(int index, DoubleUnaryOperator change) {
        Set<ThingId> ids = summary.ids();
        if (index >= 6) {
            editing.change(
                    "Scale " + ThingKind.describe(ids),
                    ids,
                    things -> things.transform(ids, pose -> with(pose, index, change)));
        } else if (index < 3 && ids.size() > 1) {
            Pose middle = Pose.at(Grounding.pivot(things()));
            Vec3 by = with(middle, index, change).position().minus(middle.position());
            move("Move ", piece -> pose -> pose.moved(by));
        } else {
            move(index < 3 ? "Move " : "Rotate ", piece -> {
                Pose from = piece.body().thing().pose();
                Pose to = with(from, index, change);
                Quaterniond turn = to.rotation().div(from.rotation(), new Quaterniond());
                // The thing itself gets exactly what was typed.
                return pose -> pose.equals(from)
                        ? to
                        : index < 3
                                ? pose.moved(to.position().minus(from.position()))
                                : pose.turned(turn, from.position());
            });
        }
    }

    private void move(String verb, Function<MovingThings.Piece, UnaryOperator<Pose>> change) {
        MovingThings movingThings = movingThings();
        transformOptions.edit(
                verb + ThingKind.describe(summary.ids()),
                movingThings,
                site -> MovingThings.moved(site.things(), movingThings.pieces(site), change));
    }

    private static Pose with(Pose pose, int index, DoubleUnaryOperator change) {
        double value = change.applyAsDouble(Summary.number(pose, index));
        if (!Float.isFinite((float) value) || (index >= 6 && value == 0)) {
            throw new Refusal(value == 0 ? "A scale cannot be 0" : "That is not a number that can be stored");
        }
        UnaryOperator<Vec3> set = triple -> Vec3.of(triple.toVector().setComponent(index % 3, value));
        return index < 3
                ? pose.withPosition(set.apply(pose.position()))
                : index < 6
                        ? pose.withRotation(Rotations.quaternion(set.apply(pose.angles())))
                        : pose.withScale(set.apply(pose.scale()));
    }
}
