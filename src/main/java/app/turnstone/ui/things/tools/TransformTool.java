package app.turnstone.ui.things.tools;

import app.turnstone.edit.placing.Grounding;
import app.turnstone.level.Level;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.ui.viewport.Editing;
import app.turnstone.ui.viewport.Pointer;
import app.turnstone.ui.viewport.Tool;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.Outlines;
import app.turnstone.ui.viewport.scene.Viewport;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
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

    private final Views views;
    private final Editing editing;
    private final Gizmo.Mode mode;
    private final Snapping snapping;
    private final Node options;
    private final GizmoNode node;
    private @Nullable Held held;
    private @Nullable Pointer pressed;
    private @Nullable Pointer latest;
    private @Nullable GizmoDrag drag;
    private Gizmo.@Nullable Handle lit;
    private @Nullable ThingId hovered;
    private boolean moved;
    private GizmoDrag.@Nullable Effect effect;

    /** The selected things, kept for as long as the level and the selection that they came from. */
    private record Held(Things level, Set<ThingId> ids, List<Thing> things, Vec3 pivot) {}

    TransformTool(Views views, Gizmo.Mode mode, Snapping snapping) {
        this.views = views;
        this.mode = mode;
        this.snapping = snapping;
        editing = views.editing();
        options = snapping.options(mode);
        node = new GizmoNode(mode);
        views.world().ifPresent(world -> world.extras().getChildren().add(node.node()));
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
        return "Click or drag to select · Shift adds · Ctrl snaps · right button looks or pans";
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
    public boolean foldsOptions() {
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
                        some.things, some.pivot, mode, snapping.ownAxes().get(), view));
    }

    /** So many things are only drawn as moved while they are dragged, and changed once at the end. */
    private boolean isHeavy() {
        return editing.selection().ids().size() > Editing.MANY;
    }

    /** Draws all the models moved as the first thing is. */
    private void carry(GizmoDrag.Effect applied) {
        held().things.stream().findFirst().ifPresent(first -> {
            Matrix4d by = applied.pose()
                    .apply(first, editing.level().ground())
                    .matrix()
                    .mul(first.pose().matrix().invertAffine());
            views.world()
                    .filter(world -> by.isFinite())
                    .ifPresent(world -> world.carry(editing.selection().ids(), new Matrix4x3f().set(new Matrix4f(by))));
        });
    }

    private Function<Things, Level> change(GizmoDrag.Effect applied) {
        Set<ThingId> ids = editing.selection().ids();
        return things -> {
            Ground ground = things.level().ground();
            return things.change(
                    ids, thing -> Grounding.posed(thing, applied.pose().apply(thing, ground), ground));
        };
    }

    private Optional<Thing> tangentAt(Pointer pointer) {
        return Views.tangents(editing.things(), editing.selection().ids()).stream()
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
        latest = pointer;
        moved = false;
        Optional<Thing> tangent = mode == Gizmo.Mode.MOVE ? tangentAt(pointer) : Optional.empty();
        tangent.ifPresent(handle -> editing.selection().set(List.of(handle.id())));
        drag = gizmo(pointer.view())
                .flatMap(gizmo -> gizmo.at(pointer)
                        .or(() -> views.picking()
                                .at(pointer)
                                .filter(figure -> mode == Gizmo.Mode.MOVE
                                        && editing.selection()
                                                .ids()
                                                .contains(figure.thing().id()))
                                .map(figure -> Gizmo.Handle.CENTRE))
                        .filter(handle -> !pointer.shift())
                        .map(handle -> new GizmoDrag(gizmo, handle, pointer, snapping)))
                .orElse(null);
    }

    @Override
    public void drag(Pointer pointer) {
        latest = pointer;
        moved |= pressed != null && pressed.pixel().distance(pointer.pixel()) > CLICK;
        if (moved && drag != null) {
            drag.to(pointer).ifPresent(next -> {
                effect = next;
                if (isHeavy()) {
                    carry(next);
                } else {
                    editing.preview(change(next));
                }
            });
        }
    }

    @Override
    public void release(Pointer pointer) {
        if (moved && drag != null) {
            String step = name() + " " + ThingKind.describe(editing.selection().ids());
            if (effect != null && isHeavy()) {
                editing.change(step, editing.selection().ids(), change(effect));
            } else {
                editing.commit(step);
            }
        } else if (moved && pressed != null) {
            List<ThingId> boxed = views.picking().within(pointer.view(), box(pressed, pointer));
            editing.selection()
                    .set(
                            pointer.shift()
                                    ? Stream.concat(editing.selection().ids().stream(), boxed.stream())
                                            .toList()
                                    : boxed);
        } else if (pressed != null && tangentAt(pointer).isEmpty()) {
            click(pointer);
        }
        forget();
    }

    /** A click on a road itself takes all its joints. */
    private void click(Pointer pointer) {
        List<ThingId> hit = views.picking()
                .at(pointer)
                .map(figure -> List.of(figure.thing().id()))
                .or(() -> views.picking()
                        .roadAt(pointer)
                        .map(road -> editing.things()
                                .all(ThingKind.ROAD_JOINT)
                                .map(Thing::id)
                                .filter(id -> id.row() == road.getKey())
                                .toList()))
                .orElse(List.of());
        if (pointer.shift() || pointer.control()) {
            editing.selection().toggle(hit);
        } else if (drag == null || !hit.isEmpty()) {
            editing.selection().set(hit);
        }
    }

    @Override
    public boolean cancel() {
        boolean busy = pressed != null;
        if (moved && drag != null) {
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
        node.hide();
    }

    private void forget() {
        if (effect != null) {
            views.world().ifPresent(world -> world.carry(Set.of(), new Matrix4x3f()));
        }
        pressed = null;
        latest = null;
        drag = null;
        effect = null;
        moved = false;
    }

    private static Rectangle2D box(Pointer from, Pointer to) {
        Point2D size = to.pixel().subtract(from.pixel());
        return new Rectangle2D(
                Math.min(from.pixel().getX(), to.pixel().getX()),
                Math.min(from.pixel().getY(), to.pixel().getY()),
                Math.abs(size.getX()),
                Math.abs(size.getY()));
    }

    @Override
    public void paint(WorldCanvas canvas) {
        Gizmo.Handle active = drag != null ? drag.handle() : lit;
        gizmo(canvas.view())
                .ifPresentOrElse(
                        gizmo -> {
                            if (canvas.view().isFlat()) {
                                gizmo.paint(canvas, active);
                            } else {
                                views.world().ifPresent(world -> node.show(gizmo, active, world.nearest()));
                            }
                            if (effect != null) {
                                List<Thing> things = held().things;
                                for (int i = 0;
                                        isHeavy() && canvas.view().isFlat() && i < things.size();
                                        i += things.size() / Editing.MANY + 1) {
                                    canvas.dot(
                                            effect.pose()
                                                    .apply(
                                                            things.get(i),
                                                            editing.level().ground())
                                                    .position(),
                                            2,
                                            Color.WHITE);
                                }
                                canvas.label(gizmo.pivot(), effect.amount(), Color.WHITE);
                            }
                        },
                        node::hide);
        if (moved && drag == null && pressed != null && latest != null) {
            Rectangle2D box = box(pressed, latest);
            canvas.pen(Color.WHITE, 1).graphics().setFill(Color.gray(1, 0.12));
            canvas.graphics().fillRect(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
            canvas.graphics().strokeRect(box.getMinX() + 0.5, box.getMinY() + 0.5, box.getWidth(), box.getHeight());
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
}
