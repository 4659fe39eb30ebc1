package app.turnstone.ui.things.tools;

import app.turnstone.base.Words;
import app.turnstone.edit.placing.Grounding;
import app.turnstone.edit.placing.MovingThings;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.ui.viewport.EditableThings;
import app.turnstone.ui.viewport.Pointer;
import app.turnstone.ui.viewport.Tool;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.Outlines;
import app.turnstone.ui.viewport.scene.Viewport;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import app.turnstone.ui.viewport.world.WorldView;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.apache.commons.lang3.StringUtils;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** Selects by click or box, and moves, turns or scales the selection with a gizmo. */
final class TransformTool implements Tool {
    /** A press that stays within this many pixels is a click. */
    private static final double CLICK = 4;

    /** Up to so many selected things have what they carry marked. */
    private static final int MARKED = 30;

    private static final Color CARRIED = Color.web("#FFD24A", 0.7);

    private final Views views;
    private final EditableThings editing;
    private final Gizmo.Mode mode;
    private final Snapping snapping;
    private final Node options;
    private @Nullable GizmoNode node;
    private @Nullable Held held;
    private @Nullable Pointer pressed;
    private @Nullable Marquee box;
    private Gizmo.@Nullable Handle grabbed;
    private @Nullable VolumeFace face;
    private @Nullable GizmoDrag drag;
    private Gizmo.@Nullable Handle lit;
    private @Nullable ThingId hovered;
    private boolean moved;
    private GizmoDrag.@Nullable Effect effect;

    /** The selected things, kept for as long as the level and the selection that they came from. */
    private record Held(Things level, Set<ThingId> ids, List<Thing> things, Vec3 middle) {}

    TransformTool(Views views, Gizmo.Mode mode, Snapping snapping) {
        this.views = views;
        this.mode = mode;
        this.snapping = snapping;
        editing = views.editing();
        options = snapping.options(mode, views.transformOptions());
    }

    @Override
    public String name() {
        return StringUtils.capitalize(mode.name().toLowerCase(Locale.ROOT));
    }

    @Override
    public Ikon icon() {
        return switch (mode) {
            case MOVE -> MaterialDesignC.CURSOR_MOVE;
            case ROTATE -> MaterialDesignR.ROTATE_RIGHT;
            case SCALE -> MaterialDesignR.RESIZE;
        };
    }

    @Override
    public String hint() {
        return "Click or drag to select · Shift adds · Ctrl snaps · right button: look, pan, menu";
    }

    @Override
    public Optional<KeyCode> key() {
        return Optional.of(List.of(KeyCode.Q, KeyCode.W, KeyCode.R).get(mode.ordinal()));
    }

    @Override
    public Optional<Node> options() {
        return Optional.of(options);
    }

    @Override
    public boolean keepsInspector() {
        return true;
    }

    private Held held() {
        if (held == null
                || held.level != editing.things()
                || held.ids != editing.selection().ids()) {
            List<Thing> things = editing.selected().stream()
                    .filter(thing -> thing.position().isFinite())
                    .toList();
            held = new Held(editing.things(), editing.selection().ids(), things, Grounding.pivot(things));
        }
        return held;
    }

    private Optional<Gizmo> gizmo(Viewport view) {
        return Optional.of(held())
                .filter(some -> !some.things.isEmpty())
                .map(some -> Gizmo.on(
                        some.things,
                        mode == Gizmo.Mode.ROTATE ? views.transformOptions().pivotOf(some.things) : some.middle,
                        mode,
                        snapping.ownAxes().get(),
                        view));
    }

    /** So many things are only drawn as moved while they are dragged, and changed once at the end. */
    private boolean isHeavy() {
        return drag != null && drag.moving().size() > EditableThings.MANY;
    }

    /** Draws all the models moved as the first piece is. */
    private void carry(GizmoDrag dragged, GizmoDrag.Effect applied) {
        applied.pieces().stream().findFirst().ifPresent(first -> {
            Pose pose = first.body().thing().pose();
            Matrix4d by = applied.move()
                    .apply(first)
                    .apply(pose)
                    .matrix()
                    .mul(pose.matrix().invertAffine());
            views.world()
                    .filter(world -> by.isFinite())
                    .ifPresent(world -> world.carry(dragged.moving(), new Matrix4x3f().set(new Matrix4f(by))));
        });
    }

