package app.turnstone.ui.things.selection;

import app.turnstone.base.Bytes;
import app.turnstone.base.Refusal;
import app.turnstone.edit.placing.Grounding;
import app.turnstone.edit.placing.Landing;
import app.turnstone.edit.placing.MovingThings;
import app.turnstone.edit.placing.Prefab;
import app.turnstone.edit.placing.Stamp;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Rotations;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Surface;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.viewport.EditableThings;
import app.turnstone.ui.viewport.TransformOptions;
import app.turnstone.ui.viewport.Views;
import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import org.joml.Quaterniond;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Cutting, copying, pasting and duplicating. A building brings what it carries. */
public final class ClipboardCommands {
    private static final String MIME = "application/x-turnstone-prefab";

    /** A duplicate is set off a little, so that it can be seen to exist. */
    private static final Vec3 BESIDE = new Vec3(2, 0, -2);

    /** About what a thing takes on the clipboard. */
    private static final int BYTES_A_THING = 16;

    /**
     * The last duplicate, by the first of its things.
     *
     * @param unmoved where it was put, until it has become one of a row
     */
    private record Duplicate(Set<ThingId> ids, ThingId first, Pose source, Optional<Pose> unmoved) {}

    private final Views views;
    private final EditableThings editing;
    private final TransformOptions transformOptions;
    private KeyCode held = KeyCode.UNDEFINED;
    private @Nullable Duplicate last;

    public ClipboardCommands(Views views) {
        this.views = views;
        editing = views.editing();
        transformOptions = views.transformOptions();
    }

    public void add(CurrentMap currentMap, Actions actions, Stage stage, SelectionCommands commands) {
        ObservableValue<Boolean> any = commands.beside(commands.any());
        ObservableValue<Boolean> open = commands.beside(currentMap.hasMap());
        actions.add(Action.of(ActionId.CUT, "Cut", () -> cut(commands))
                .icon(MaterialDesignC.CONTENT_CUT)
                .keys("Shortcut+X")
                .when(any));
        actions.add(Action.of(ActionId.COPY, "Copy", () -> copy(false, () -> {}))
                .icon(MaterialDesignC.CONTENT_COPY)
                .keys("Shortcut+C")
                .when(any));
        actions.add(Action.of(ActionId.COPY_WITH_GROUND, "Copy with the ground and paint", () -> copy(true, () -> {}))
                .keys("Shortcut+Shift+C")
                .when(any));
        actions.add(Action.of(ActionId.PASTE, "Paste", () -> paste(false))
                .icon(MaterialDesignC.CONTENT_PASTE)
                .keys("Shortcut+V")
                .when(open));
        actions.add(Action.of(ActionId.PASTE_IN_PLACE, "Paste in place", () -> paste(true))
                .icon(MaterialDesignC.CONTENT_PASTE)
                .keys("Shortcut+Shift+V")
                .when(open));
        actions.add(Action.of(ActionId.DUPLICATE, "Duplicate", () -> duplicate(false))
                .icon(MaterialDesignC.CONTENT_DUPLICATE)
                .keys("Shortcut+D")
                .when(any));
        views.tools().addKeys(key -> {
            boolean used = key.getCode() == KeyCode.D && key.isShortcutDown() && key.isShiftDown() && any.getValue();
            if (used) {
                duplicate(true);
            }
            return used;
        });
        stage.addEventFilter(KeyEvent.ANY, this::ignoreRepeats);
        currentMap.beforeSwitch(() -> last = null);
    }

    /** A key held a moment too long would stack dozens of copies on one spot, where nobody sees them. */
    private void ignoreRepeats(KeyEvent key) {
        if (key.getEventType() == KeyEvent.KEY_PRESSED) {
            if (key.getCode() == held
                    && key.isShortcutDown()
                    && (held == KeyCode.V || held == KeyCode.D)
                    && !(key.getTarget() instanceof TextInputControl)) {
                key.consume();
            }
            held = key.getCode();
        } else if (key.getEventType() == KeyEvent.KEY_RELEASED) {
            held = KeyCode.UNDEFINED;
        }
    }

    private void duplicate(boolean leaving) {
        MovingThings movingThings = transformOptions.movingThings(leaving);
        Optional<UnaryOperator<Pose>> repeated = repeatedStep();
        UnaryOperator<Pose> step = repeated.orElseGet(() -> beside(movingThings));
        Set<ThingId> ids = repeated.isPresent() ? editing.selection().ids() : movingThings.ids();
        // In the order in which they are added, so that the first copy is that of the first thing.
        List<Thing> things = editing.things().find(ids).stream()
                .sorted(Comparator.comparing(Thing::kind))
                .toList();
        editing.addTo(
                "Duplicate",
                things.size(),
                start -> start.add(things.stream()
                        .map(thing -> Grounding.posed(
                                thing, step.apply(thing.pose()), start.level().ground()))
                        .toList()),
                () -> editing.selected().stream()
                        .findFirst()
                        .ifPresent(first -> last = new Duplicate(
                                editing.selection().ids(),
                                first.id(),
                                things.get(0).pose(),
                                Optional.of(first.pose()).filter(pose -> repeated.isEmpty()))));
    }

