package app.turnstone.ui.viewport.scene;

import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.render.figure.Glyph;
import app.turnstone.ui.controls.Fonts;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import org.apache.commons.lang3.StringUtils;
import org.joml.Vector2d;

/** Drawing in world coordinates on the canvas over a view, in the same way on the map and in 3D. */
public final class WorldCanvas {
    private static final double NEAR = 0.2;
    private static final Color HALO = Color.rgb(10, 14, 18, 0.62);
    private static final Font FONT = Fonts.text(11);

    private final GraphicsContext graphics;
    private final Viewport view;
    private final Ground ground;
    private final List<Rectangle2D> labels = new ArrayList<>();

    public WorldCanvas(GraphicsContext graphics, Viewport view, Ground ground) {
        this.graphics = graphics;
        this.view = view;
        this.ground = ground;
    }

    public static Color colour(int packed) {
        return Color.rgb(packed >> 16 & 255, packed >> 8 & 255, packed & 255);
    }

    /** For what the methods here cannot draw; {@link Viewport#project} gives the pixels. */
    public GraphicsContext graphics() {
        return graphics;
    }

    public Viewport view() {
        return view;
    }

    /** Sets the colour and the width in pixels of the lines that follow. */
    public WorldCanvas pen(Color colour, double width) {
        graphics.setStroke(colour);
        graphics.setLineWidth(width);
        return this;
    }

    public void line(Vec3 from, Vec3 to) {
        double a = view.depth(from);
        double b = view.depth(to);
        if (a >= NEAR || b >= NEAR) {
            Vec3 cut = a < NEAR || b < NEAR ? from.plus(to.minus(from).times((NEAR - a) / (b - a))) : from;
            Point2D start = view.project(a < NEAR ? cut : from);
            Point2D end = view.project(b < NEAR ? cut : to);
            if (start != null && end != null && isNearScreen(start, end)) {
                graphics.strokeLine(start.getX(), start.getY(), end.getX(), end.getY());
            }
        }
    }

    private boolean isNearScreen(Point2D a, Point2D b) {
        return Math.max(a.getX(), b.getX()) >= 0
                && Math.min(a.getX(), b.getX()) <= view.width()
                && Math.max(a.getY(), b.getY()) >= 0
                && Math.min(a.getY(), b.getY()) <= view.height();
    }

    public void path(List<Vec3> points) {
        for (int i = 0; i + 1 < points.size(); i++) {
            line(points.get(i), points.get(i + 1));
        }
    }

    /** A circle that lies on the ground. */
    public void ring(Vec3 centre, double radius) {
        path(Outlines.circle(centre, radius).stream()
                .map(point -> ground.tileAt(point.x(), point.z()) == null
                        ? point
                        : point.withY(ground.heightAt(point.x(), point.z())))
                .toList());
    }

    /** Fills a convex outline, unless part of it is behind the camera. */
    public void fill(List<Vec3> outline, Color colour) {
        List<Point2D> points = outline.stream()
                .flatMap(point -> Stream.ofNullable(view.project(point)))
                .toList();
        if (points.size() == outline.size()) {
            graphics.setFill(colour);
            graphics.fillPolygon(
                    points.stream().mapToDouble(Point2D::getX).toArray(),
                    points.stream().mapToDouble(Point2D::getY).toArray(),
                    points.size());
        }
    }

    /** Lays a picture over the square around the origin, on the map. Says whether this view can show it. */
    public boolean picture(Image image, double half) {
        Point2D topLeft = view.project(Vec3.of(-half, 0, half));
        Point2D bottomRight = view.project(Vec3.of(half, 0, -half));
        if (!view.isFlat() || topLeft == null || bottomRight == null) {
            return false;
        }
        graphics.setImageSmoothing(true);
        graphics.drawImage(
                image,
                topLeft.getX(),
                topLeft.getY(),
                bottomRight.getX() - topLeft.getX(),
                bottomRight.getY() - topLeft.getY());
        return true;
    }

    /** A disc with a dark rim, of a radius in pixels. */
    public void dot(Vec3 at, double radius, Color colour) {
        Point2D point = view.project(at);
        if (point != null && isNearScreen(point, point)) {
            graphics.setFill(HALO);
            graphics.fillOval(point.getX() - radius - 1, point.getY() - radius - 1, 2 * radius + 2, 2 * radius + 2);
            graphics.setFill(colour);
            graphics.fillOval(point.getX() - radius, point.getY() - radius, 2 * radius, 2 * radius);
        }
    }

    /** A hollow square of so many pixels from its middle to its sides, which is how the selection is marked. */
    public void square(Vec3 at, double half, Color colour) {
        Point2D point = view.project(at);
        if (point != null && isNearScreen(point, point)) {
            pen(colour, half > 4 ? 1.5 : 1);
            graphics.strokeRect(Math.rint(point.getX()) - half, Math.rint(point.getY()) - half, 2 * half, 2 * half);
        }
    }

    /** A marker's sign with a dark rim, of a radius in pixels. */
    public void glyph(Vec3 at, Glyph glyph, double radius, Color colour) {
        Point2D point = view.project(at);
        if (point != null && isNearScreen(point, point)) {
            List<Vector2d> corners = glyph.outline(radius, 0);
            double[] xs = corners.stream()
                    .mapToDouble(corner -> point.getX() + corner.x)
                    .toArray();
            double[] ys = corners.stream()
                    .mapToDouble(corner -> point.getY() - corner.y)
                    .toArray();
            pen(HALO, 2);
            graphics.strokePolygon(xs, ys, xs.length);
            graphics.setFill(colour);
            graphics.fillPolygon(xs, ys, xs.length);
        }
    }

    /** A line of text about the whole view, in the middle of its foot. */
    public void caption(String text) {
        plate(new Point2D(view.width() / 2, view.height() - 68), text, Color.WHITE);
    }

    /** Text above a point. It is left out where it would cover an earlier label. */
    public void label(Vec3 at, String text, Color colour) {
        Point2D point = view.project(at);
        if (point != null && isNearScreen(point, point)) {
            plate(point, StringUtils.abbreviate(StringUtils.normalizeSpace(text), 64), colour);
        }
    }

    private void plate(Point2D point, String text, Color colour) {
        Text measured = new Text(text);
        measured.setFont(FONT);
        double width = measured.getLayoutBounds().getWidth() + 10;
        Rectangle2D box = new Rectangle2D(Math.rint(point.getX() - width / 2), Math.rint(point.getY() - 25), width, 17);
        if (labels.stream().noneMatch(box::intersects)) {
            labels.add(box);
            graphics.setFill(HALO);
            graphics.fillRoundRect(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight(), 8, 8);
            graphics.setFill(colour);
            graphics.setFont(FONT);
            graphics.fillText(measured.getText(), box.getMinX() + 5, box.getMinY() + 12.5);
        }
    }
}