    private List<VolumeFace> faces(Viewport view) {
        return mode == Gizmo.Mode.SCALE ? VolumeFace.of(held().things, view) : List.of();
    }

    private Optional<Thing> tangentAt(Pointer pointer) {
        return editing.selection().tangents(editing.things()).stream()
                .filter(handle -> pointer.distanceTo(handle.position()) < Viewport.LEEWAY)
                .filter(handle -> editing.things()
                        .find(handle.id().owner())
                        .filter(joint -> pointer.distanceTo(joint.position()) < Viewport.LEEWAY)
                        .isEmpty())
                .findFirst();
    }

    /** Whether a press here would take hold of a handle or a tangent. */
    boolean grabs(Pointer pointer) {
        return tangentAt(pointer).isPresent()
                || gizmo(pointer.view()).flatMap(gizmo -> gizmo.at(pointer)).isPresent();
    }

    @Override
    public void hover(Pointer pointer) {
        Gizmo.Handle handle =
                gizmo(pointer.view()).flatMap(gizmo -> gizmo.at(pointer)).orElse(null);
        ThingId thing = handle != null
                ? null
                : views.picking().at(pointer).map(figure -> figure.thing().id()).orElse(null);
        if (handle != lit || !Objects.equals(thing, hovered)) {
            lit = handle;
            hovered = thing;
            views.repaint();
        }
    }

    @Override
    public void press(Pointer pointer) {
        pressed = pointer;
        moved = false;
        Optional<Thing> tangent = mode == Gizmo.Mode.MOVE ? tangentAt(pointer) : Optional.empty();
        tangent.ifPresent(handle -> editing.selection().set(List.of(handle.id())));
        face = faces(pointer.view()).stream()
                .filter(each -> pointer.distanceTo(each.middle()) < Viewport.LEEWAY + 2)
                .min(Comparator.comparingDouble(each -> pointer.distanceTo(each.middle())))
                .orElse(null);
        grabbed = gizmo(pointer.view())
                .flatMap(gizmo -> gizmo.at(pointer)
                        .or(() -> selectedAt(pointer)
                                .filter(id -> mode == Gizmo.Mode.MOVE)
                                .map(id -> Gizmo.Handle.CENTRE)))
                .orElse(null);
    }

    private Optional<ThingId> selectedAt(Pointer pointer) {
        return views.picking()
                .at(pointer)
                .map(figure -> figure.thing().id())
                .filter(editing.selection().ids()::contains);
    }

    @Override
    public void drag(Pointer pointer) {
        Pointer start = pressed;
        moved |= start != null && start.pixel().distance(pointer.pixel()) > CLICK;
        if (!moved || start == null) {
            return;
        }
        if (face != null) {
            VolumeFace pulled = face;
            double step = snapping.always().get() != pointer.control()
                    ? snapping.metres().get()
                    : 0;
            editing.preview(things -> things.replace(
                    pulled.dragged(start.ray(), pointer.ray(), step).stream().toList()));
        } else if (grabbed != null) {
            GizmoDrag dragged = drag != null
                    ? drag
                    : new GizmoDrag(
                            views, gizmo(start.view()).orElseThrow(), grabbed, start, snapping, selectedAt(start));
            drag = dragged;
            dragged.to(pointer).ifPresent(next -> {
                effect = next;
                if (isHeavy()) {
                    carry(dragged, next);
                } else {
                    editing.preview(next::on);
                }
            });
        } else {
            box = box != null ? box : new Marquee(start, false);
            box.extend(pointer);
        }
    }

    @Override
    public void release(Pointer pointer) {
        if (box != null) {
            box.select(views, pointer);
        } else if (moved) {
            String step = (face != null ? "Resize" : name()) + " "
                    + ThingKind.describe(editing.selection().ids());
            if (effect != null && drag != null && isHeavy()) {
                editing.change(step, drag.moving(), effect::on);
            } else if (effect != null && drag != null) {
                views.transformOptions().moving(drag.movingThings(effect), () -> editing.commit(step));
            } else {
                editing.commit(step);
            }
        } else if (pressed != null && tangentAt(pointer).isEmpty()) {
            click(pointer);
        }
        forget();
    }

