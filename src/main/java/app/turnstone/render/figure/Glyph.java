package app.turnstone.render.figure;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;

/** The flat sign of each kind of marker, so that they can be told apart whatever their tables' colours. */
public enum Glyph {
    DIAMOND(false, 0, 1.25, 0.95, 0, 0, -1.25, -0.95, 0),
    TRIANGLE(false, 0, 1.3, 1.2, -0.85, -1.2, -0.85),
    CROSS(
            false, -0.4, 1.2, 0.4, 1.2, 0.4, 0.4, 1.2, 0.4, 1.2, -0.4, 0.4, -0.4, 0.4, -1.2, -0.4, -1.2, -0.4, -0.4,
            -1.2, -0.4, -1.2, 0.4, -0.4, 0.4),
    CAR(true, 0, 2, 0.9, 1.1, 0.9, -1.6, -0.9, -1.6, -0.9, 1.1),
    ARROW(true, 0, 2, 1.4, -1.3, 0, -0.4, -1.4, -1.3),
    DISC(false, 0, 1, 0.7, 0.7, 1, 0, 0.7, -0.7, 0, -1, -0.7, -0.7, -1, 0, -0.7, 0.7),
    FLAG(false, -0.25, 0, -0.25, 3.2, 2.2, 2.3, 0.25, 1.4, 0.25, 0),
    PIN(false, 0, 0, -1, 1.7, -0.7, 2.5, 0, 2.8, 0.7, 2.5, 1, 1.7);

    private final boolean faces;
    private final double[] corners;

    Glyph(boolean faces, double... corners) {
        this.faces = faces;
        this.corners = corners;
    }

    public static Glyph of(Layer layer) {
        return switch (layer) {
            case ITEMS -> DIAMOND;
            case ZOMBIES -> TRIANGLE;
            case ANIMALS -> CROSS;
            case VEHICLES -> CAR;
            case PLAYERS -> ARROW;
            case ROADS -> DISC;
            case NAVIGATION -> FLAG;
            default -> PIN;
        };
    }

    /** Its corners around the origin, with y upwards. One that shows a direction is turned clockwise by so many degrees. */
    public List<Vector2d> outline(double radius, double yaw) {
        Matrix3x2d place =
                new Matrix3x2d().rotate(faces ? -Math.toRadians(yaw) : 0).scale(radius);
        return IntStream.range(0, corners.length / 2)
                .mapToObj(i -> place.transformPosition(new Vector2d(corners[2 * i], corners[2 * i + 1])))
                .toList();
    }
}
