package app.turnstone.ui.viewport.scene;

import app.turnstone.geometry.Box;
import app.turnstone.geometry.Ray;
import app.turnstone.level.value.Vec3;
import app.turnstone.render.figure.DrawDistance;
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;

/** A view of the world on the screen: the 3D view or the map. Pixels count from its top left corner. */
public interface Viewport {
    /** How far from a small thing a click still hits it, in pixels. */
    double LEEWAY = 7;

    /** True for the map, which looks straight down and has no perspective. */
    boolean isFlat();

    double width();

    double height();

    /** Null for a point behind the camera. */
    @Nullable
    Point2D project(Vec3 point);

    /** How far in front of the camera a point lies. On the map everything does. */
    double depth(Vec3 point);

    Ray ray(double x, double y);

    double metresPerPixel(Vec3 at);

    /** Whether figures of this reach are drawn at this place just now. */
    boolean shows(DrawDistance reach, Box box);

    /** Brings a sphere into full view. */
    void flyTo(Vec3 centre, double radius);
}