    private void click(Pointer pointer) {
        List<ThingId> hit = views.picking().idsAt(pointer);
        if (pointer.clicks() == 2
                && hit.size() == 1
                && editing.things()
                        .find(hit.get(0))
                        .filter(views.tools()::doubleClicked)
                        .isPresent()) {
            return;
        }
        if (pointer.shift() || pointer.control()) {
            editing.selection().toggle(hit);
        } else if ((grabbed == null && face == null) || !hit.isEmpty()) {
            editing.selection().set(hit);
        }
    }

    @Override
    public boolean cancel() {
        boolean busy = pressed != null;
        if (moved && box == null) {
            editing.cancel();
        }
        forget();
        return busy;
    }

    @Override
    public void leave() {
        cancel();
        hovered = null;
        held = null;
        hideNode();
    }

    private void forget() {
        if (effect != null) {
            views.world().ifPresent(world -> world.carry(Set.of(), new Matrix4x3f()));
        }
        pressed = null;
        box = null;
        grabbed = null;
        face = null;
        drag = null;
        effect = null;
        moved = false;
    }

    @Override
    public void paint(WorldCanvas canvas) {
        Gizmo.Handle active = grabbed != null ? grabbed : lit;
        if (pressed == null
                && mode != Gizmo.Mode.SCALE
                && !held().things.isEmpty()
                && held().things.size() <= MARKED
                && !views.drawnLevel().preparing().get()) {
            editing.things().find(views.transformOptions().movingThings().ids()).stream()
                    .filter(thing -> !editing.selection().ids().contains(thing.id()))
                    .limit(EditableThings.MANY)
                    .forEach(thing -> canvas.square(thing.position(), 1.5, CARRIED));
        }
        gizmo(canvas.view())
                .ifPresentOrElse(
                        gizmo -> {
                            if (canvas.view().isFlat()) {
                                gizmo.paint(canvas, active);
                            } else {
                                views.world().ifPresent(world -> nodeIn(world).show(gizmo, active, world.nearest()));
                            }
                            if (effect != null) {
                                paintEffect(canvas, effect, gizmo.pivot());
                            }
                        },
                        this::hideNode);
        for (VolumeFace each : faces(canvas.view())) {
            each.paint(canvas);
            if (face != null && face.axis() == each.axis() && face.way() == each.way()) {
                canvas.label(each.middle(), Words.format("%.1f m", each.size()), Color.WHITE);
            }
        }
        if (box != null) {
            box.paint(canvas);
        } else if (hovered != null
                && pressed == null
                && views.pointer().isPresent()
                && !views.current().isSteering()
                && !editing.selection().ids().contains(hovered)) {
            views.drawnLevel().figures().find(hovered).ifPresent(figure -> {
                canvas.pen(Color.gray(1, 0.8), 1);
                Outlines.of(figure, canvas.view()).forEach(canvas::path);
                canvas.label(
                        figure.box().centre().withY(figure.box().maxY()),
                        figure.thing().label(),
                        Color.WHITE);
            });
        }
    }

    private void paintEffect(WorldCanvas canvas, GizmoDrag.Effect shown, Vec3 pivot) {
        List<MovingThings.Piece> pieces = shown.pieces();
        for (int i = 0;
                isHeavy() && canvas.view().isFlat() && i < pieces.size();
                i += pieces.size() / EditableThings.MANY + 1) {
            canvas.dot(
                    shown.move()
                            .apply(pieces.get(i))
                            .apply(pieces.get(i).body().thing().pose())
                            .position(),
                    2,
                    Color.WHITE);
        }
        shown.met().ifPresent(point -> canvas.dot(point, 4, Color.CYAN));
        canvas.label(pivot, shown.amount(), Color.WHITE);
    }

    private GizmoNode nodeIn(WorldView world) {
        if (node == null) {
            node = new GizmoNode(mode);
            world.extras().getChildren().add(node.node());
        }
        return node;
    }

    private void hideNode() {
        if (node != null) {
            node.hide();
        }
    }
}
