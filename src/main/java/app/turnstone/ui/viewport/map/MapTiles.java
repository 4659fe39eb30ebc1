package app.turnstone.ui.viewport.map;

import app.turnstone.base.Blob;
import app.turnstone.base.Images;
import app.turnstone.base.Lazy;
import app.turnstone.base.Refusal;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.RoadMesh;
import app.turnstone.render.Footprints;
import app.turnstone.render.Frame;
import app.turnstone.render.Satellite;
import app.turnstone.render.Scenery;
import app.turnstone.render.figure.Figure;
import app.turnstone.render.figure.Layer;
import app.turnstone.things.Things;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.viewport.scene.DrawnLevel;
import app.turnstone.ui.viewport.scene.Layers;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** One level's picture on the map, as squares of 256 pixels at scales that are powers of two. */
final class MapTiles implements DrawnLevel.Listener {
    private static final int PIXELS = 256;
    /** With the ground kept apart from the things on it, a square takes under a megabyte. */
    private static final int KEPT = 128;

    private static final int AT_ONCE = 2;
    private static final int COARSE_AT_ONCE = 6;
    private static final int MAX_PICTURE = 8192;

    /** A pixel is 2 to the power of {@code zoom} metres wide. */
    private record Key(int zoom, int column, int row) {
        double side() {
            return Math.scalb((double) PIXELS, zoom);
        }

        Box area() {
            return Box.column(column * side(), row * side(), (column + 1) * side(), (row + 1) * side());
        }

        /** With room for dots, which reach over from next door. */
        Box reach() {
            return area().grown(side() / 16 + 8);
        }

        Key parent() {
            return new Key(zoom + 1, column >> 1, row >> 1);
        }
    }

    private static final class Square {
        private @Nullable WritableImage image;
        private Satellite.@Nullable GroundLayer ground;
        private boolean stale = true;
        private boolean busy;
        private int groundVersion;
    }

    private record Drawn(Satellite.GroundLayer ground, IntBuffer pixels) {}

    private final DrawnLevel drawnLevel;
    private final Tasks.Queue background;
    private final Runnable repaint;
    private final Map<Key, Square> squares = new LinkedHashMap<>(KEPT, 0.75f, true);
    private Layers layers = Layers.ALL;
    private @Nullable Blob pictureFile;
    private Lazy<Optional<BufferedImage>> picture = new Lazy<>(Optional::empty);
    private int busy;

    MapTiles(DrawnLevel drawnLevel, Tasks.Queue background, Runnable repaint) {
        this.drawnLevel = drawnLevel;
        this.background = background;
        this.repaint = repaint;
        drawnLevel.addListener(this);
    }

    boolean isBusy() {
        return busy > 0;
    }

    @Override
    public void replaced() {
        if (drawnLevel.level() == Level.EMPTY) {
            squares.clear();
            usePicture(null, problem -> {});
        }
        invalidate(area -> true, true);
    }

    @Override
    public void changed(DrawnLevel.Change change) {
        boolean pictureMoved = pictureFile != null
                && !Frame.mapped(change.before(), PIXELS).equals(Frame.mapped(change.after(), PIXELS));
        boolean everywhere = pictureMoved || change.movesWater();
        invalidate(
                area -> everywhere
                        || change.ground().stream()
                                .anyMatch(patch -> patch.area().intersects(area)),
                true);
        invalidate(
                area -> Stream.concat(
                                change.figures().bodies().stream().map(Figure::box),
                                change.roads().stream().map(RoadCurve::box))
                        .anyMatch(area::intersects),
                false);
    }

    @Override
    public void retextured() {
        invalidate(area -> true, true);
    }

    /** Null for shaded terrain, which also stands in for a picture that cannot be read. */
    void usePicture(@Nullable Blob file, Consumer<String> problems) {
        if (file != pictureFile) {
            pictureFile = file;
            picture = new Lazy<>(() -> {
                try {
                    return file == null ? Optional.empty() : Optional.of(Images.decode(file, MAX_PICTURE));
                } catch (IOException e) {
                    Platform.runLater(() -> problems.accept(Refusal.describe(e)));
                    return Optional.empty();
                }
            });
            invalidate(area -> true, true);
        }
    }

    private void invalidate(Predicate<Box> touched, boolean groundToo) {
        squares.forEach((key, square) -> {
            if (touched.test(key.reach())) {
                square.stale = true;
                if (groundToo) {
                    square.ground = null;
                    square.groundVersion++;
                }
            }
        });
    }

    /** Draws what there is, and orders what is missing or stale, from the middle outwards. */
    void draw(GraphicsContext graphics, MapView view, Layers wanted, Vec3 offset, Box within) {
        if (!wanted.equals(layers)) {
            invalidate(area -> true, wanted.shows(Layer.TERRAIN) != layers.shows(Layer.TERRAIN));
            layers = wanted;
        }
        int zoom = (int) Math.floor(Math.log(view.scale()) / Math.log(2) + 0.35);
        double side = new Key(zoom, 0, 0).side();
        Vec3 from = view.toWorld(0, view.height()).minus(offset);
        Vec3 to = view.toWorld(view.width(), 0).minus(offset);
        Vector3d middle = from.plus(to).times(0.5).toVector();
        List<Key> keys = new ArrayList<>();
        for (int column = (int) Math.floor(from.x() / side); column * side < to.x(); column++) {
            for (int row = (int) Math.floor(from.z() / side); row * side < to.z(); row++) {
                keys.add(new Key(zoom, column, row));
            }
        }
        keys.removeIf(key -> !within.intersects(key.area().grown(-0.01)));
        keys.sort(Comparator.comparingDouble(key -> key.area().distanceTo(middle)));
        // A few coarse squares go first, so that the view is soon whole, if blurred, and not full of holes.
        keys.stream()
                .filter(key -> bestDrawn(key).isEmpty())
                .map(key -> key.parent().parent())
                .distinct()
                .toList()
                .forEach(coarse -> orderIfStale(coarse, COARSE_AT_ONCE));
        for (Key key : keys) {
            orderIfStale(key, AT_ONCE);
            paint(graphics, view, key, offset);
        }
        Iterator<Key> oldest = squares.keySet().iterator();
        while (squares.size() > Math.max(KEPT, 2 * keys.size())) {
            oldest.next();
            oldest.remove();
        }
    }

