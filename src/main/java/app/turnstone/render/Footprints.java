package app.turnstone.render;

import app.turnstone.geometry.Box;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.value.Vec3;
import app.turnstone.render.figure.DrawDistance;
import app.turnstone.render.figure.Figure;
import app.turnstone.render.figure.Layer;
import app.turnstone.render.figure.StandInShape;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Draws roads and stand-ins from above, over a picture of the ground. */
public final class Footprints {
    private static final Color SHADOW = new Color(0, 0, 0, 60);
    private static final Color RIM = new Color(0, 0, 0, 170);
    /** In pixels: below these a figure is left out, is a plain speck, and has no faces. */
    private static final double LEAST = 0.45;

    private static final double SPECK = 3;
    private static final double FACETED = 7;

    private static final double LONGEST_SHADOW = 2.5;

    /** Rows of pixels that one thread draws. */
    private static final int BAND = 256;

    private final Graphics2D canvas;
    private final double pixel;

    private Footprints(Graphics2D canvas, double pixel) {
        this.canvas = canvas;
        this.pixel = pixel;
    }

    public static void draw(BufferedImage image, Frame frame, List<RoadCurve> roads, List<Figure> figures) {
        Box area = frame.area();
        Matrix3x2d toPixels = frame.toPixels();
        List<RoadCurve> inFrame =
                roads.stream().filter(road -> area.intersects(road.box())).toList();
        List<Figure> solids = figures.stream()
                .filter(figure -> !figure.isMarker())
                .sorted(Comparator.comparingDouble(figure -> figure.box().maxY()))
                .toList();
        List<Figure> markers = figures.stream()
                .filter(Figure::isMarker)
                .sorted(Comparator.comparing(figure -> figure.thing().id().row()))
                .toList();
        IntStream.range(0, (frame.height() + BAND - 1) / BAND).parallel().forEach(band -> {
            Graphics2D canvas = graphics(
                    image.getSubimage(0, band * BAND, frame.width(), Math.min(BAND, frame.height() - band * BAND)),
                    frame.toPixels().translateLocal(0, -band * BAND));
            Footprints painter = new Footprints(canvas, frame.metresPerPixel());
            inFrame.forEach(painter::road);
            solids.stream()
                    .filter(figure -> reaches(figure.box(), toPixels, band))
                    .forEach(painter::solid);
            markers.forEach(painter::marker);
            canvas.dispose();
        });
    }

    /** Whether a box or its shadow may touch a band of the picture, however the frame is turned. */
    private static boolean reaches(Box box, Matrix3x2d toPixels, int band) {
        double row = toPixels.transformPosition(
                        new Vector2d(box.centre().x(), box.centre().z()))
                .y;
        double metres = (box.maxX() - box.minX() + box.maxZ() - box.minZ()) / 2 + 2 * LONGEST_SHADOW;
        return Math.abs(row - (band + 0.5) * BAND) <= BAND / 2.0 + 1 + metres * Math.hypot(toPixels.m01, toPixels.m11);
    }

    /** A frame's part of a picture that covers {@code covered}, such as the level's own Map.png. */
    public static BufferedImage cut(BufferedImage picture, Frame covered, Frame frame) {
        BufferedImage image = new BufferedImage(frame.width(), frame.height(), BufferedImage.TYPE_INT_RGB);
        Arrays.fill(((DataBufferInt) image.getRaster().getDataBuffer()).getData(), Satellite.VOID);
        Graphics2D canvas = graphics(
                image,
                frame.toPixels()
                        .mul(covered.withPixels(picture.getWidth(), picture.getHeight())
                                .toWorld()));
        canvas.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        canvas.drawImage(picture, 0, 0, null);
        canvas.dispose();
        return image;
    }

    /** A smoothing canvas whose coordinates {@code m} takes to pixels. */
    public static Graphics2D graphics(BufferedImage image, Matrix3x2d m) {
        Graphics2D canvas = image.createGraphics();
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        canvas.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        canvas.transform(new AffineTransform(m.m00, m.m01, m.m10, m.m11, m.m20, m.m21));
        return canvas;
    }