    /** A furnished building goes clear of the original, or each would seem to hold the other's furniture. */
    private UnaryOperator<Pose> beside(MovingThings movingThings) {
        List<MovingThings.Piece> pieces = movingThings.pieces(transformOptions.site());
        Box box = pieces.stream().map(piece -> piece.body().box()).reduce(Box.NONE, Box::union);
        Vec3 clear = Vec3.of(box.size().x() + 2, 0, 0);
        Vec3 by = pieces.stream().allMatch(piece -> piece.contents().isEmpty())
                ? BESIDE
                : clear.withY(
                        isOnGround(pieces.get(0).body().thing().position())
                                ? Grounding.rise(
                                        editing.level().ground(),
                                        box.centre(),
                                        box.centre().plus(clear))
                                : 0);
        return pose -> pose.moved(by);
    }

    /** The move and turn from the last original to its copy, if that copy is still selected and has been moved. */
    private Optional<UnaryOperator<Pose>> repeatedStep() {
        Duplicate before = last;
        if (before == null || !before.ids.equals(editing.selection().ids())) {
            return Optional.empty();
        }
        Ground ground = editing.level().ground();
        return editing.things()
                .find(before.first)
                .filter(copy -> !before.unmoved.equals(Optional.of(copy.pose())))
                .map(copy -> {
                    Vec3 from = before.source.position();
                    Vec3 to = copy.position();
                    Quaterniond turn = copy.takesLookFromPlace()
                            ? new Quaterniond()
                            : copy.pose().rotation().div(before.source.rotation(), new Quaterniond());
                    boolean turned = Rotations.degreesBetween(turn, new Quaterniond()) > 0.01;
                    Vec3 stride = Vec3.of(turn.transform(to.minus(from).toVector()));
                    // A row that has followed the ground so far goes on following it.
                    boolean follows =
                            isOnGround(to) && Math.abs(to.y() - from.y() - Grounding.rise(ground, from, to)) < 0.05;
                    Vec3 by = follows ? stride.withY(Grounding.rise(ground, to, to.plus(stride))) : stride;
                    return pose -> (turned ? pose.turned(turn, to) : pose).moved(by);
                });
    }

    private boolean isOnGround(Vec3 point) {
        return Math.abs(point.y() - editing.level().ground().heightAt(point.x(), point.z())) < 1.5;
    }

    private void cut(SelectionCommands commands) {
        Set<ThingId> ids = transformOptions.movingThings().ids();
        if (!commands.mayRemove("Cut", ids)) {
            return;
        }
        copy(
                false,
                () -> editing.change(
                        "Cut " + ThingKind.describe(ids),
                        ids,
                        things -> things.remove(ids),
                        () -> editing.selection().set(List.of())));
    }

    /** The system's clipboard, so that it also works between two windows. */
    private void copy(boolean withGround, Runnable then) {
        MovingThings movingThings = transformOptions.movingThings();
        transformOptions.compute(
                "Copy",
                movingThings,
                site -> (withGround ? Prefab.withGround(site, movingThings) : Prefab.of(site, movingThings)).toBytes(),
                bytes -> {
                    Clipboard.getSystemClipboard().setContent(Map.of(format(), ByteBuffer.wrap(bytes.array())));
                    then.run();
                });
    }

    private void paste(boolean inPlace) {
        if (!(Clipboard.getSystemClipboard().getContent(format()) instanceof ByteBuffer buffer)) {
            throw new Refusal("There is nothing to paste: copy some placed things first");
        }
        byte[] bytes = new byte[buffer.remaining()];
        buffer.duplicate().get(bytes);
        Landing landing = transformOptions.landing();
        Optional<Surface> target = inPlace
                ? Optional.empty()
                : landing.along(views.aim().ray(), views.picking().surfaces());
        ModelSource models = views.models();
        int count = bytes.length / BYTES_A_THING;
        editing.compute(
                "Paste",
                count,
                things -> {
                    Prefab prefab = Prefab.read("The clipboard", Bytes.wrap(bytes));
                    return Map.entry(prefab, Stamp.of(prefab, things, models));
                },
                read -> {
                    Prefab prefab = read.getKey();
                    Level prepared = read.getValue()
                            .prepare(
                                    transformOptions::site,
                                    target.map(landing::point).orElse(prefab.anchor()),
                                    0,
                                    views.settings().layers().get()::isFree)
                            .orElse(editing.level());
                    editing.addTo(
                            "Paste",
                            count,
                            start -> start.on(prepared)
                                    .add(target.map(surface ->
                                                    read.getValue().on(surface, 0, landing, prepared.ground()))
                                            .orElseGet(() -> prefab.at(prefab.anchor(), 0, start.on(prepared))
                                                    .toList())),
                            () -> {});
                });
    }

    private static DataFormat format() {
        return Objects.requireNonNullElseGet(DataFormat.lookupMimeType(MIME), () -> new DataFormat(MIME));
    }
}
