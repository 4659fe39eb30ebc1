package app.turnstone.render.export;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Water;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.Volume;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.render.Footprints;
import app.turnstone.render.Frame;
import app.turnstone.render.figure.Figure;
import app.turnstone.render.figure.FigureOptions;
import app.turnstone.render.figure.Figures;
import app.turnstone.things.AssetRef;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;

/** Draws the chart by the game's rules, in the colours of its usual Charts.unity3d, with stand-ins for its models. */
final class Chart {
    static final int WATER = 0x638793;

    /** Rows of the picture drawn at a time, each from two by two samples a pixel. */
    private static final int BAND = 64;

    private static final int HIGHWAY = 0xE37728;
    private static final int ROAD = 0xD9A236;
    private static final int PATH = 0x8F846F;
    private static final int RESOURCE = 0x5E4A36;
    private static final int LARGE = 0x5A5A5A;
    private static final int MEDIUM = 0x787878;

    /** By an asset's {@code Chart} value. Any other, such as IGNORE or GROUND, leaves the terrain showing. */
    private static final Map<String, Integer> KINDS = Map.of(
            "WATER", WATER, "HIGHWAY", HIGHWAY, "ROAD", ROAD, "STREET", 0xBFBFBF, "PATH", PATH, "LARGE", LARGE,
            "MEDIUM", MEDIUM, "CLIFF", MEDIUM);

    /** The colours of the land from low to high, by the first of the strip's 31 steps that has each. */
    private static final NavigableMap<Integer, Integer> BANDS = new TreeMap<>(Map.of(
            1, 0xC1B08E, 3, 0x627556, 6, 0x697C5D, 10, 0x6E8162, 14, 0x738866, 17, 0x778B6A, 21, 0x7F9571, 25, 0x859B77,
            29, 0x91A881));

    private static final int[] STRIP = IntStream.rangeClosed(1, 31)
            .map(step -> BANDS.floorEntry(step).getValue())
            .toArray();

    /** Something that hides the terrain: an outline in world x and z, stroked where it has a width and else filled. */
    private record Mark(Path2D shape, double width, int colour, Box box) {}

    private final Ground ground;
    private final Water water;
    private final double low;
    private final double high;
    private final List<Mark> marks;

    Chart(Level level, Catalogue catalogue) {
        ground = level.ground();
        water = Water.of(level);
        Optional<Volume> volume = level.hierarchy().first(ItemType.CARTOGRAPHY).map(HierarchyItem::volume);
        low = volume.map(box -> (double) box.position().y() - box.halfBounds().y())
                .orElse(water.seaLevel());
        high = volume.map(box -> (double) box.position().y() + box.halfBounds().y())
                .orElse(256.0);
        Things things = new Things(level, catalogue);
        Figures figures = new Figures(FigureOptions.PLAIN);
        Stream<Mark> standing = Stream.of(ThingKind.OBJECT, ThingKind.OLD_OBJECT, ThingKind.TREE)
                .flatMap(things::all)
                .flatMap(thing -> figures.of(thing, things).stream())
                .filter(figure -> figure.box().maxY()
                        > ground.heightAt(
                                figure.box().centre().x(), figure.box().centre().z()))
                .flatMap(figure ->
                        colour(figure).map(colour -> new Mark(outline(figure), 0, colour, figure.box())).stream())
                .sorted(Comparator.comparingDouble(mark -> mark.box.maxY()));
        marks = Stream.concat(
                        level.get(LevelFile.ROADS).rows().stream()
                                .map(road -> road(RoadCurve.of(road, level, catalogue))),
                        standing)
                .toList();
    }

    BufferedImage render(Frame frame, Progress progress) {
        BufferedImage image = new BufferedImage(frame.width(), frame.height(), BufferedImage.TYPE_INT_RGB);
        int[] pixels = pixels(image);
        int bands = (frame.height() + BAND - 1) / BAND;
        AtomicInteger done = new AtomicInteger();
        IntStream.range(0, bands).parallel().forEach(band -> {
            progress.checkCancelled();
            int rows = Math.min(BAND, frame.height() - band * BAND);
            int[] samples =
                    sample(frame.toWorld().translate(0, (double) band * BAND).scale(0.5), 2 * frame.width(), 2 * rows);
            for (int i = 0; i < rows * frame.width(); i++) {
                int at = i / frame.width() * 4 * frame.width() + i % frame.width() * 2;
                int below = at + 2 * frame.width();
                pixels[band * BAND * frame.width() + i] =
                        mean(samples[at], samples[at + 1], samples[below], samples[below + 1]);
            }
            progress.report("Drawing the chart", done.incrementAndGet(), bands);
        });
        return image;
    }