    /** In world x and z. */
    public static Path2D centreLine(RoadCurve road) {
        Path2D line = new Path2D.Double();
        for (RoadCurve.Section section : road.sections()) {
            if (line.getCurrentPoint() == null) {
                line.moveTo(section.centre().x(), section.centre().z());
            } else {
                line.lineTo(section.centre().x(), section.centre().z());
            }
        }
        return line;
    }

    private void road(RoadCurve road) {
        Path2D line = centreLine(road);
        int colour = RoadMesh.colour(road);
        double width = Math.max(pixel, 2 * road.halfWidth());
        stroke(line, width + Math.max(0.8, pixel), new Color(Colours.times(colour, 0.72)));
        stroke(line, width, new Color(colour));
    }

    private void solid(Figure figure) {
        Box box = figure.box();
        double size = Math.max(box.maxX() - box.minX(), box.maxZ() - box.minZ()) / pixel;
        if (size < LEAST) {
            return;
        }
        // Darker, or a wood would not stand out from the grass.
        double tone = figure.layer() == Layer.TREES ? 0.78 : 0.97;
        if (size < SPECK) {
            double side = 0.7 * size * pixel;
            fill(
                    new Rectangle2D.Double(
                            box.centre().x() - side / 2, box.centre().z() - side / 2, side, side),
                    new Color(Colours.times(figure.colour(), 0.9 * tone)));
            return;
        }
        List<Shape> faces = new ArrayList<>();
        List<Color> tones = new ArrayList<>();
        Path2D outline = new Path2D.Double();
        figure.triangles((a, b, c, colour) -> {
            Vector3f normal =
                    b.sub(a, new Vector3f()).cross(c.sub(a, new Vector3f())).normalize();
            if (normal.y > 0.02) {
                Path2D face = new Path2D.Double();
                face.moveTo(a.x(), a.z());
                face.lineTo(b.x(), b.z());
                face.lineTo(c.x(), c.z());
                face.closePath();
                outline.append(face, false);
                faces.add(face);
                tones.add(new Color(Colours.times(colour, tone + 0.2 * (normal.z - normal.x))));
            }
        });
        if (faces.isEmpty()) {
            return;
        }
        double shadow = Math.min(LONGEST_SHADOW, 0.12 * (box.maxY() - box.minY()));
        fill(AffineTransform.getTranslateInstance(shadow, -shadow).createTransformedShape(outline), SHADOW);
        fill(outline, tones.get(tones.size() - 1));
        for (int i = 0; size >= FACETED && i < faces.size(); i++) {
            if (!tones.get(i).equals(tones.get(tones.size() - 1))
                    || !tones.get(i).equals(tones.get(0))) {
                fill(faces.get(i), tones.get(i));
            }
        }
    }

    /** A dot of about the same size at every zoom, with a tick where it faces somewhere. */
    private void marker(Figure figure) {
        Vec3 at = figure.thing().position();
        double radius = pixel
                * Math.max(
                        figure.reach() == DrawDistance.FAR ? 2.8 : 1.1,
                        Math.min(4.5, (figure.reach() == DrawDistance.FAR ? 2.4 : 0.9) / pixel));
        if (figure.model() == StandInShape.ARROW) {
            Vector3d ahead = figure.thing().pose().rotation().transform(new Vector3d(0, 0, 2.6 * radius));
            Path2D tick = new Path2D.Double();
            tick.moveTo(at.x(), at.z());
            tick.lineTo(at.x() + ahead.x, at.z() + ahead.z);
            stroke(tick, 0.6 * radius, new Color(figure.colour()));
        }
        if (radius > 1.6 * pixel) {
            fill(disc(at, radius + pixel), RIM);
        }
        fill(disc(at, radius), new Color(figure.colour()));
    }

    private static Shape disc(Vec3 at, double radius) {
        return new Ellipse2D.Double(at.x() - radius, at.z() - radius, 2 * radius, 2 * radius);
    }

    private void fill(Shape shape, Color colour) {
        canvas.setColor(colour);
        canvas.fill(shape);
    }

    private void stroke(Shape shape, double width, Color colour) {
        canvas.setColor(colour);
        canvas.setStroke(new BasicStroke((float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND));
        canvas.draw(shape);
    }
}
