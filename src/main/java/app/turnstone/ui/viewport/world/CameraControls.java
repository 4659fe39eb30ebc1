package app.turnstone.ui.viewport.world;

import app.turnstone.geometry.Ray;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.ui.viewport.scene.ViewPane;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Moves the camera as the game's editor does: the right button looks around while W, A, S, D, Q and E fly and the wheel
 * sets the speed. The middle button pans; with Shift, or Alt and the left button, it orbits; the wheel alone zooms.
 */
final class CameraControls {
    private static final double DEGREES_PER_PIXEL = 0.22;
    private static final double GLIDE_SECONDS = 0.35;
    private static final Map<KeyCode, Vec3> LETTERS = Map.of(
            KeyCode.W,
            new Vec3(0, 0, 1),
            KeyCode.S,
            new Vec3(0, 0, -1),
            KeyCode.D,
            new Vec3(1, 0, 0),
            KeyCode.A,
            new Vec3(-1, 0, 0),
            KeyCode.E,
            new Vec3(0, 1, 0),
            KeyCode.Q,
            new Vec3(0, -1, 0));
    /** These fly without the button, for those who have only a touchpad. */
    private static final Map<KeyCode, KeyCode> ARROWS = Map.of(
            KeyCode.UP,
            KeyCode.W,
            KeyCode.DOWN,
            KeyCode.S,
            KeyCode.RIGHT,
            KeyCode.D,
            KeyCode.LEFT,
            KeyCode.A,
            KeyCode.PAGE_UP,
            KeyCode.E,
            KeyCode.PAGE_DOWN,
            KeyCode.Q);

    private enum Mode {
        NONE,
        LOOK,
        PAN,
        ORBIT
    }

    private final ViewPane view;
    private final WorldCamera camera;
    private final Supplier<Ground> ground;
    private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);
    private final DoubleProperty speed = new SimpleDoubleProperty(96);
    private Mode mode = Mode.NONE;
    private Point2D last = Point2D.ZERO;
    private Vec3 pivot = Vec3.ZERO;
    private boolean hurried;
    private boolean suspended;
    private @Nullable Vector3d destination;
    private double glideLeft;

    CameraControls(ViewPane view, WorldCamera camera, Supplier<Ground> ground) {
        this.view = view;
        this.camera = camera;
        this.ground = ground;
        view.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (!suspended) {
                press(event);
            }
        });
        view.addEventFilter(MouseEvent.MOUSE_DRAGGED, this::drag);
        view.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            if (mode != Mode.NONE && !event.isSecondaryButtonDown() && !event.isMiddleButtonDown()) {
                stop();
            }
        });
        view.addEventHandler(ScrollEvent.SCROLL, this::scroll);
        view.addEventFilter(KeyEvent.KEY_PRESSED, event -> key(event, true));
        view.addEventFilter(KeyEvent.KEY_RELEASED, event -> key(event, false));
        view.focusedProperty().addListener((property, before, focused) -> held.clear());
    }

    /** In metres a second. */
    ReadOnlyDoubleProperty speed() {
        return speed;
    }

    boolean isSteering() {
        return mode != Mode.NONE;
    }

    /** While something else moves the camera. */
    void suspend(boolean on) {
        suspended = on;
    }

    boolean isSuspended() {
        return suspended;
    }

    boolean isLooking() {
        return mode == Mode.LOOK;
    }

    void glideTo(@Nullable Vector3d position) {
        destination = position;
        glideLeft = GLIDE_SECONDS;
        view.repaint();
    }

    /** Says whether the camera is still moving. */
    boolean advance(double seconds) {
        if (destination != null) {
            camera.position.lerp(destination, seconds >= glideLeft ? 1 : Math.min(1, 2 * seconds / glideLeft));
            glideLeft -= seconds;
            destination = glideLeft > 0 ? destination : null;
        }
        Vec3 way = held.stream().map(LETTERS::get).reduce(Vec3.ZERO, Vec3::plus);
        camera.position.fma(
                seconds * speed.get() * (hurried ? 4 : 1),
                camera.toWorld(way.x(), 0, way.z()).add(0, way.y(), 0));
        camera.position.min(new Vector3d(40_000)).max(new Vector3d(-40_000));
        return destination != null || !held.isEmpty();
    }

    private void press(MouseEvent event) {
        mode = switch (event.getButton()) {
            case SECONDARY -> Mode.LOOK;
            case MIDDLE -> event.isShiftDown() || event.isAltDown() ? Mode.ORBIT : Mode.PAN;
            default -> event.isAltDown() && mode == Mode.NONE ? Mode.ORBIT : mode;
        };
        last = new Point2D(event.getX(), event.getY());
        if (mode != Mode.NONE) {
            destination = null;
            pivot = mode == Mode.ORBIT
                    ? aimedAt(view.width() / 2, view.height() / 2)
                    : aimedAt(event.getX(), event.getY());
            view.setCursor(mode == Mode.LOOK ? Cursor.NONE : Cursor.CLOSED_HAND);
            view.repaint();
        }
    }

    private void stop() {
        mode = Mode.NONE;
        held.clear();
        view.setCursor(null);
        view.repaint();
    }

    private void drag(MouseEvent event) {
        Point2D by = new Point2D(event.getX(), event.getY()).subtract(last);
        last = last.add(by);
        double distance = pivot.toVector().distance(camera.position);
        if (mode == Mode.PAN) {
            camera.position.add(camera.toWorld(-by.getX(), by.getY(), 0).mul(view.metresPerPixel(pivot)));
        } else if (mode != Mode.NONE) {
            camera.look(camera.yaw() + by.getX() * DEGREES_PER_PIXEL, camera.pitch() + by.getY() * DEGREES_PER_PIXEL);
            if (mode == Mode.ORBIT) {
                camera.position.set(pivot.toVector().sub(camera.toWorld(0, 0, distance)));
            }
        }
        view.repaint();
    }

    private void scroll(ScrollEvent event) {
        double notches = Math.max(-3, Math.min(3, event.getDeltaY() / 40));
        if (mode == Mode.LOOK) {
            speed.set(Math.max(2, Math.min(2048, speed.get() * Math.pow(1.3, notches))));
        } else {
            destination = null;
            double distance =
                    Math.max(4, aimedAt(event.getX(), event.getY()).toVector().distance(camera.position));
            camera.position.fma(
                    distance * (1 - Math.pow(0.8, notches)),
                    view.ray(event.getX(), event.getY()).direction());
        }
        view.repaint();
    }

    private void key(KeyEvent event, boolean down) {
        hurried = event.isShiftDown();
        KeyCode letter = ARROWS.getOrDefault(event.getCode(), event.getCode());
        if (suspended || (LETTERS.containsKey(letter) && !down)) {
            held.remove(letter);
        } else if (LETTERS.containsKey(letter)
                && !event.isShortcutDown()
                && (mode == Mode.LOOK || letter != event.getCode())) {
            held.add(letter);
            destination = null;
            event.consume();
            view.repaint();
        }
    }

    /** The ground at a pixel, or a point in the air as far off as the ground is below. */
    private Vec3 aimedAt(double x, double y) {
        Ray ray = view.ray(x, y);
        double distance = ray.hits(ground.get());
        double altitude = Math.abs(camera.position.y - ground.get().heightAt(camera.position.x, camera.position.z));
        return ray.at(distance != Ray.MISS ? distance : Math.max(50, 2 * altitude));
    }
}
