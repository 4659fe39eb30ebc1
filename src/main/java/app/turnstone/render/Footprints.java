package app.turnstone.render;

import app.turnstone.level.value.Vec3;
import app.turnstone.render.figure.DrawDistance;
import app.turnstone.render.figure.Figure;
import app.turnstone.render.figure.Glyph;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;

/** Flat drawing over a picture of the map: the markers of spawns and nodes, and a level's own pictures. */
public final class Footprints {
    private static final Color RIM = new Color(0, 0, 0, 170);

    private Footprints() {}

    public static void drawMarkers(BufferedImage image, Frame frame, Stream<Figure> markers) {
        Graphics2D canvas = graphics(image, frame.toPixels());
        markers.sorted(Comparator.comparing(figure -> figure.thing().id().row()))
                .forEach(figure -> marker(canvas, figure, frame.metresPerPixel()));
        canvas.dispose();
    }

    /** A frame's part of a picture that covers {@code covered}, such as the level's own Map.png, row by row. */
    public static int[] cut(BufferedImage picture, Frame covered, Frame frame) {
        BufferedImage image = new BufferedImage(frame.width(), frame.height(), BufferedImage.TYPE_INT_RGB);
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        Arrays.fill(pixels, Satellite.VOID);
        Graphics2D canvas = graphics(
                image,
                frame.toPixels()
                        .mul(covered.withPixels(picture.getWidth(), picture.getHeight())
                                .toWorld()));
        canvas.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        canvas.drawImage(picture, 0, 0, null);
        canvas.dispose();
        return pixels;
    }

    /** A smoothing canvas whose coordinates {@code m} takes to pixels. */
    public static Graphics2D graphics(BufferedImage image, Matrix3x2d m) {
        Graphics2D canvas = image.createGraphics();
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        canvas.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        canvas.transform(new AffineTransform(m.m00, m.m01, m.m10, m.m11, m.m20, m.m21));
        return canvas;
    }

    /** Of about the same size at every zoom. */
    private static void marker(Graphics2D canvas, Figure figure, double pixel) {
        Vec3 at = figure.thing().position();
        boolean far = figure.reach() == DrawDistance.FAR;
        double radius = pixel * Math.max(far ? 2.8 : 1.1, Math.min(5, (far ? 2.4 : 0.9) / pixel));
        Path2D.Double sign = new Path2D.Double();
        List<Vector2d> corners = Glyph.of(figure.layer())
                .outline(radius, figure.thing().pose().angles().y());
        sign.moveTo(at.x() + corners.get(0).x, at.z() + corners.get(0).y);
        corners.forEach(corner -> sign.lineTo(at.x() + corner.x, at.z() + corner.y));
        sign.closePath();
        if (radius > 1.6 * pixel) {
            canvas.setColor(RIM);
            canvas.setStroke(new BasicStroke((float) (2 * pixel), BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND));
            canvas.draw(sign);
        }
        canvas.setColor(new Color(figure.colour()));
        canvas.fill(sign);
    }
}