    private int[] sample(Matrix3x2d toWorld, int width, int height) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int[] samples = pixels(image);
        Vector2d at = new Vector2d();
        Box area = Box.of(IntStream.range(0, 4)
                .mapToObj(corner -> toWorld.transformPosition(new Vector2d(corner % 2 * width, (corner >> 1) * height)))
                .flatMap(corner -> Stream.of(Vec3.of(corner.x, -1e6, corner.y), Vec3.of(corner.x, 1e6, corner.y))));
        Water near = water.within(volume -> area.intersects(Box.around(volume.position(), volume.halfBounds())));
        for (int i = 0; i < samples.length; i++) {
            toWorld.transformPosition(at.set(i % width + 0.5, Math.floorDiv(i, width) + 0.5));
            double y = ground.heightAt(at.x, at.y);
            samples[i] = near.contains(at.x, y, at.y)
                    ? WATER
                    : STRIP[(int) Math.max(0, Math.min(STRIP.length - 1, (y - low) / (high - low) * STRIP.length))];
        }
        Matrix3x2d m = toWorld.invert(new Matrix3x2d());
        Graphics2D canvas = image.createGraphics();
        canvas.transform(new AffineTransform(m.m00, m.m01, m.m10, m.m11, m.m20, m.m21));
        marks.stream().filter(mark -> area.intersects(mark.box)).forEach(mark -> {
            canvas.setColor(new Color(mark.colour));
            canvas.fill(
                    mark.width > 0
                            ? new BasicStroke((float) mark.width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND)
                                    .createStrokedShape(mark.shape)
                            : mark.shape);
        });
        canvas.dispose();
        return samples;
    }

    /** Small objects do not show, and neither do those of which nothing is known: most objects are small. */
    private static Optional<Integer> colour(Figure figure) {
        Optional<Asset> asset = figure.thing().asset().map(AssetRef::asset);
        Optional<String> override = asset.flatMap(it -> it.body().text("Chart"))
                .map(text -> text.strip().toUpperCase(Locale.ROOT))
                .filter(text -> !text.equals("NONE"));
        if (override.isPresent()) {
            return override.map(KINDS::get);
        }
        return figure.thing().kind() == ThingKind.TREE
                ? Optional.of(RESOURCE)
                : asset.map(it -> it.is("Large") ? (Integer) LARGE : it.is("Medium") ? (Integer) MEDIUM : null);
    }

    /** The game's ray meets a tree's trunk, not its leaves. */
    private static Path2D outline(Figure figure) {
        Path2D shape = new Path2D.Float();
        if (figure.thing().kind() == ThingKind.TREE) {
            Vec3 at = figure.thing().position();
            shape.append(new Ellipse2D.Float(at.x() - 1, at.z() - 1, 2, 2), false);
            return shape;
        }
        figure.triangles((a, b, c, colour) -> {
            if ((b.z() - a.z()) * (c.x() - a.x()) > (b.x() - a.x()) * (c.z() - a.z())) {
                shape.moveTo(a.x(), a.z());
                shape.lineTo(b.x(), b.z());
                shape.lineTo(c.x(), c.z());
                shape.closePath();
            }
        });
        return shape;
    }

    private static Mark road(RoadCurve road) {
        int colour = !road.concrete() ? PATH : road.halfWidth() > 8 ? HIGHWAY : ROAD;
        return new Mark(
                Footprints.centreLine(road),
                Math.max(0.01, 2 * road.halfWidth() + 2 * road.halfDepth()),
                colour,
                road.box());
    }

    private static int mean(int a, int b, int c, int d) {
        int redBlue = (a & 0xFF00FF) + (b & 0xFF00FF) + (c & 0xFF00FF) + (d & 0xFF00FF);
        int green = (a & 0xFF00) + (b & 0xFF00) + (c & 0xFF00) + (d & 0xFF00);
        return (redBlue >> 2 & 0xFF00FF) | (green >> 2 & 0xFF00);
    }

    private static int[] pixels(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }
}
