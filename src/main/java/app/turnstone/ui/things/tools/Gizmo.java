package app.turnstone.ui.things.tools;

import app.turnstone.level.value.Vec3;
import app.turnstone.things.Thing;
import app.turnstone.ui.viewport.Pointer;
import app.turnstone.ui.viewport.scene.Outlines;
import app.turnstone.ui.viewport.scene.Viewport;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The handles on a selection, as they lie in one view just now. */
record Gizmo(Mode mode, Vec3 pivot, Quaterniondc frame, Set<Handle> handles, Viewport view) {
    /** The length of an arm, in pixels. */
    static final double PIXELS = 88;

    private static final double GRAB = 9;

    enum Mode {
        MOVE,
        ROTATE,
        SCALE
    }

    enum Handle {
        X(0xF2554A),
        Y(0x7BD84F),
        Z(0x4C9BFF),
        /** Moves over the ground, or scales all ways at once. */
        CENTRE(0xF4F4F4);

        final int colour;

        Handle(int colour) {
            this.colour = colour;
        }

        Vector3d unit() {
            return this == CENTRE ? new Vector3d(1) : new Vector3d().setComponent(ordinal(), 1);
        }
    }

    /** Only the handles that would do something: several things can always be turned and spread about their middle. */
    static Gizmo on(List<Thing> things, Vec3 pivot, Mode mode, boolean ownAxes, Viewport view) {
        Thing first = things.get(0);
        Quaterniondc frame = things.size() == 1 && (ownAxes || mode == Mode.SCALE)
                ? first.pose().rotation()
                : new Quaterniond();
        Predicate<Thing.Ability> able =
                ability -> things.size() > 1 || first.abilities().contains(ability);
        Vector3dc sight = view.ray(view.width() / 2, view.height() / 2).direction();
        Set<Handle> handles = Stream.of(Handle.values())
                .filter(handle -> {
                    double facing = Math.abs(frame.transform(handle.unit()).dot(sight));
                    boolean usable = handle == Handle.CENTRE
                            || !view.isFlat()
                            || (mode == Mode.ROTATE ? facing > 0.3 : facing < 0.95);
                    return usable
                            && switch (mode) {
                                case MOVE -> true;
                                case ROTATE ->
                                    handle != Handle.CENTRE
                                            && able.test(handle == Handle.Y ? Thing.Ability.TURN : Thing.Ability.TILT);
                                case SCALE -> able.test(Thing.Ability.SCALE);
                            };
                })
                .collect(Collectors.toCollection(() -> EnumSet.noneOf(Handle.class)));
        return new Gizmo(mode, pivot, frame, handles, view);
    }

    /** The length of an arm in metres. */
    double size() {
        return PIXELS * view.metresPerPixel(pivot);
    }

    Vector3d axis(Handle handle) {
        return frame.transform(handle.unit());
    }

    /** An arm from the pivot outwards, or a ring. */
    List<Vec3> path(Handle handle) {
        if (mode != Mode.ROTATE) {
            return List.of(
                    pivot,
                    handle == Handle.CENTRE
                            ? pivot
                            : pivot.plus(Vec3.of(axis(handle).mul(size()))));
        }
        Quaterniond tilt = new Quaterniond().rotationTo(new Vector3d(0, 1, 0), axis(handle));
        return Outlines.circle(Vec3.ZERO, size()).stream()
                .map(point -> pivot.plus(Vec3.of(tilt.transform(point.toVector()))))
                .toList();
    }

    Optional<Handle> at(Pointer pointer) {
        ToDoubleFunction<Handle> distance = handle -> Outlines.distance(path(handle), view, pointer.pixel());
        return handles.contains(Handle.CENTRE) && distance.applyAsDouble(Handle.CENTRE) < GRAB + 2
                ? Optional.of(Handle.CENTRE)
                : handles.stream()
                        .filter(handle -> distance.applyAsDouble(handle) < GRAB)
                        .min(Comparator.comparingDouble(distance));
    }

    /** For the map; {@link GizmoNode} shows it in 3D. */
    void paint(WorldCanvas canvas, @Nullable Handle lit) {
        for (Handle handle : handles) {
            List<Vec3> path = path(handle);
            Color colour = WorldCanvas.colour(handle == lit ? GizmoNode.LIT : handle.colour);
            canvas.pen(Color.rgb(0, 0, 0, 0.5), 5).path(path);
            canvas.pen(colour, 3).path(path);
            if (mode != Mode.ROTATE) {
                canvas.dot(path.get(1), 6, colour);
            }
        }
    }
}