    private void orderIfStale(Key key, int atOnce) {
        Square square = squares.computeIfAbsent(key, fresh -> new Square());
        if (square.stale && !square.busy && busy < atOnce) {
            order(key, square);
        }
    }

    /** Until a square is drawn, its part of a coarser one stands in. */
    private Optional<Key> bestDrawn(Key key) {
        return Stream.iterate(key, Key::parent)
                .limit(6)
                .filter(source -> image(source) != null)
                .findFirst();
    }

    private @Nullable WritableImage image(Key key) {
        Square square = squares.get(key);
        return square == null ? null : square.image;
    }

    private void paint(GraphicsContext graphics, MapView view, Key key, Vec3 offset) {
        Box area = key.area();
        Point2D corner = view.toScreen(area.minX() + offset.x(), area.maxZ() + offset.z());
        Point2D opposite = view.toScreen(area.maxX() + offset.x(), area.minZ() + offset.z());
        double left = Math.rint(corner.getX());
        double top = Math.rint(corner.getY());
        bestDrawn(key).ifPresent(source -> {
            double pixel = source.side() / PIXELS;
            graphics.drawImage(
                    image(source),
                    (area.minX() - source.area().minX()) / pixel,
                    (source.area().maxZ() - area.maxZ()) / pixel,
                    key.side() / pixel,
                    key.side() / pixel,
                    left,
                    top,
                    Math.rint(opposite.getX()) - left,
                    Math.rint(opposite.getY()) - top);
        });
    }

    private void order(Key key, Square square) {
        Things things = drawnLevel.things();
        Frame frame = Frame.of(key.area(), PIXELS, PIXELS);
        // The level's own pictures show its objects and roads already, until they are too blurred to work with.
        Layers shown = layers;
        boolean solids = pictureFile == null || key.zoom < 0 || !shown.shows(Layer.TERRAIN);
        List<Figure> figures = drawnLevel
                .figures()
                .within(
                        key.reach(),
                        group -> layers.shows(group.layer())
                                && MapView.shows(group.reach(), frame.metresPerPixel())
                                && group.layer() != Layer.VOLUMES);
        List<RoadCurve> roads = solids && layers.shows(Layer.ROAD_SURFACES)
                ? List.copyOf(drawnLevel.roads().values())
                : List.of();
        Satellite.GroundLayer known = square.ground;
        ModelSource models = drawnLevel.models();
        Lazy<Optional<BufferedImage>> backdrop = picture;
        int version = square.groundVersion;
        square.stale = false;
        square.busy = true;
        busy++;
        Runnable finished = () -> {
            square.busy = false;
            busy--;
        };
        background.run(
                () -> {
                    Level level = things.level();
                    Satellite satellite = new Satellite(level, models, Satellite.Style.RELIEF);
                    Satellite.GroundLayer ground = known != null
                            ? known
                            : !shown.shows(Layer.TERRAIN)
                                    ? noGround()
                                    : groundOf(satellite.ground(frame), backdrop.get(), level, frame);
                    Scenery scenery = new Scenery(
                            roads.stream()
                                    .filter(road -> key.area().intersects(road.box()))
                                    .map(road -> RoadMesh.of(road, level, models))
                                    .toList(),
                            figures.stream()
                                    .filter(figure -> solids && !figure.isMarker() && shown.shows(figure))
                                    .map(figure -> figure.cutAt(shown.ceiling())));
                    BufferedImage whole = new BufferedImage(PIXELS, PIXELS, BufferedImage.TYPE_INT_RGB);
                    whole.getRaster().setDataElements(0, 0, PIXELS, PIXELS, satellite.draw(frame, ground, scenery));
                    Footprints.drawMarkers(
                            whole, frame, figures.stream().filter(figure -> figure.isMarker() && shown.shows(figure)));
                    return new Drawn(ground, IntBuffer.wrap(whole.getRGB(0, 0, PIXELS, PIXELS, null, 0, PIXELS)));
                },
                drawn -> {
                    finished.run();
                    square.ground = version == square.groundVersion ? drawn.ground : null;
                    square.image = new WritableImage(PIXELS, PIXELS);
                    square.image
                            .getPixelWriter()
                            .setPixels(0, 0, PIXELS, PIXELS, PixelFormat.getIntArgbPreInstance(), drawn.pixels, PIXELS);
                    repaint.run();
                },
                finished);
    }

    private static Satellite.GroundLayer groundOf(
            Satellite.GroundLayer drawn, Optional<BufferedImage> picture, Level level, Frame frame) {
        return picture.map(image -> new Satellite.GroundLayer(
                        Footprints.cut(image, Frame.mapped(level, PIXELS), frame), drawn.heights()))
                .orElse(drawn);
    }

    private static Satellite.GroundLayer noGround() {
        Satellite.GroundLayer layer = new Satellite.GroundLayer(new int[PIXELS * PIXELS], new float[PIXELS * PIXELS]);
        Arrays.fill(layer.colours(), Satellite.VOID);
        Arrays.fill(layer.heights(), Float.NEGATIVE_INFINITY);
        return layer;
    }
}
