package app.turnstone.ui.walk;

import app.turnstone.player.Orders;
import app.turnstone.player.Stance;
import java.util.EnumSet;
import java.util.Set;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import org.joml.Vector3d;

/** Turns the keys and the mouse into a player's orders and look. */
final class WalkInput {
    private static final double DEGREES_PER_PIXEL = 0.22;
    private static final double DEGREES_PER_SECOND = 120;

    private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);
    private Stance stance = Stance.STAND;
    private boolean jump;
    private Point2D last = Point2D.ZERO;
    double yaw;
    double pitch;

    WalkInput(double yaw) {
        this.yaw = yaw;
    }

    void pressed(KeyCode key) {
        if (held.add(key)) {
            Stance toggled = key == KeyCode.X ? Stance.CROUCH : key == KeyCode.Z ? Stance.PRONE : stance;
            stance = (key == KeyCode.X || key == KeyCode.Z) && stance == toggled ? Stance.STAND : toggled;
            jump |= key == KeyCode.SPACE;
        }
    }

    void released(KeyCode key) {
        held.remove(key);
    }

    void letGo() {
        held.clear();
    }

    void mouse(MouseEvent event) {
        Point2D now = new Point2D(event.getX(), event.getY());
        if (event.getEventType() == MouseEvent.MOUSE_DRAGGED) {
            look((now.getX() - last.getX()) * DEGREES_PER_PIXEL, (now.getY() - last.getY()) * DEGREES_PER_PIXEL);
        }
        last = now;
    }

    /** The arrow keys look around too. */
    void advance(double seconds) {
        look(
                axis(KeyCode.RIGHT, KeyCode.LEFT) * DEGREES_PER_SECOND * seconds,
                axis(KeyCode.DOWN, KeyCode.UP) * DEGREES_PER_SECOND * seconds);
    }

    Vector3d sight() {
        return new Vector3d(0, 0, 1).rotateX(Math.toRadians(pitch)).rotateY(Math.toRadians(yaw));
    }

    /** A swimmer goes where the player looks. */
    Orders next(boolean swimming) {
        Vector3d way = new Vector3d(axis(KeyCode.D, KeyCode.A), 0, axis(KeyCode.W, KeyCode.S))
                .rotateX(swimming ? Math.toRadians(pitch) : 0)
                .rotateY(Math.toRadians(yaw));
        way.add(0, swimming && held.contains(KeyCode.SPACE) ? 1 : 0, 0).div(Math.max(1, way.length()));
        Orders orders = new Orders(
                way.x,
                way.z,
                way.y,
                yaw,
                stance == Stance.STAND && held.contains(KeyCode.SHIFT) && way.length() > 0 ? Stance.SPRINT : stance,
                jump);
        jump = false;
        return orders;
    }

    private void look(double right, double down) {
        yaw += right;
        pitch = Math.max(-89, Math.min(89, pitch + down));
    }

    private int axis(KeyCode more, KeyCode less) {
        return (held.contains(more) ? 1 : 0) - (held.contains(less) ? 1 : 0);
    }
}
