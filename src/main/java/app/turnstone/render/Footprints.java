package app.turnstone.render;

import app.turnstone.level.value.Vec3;
import app.turnstone.render.figure.DrawDistance;
import app.turnstone.render.figure.Figure;
import app.turnstone.render.figure.Layer;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.joml.Vector3d;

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

    /** A dot of about the same size at every zoom, with a tick where it faces somewhere. */
    private static void marker(Graphics2D canvas, Figure figure, double pixel) {
        Vec3 at = figure.thing().position();
        boolean far = figure.reach() == DrawDistance.FAR;
        double radius = pixel * Math.max(far ? 2.8 : 1.1, Math.min(4.5, (far ? 2.4 : 0.9) / pixel));
        Color colour = new Color(figure.colour());
        if (figure.layer() == Layer.VEHICLES || figure.layer() == Layer.PLAYERS) {
            Vector3d ahead = figure.thing().pose().rotation().transform(new Vector3d(0, 0, 2.6 * radius));
            canvas.setColor(colour);
            canvas.setStroke(new BasicStroke((float) (0.6 * radius), BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND));
            canvas.draw(new Line2D.Double(at.x(), at.z(), at.x() + ahead.x, at.z() + ahead.z));
        }
        if (radius > 1.6 * pixel) {
            disc(canvas, at, radius + pixel, RIM);
        }
        disc(canvas, at, radius, colour);
    }

    private static void disc(Graphics2D canvas, Vec3 at, double radius, Color colour) {
        canvas.setColor(colour);
        canvas.fill(new Ellipse2D.Double(at.x() - radius, at.z() - radius, 2 * radius, 2 * radius));
    }
}
