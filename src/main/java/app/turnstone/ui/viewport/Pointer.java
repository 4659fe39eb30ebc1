package app.turnstone.ui.viewport;

import app.turnstone.geometry.Ray;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.ui.viewport.scene.Viewport;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseEvent;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * The mouse in either view.
 *
 * @param ground where it points at the terrain; null over a hole, the sky, or where there is no tile
 * @param control Ctrl, or Command on a Mac
 */
public record Pointer(
        Viewport view, Point2D pixel, Ray ray, @Nullable Vec3 ground, boolean shift, boolean control, int clicks) {
    static Pointer at(Viewport view, Level level, Point2D pixel, @Nullable MouseEvent event) {
        Ray ray = view.ray(pixel.getX(), pixel.getY());
        double distance = ray.hits(level.ground());
        return new Pointer(
                view,
                pixel,
                ray,
                distance == Ray.MISS ? null : ray.at(distance),
                event != null && event.isShiftDown(),
                event != null && event.isShortcutDown(),
                event == null ? 0 : event.getClickCount());
    }

    /** The ground, or where there is none the plane at height 0, on which the game puts things there. */
    public Optional<Vec3> floor() {
        return Optional.ofNullable(ground).or(() -> ray.onPlane(Vec3.ZERO, new Vector3d(0, 1, 0)));
    }

    /** In pixels; infinite for a point behind the camera. */
    public double distanceTo(Vec3 point) {
        Point2D there = view.project(point);
        return there == null ? Double.POSITIVE_INFINITY : there.distance(pixel);
    }
}
