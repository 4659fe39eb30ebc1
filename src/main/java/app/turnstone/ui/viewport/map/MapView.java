package app.turnstone.ui.viewport.map;

import app.turnstone.geometry.Box;
import app.turnstone.geometry.Ray;
import app.turnstone.level.Level;
import app.turnstone.level.Water;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.Tile;
import app.turnstone.level.value.Vec3;
import app.turnstone.render.Satellite;
import app.turnstone.render.figure.DrawDistance;
import app.turnstone.things.Things;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.viewport.scene.DrawnLevel;
import app.turnstone.ui.viewport.scene.Layers;
import app.turnstone.ui.viewport.scene.Painter;
import app.turnstone.ui.viewport.scene.ViewPane;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.value.ObservableDoubleValue;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.ZoomEvent;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The level from above, north up. The right or middle button pans, and the wheel zooms. */
public final class MapView extends ViewPane {
    private static final double CLOSEST = 1 / 32.0;
    private static final double FARTHEST = 48;
    private static final double SKY = 4096;
    private static final double MARGIN = 1.08;

    /** At how many places along a tile's side it is asked whether there is land. */
    private static final int SURVEY = 32;

    private static final Box EVERYWHERE = Box.column(-1e6, -1e6, 1e6, 1e6);
    private static final Map<KeyCode, Point2D> ARROWS = Map.of(
            KeyCode.LEFT,
            new Point2D(80, 0),
            KeyCode.RIGHT,
            new Point2D(-80, 0),
            KeyCode.UP,
            new Point2D(0, 80),
            KeyCode.DOWN,
            new Point2D(0, -80));

    private record GhostTiles(
            DrawnLevel drawnLevel, MapTiles tiles, ObservableValue<Vec3> offset, ObservableDoubleValue opacity) {}

    private final Tasks.Queue background;
    private final MapTiles tiles;
    private final List<GhostTiles> ghosts = new ArrayList<>();
    private final ObservableValue<Backdrop> backdrop;
    private final Consumer<String> problems;
    private double centreX;
    private double centreZ;
    private double scale = 4;
    /** What to fit into the view once it has a size. */
    /** Worked out only once the map is on show. */
    private @Nullable Supplier<Box> toFit;

    private @Nullable Point2D grabbed;

    public MapView(
            Tasks tasks,
            DrawnLevel drawnLevel,
            ObservableValue<Layers> layers,
            ObservableValue<Backdrop> backdrop,
            Painter painter,
            Consumer<String> problems) {
        super(drawnLevel, layers, over -> {
            painter.paint(over);
            // Last, so that no heat map covers it.
            MapMarks.scaleBar(over.graphics(), over.view());
        });
        background = tasks.queue("map");
        this.backdrop = backdrop;
        this.problems = problems;
        setId("map-view");
        tiles = new MapTiles(drawnLevel, background, this::repaint);
        getChildren().add(canvas);
        backdrop.addListener((property, before, after) -> repaint());
        addEventFilter(MouseEvent.ANY, this::pan);
        addEventHandler(
                ScrollEvent.SCROLL,
                event -> zoom(
                        Math.pow(0.8, Math.max(-3, Math.min(3, event.getDeltaY() / 40))), event.getX(), event.getY()));
        addEventHandler(ZoomEvent.ZOOM, event -> zoom(1 / event.getZoomFactor(), event.getX(), event.getY()));
        addEventHandler(
                KeyEvent.KEY_PRESSED,
                event -> Optional.ofNullable(ARROWS.get(event.getCode())).ifPresent(by -> {
                    slide(by);
                    event.consume();
                }));
    }

    private void pan(MouseEvent event) {
        Point2D at = new Point2D(event.getX(), event.getY());
        boolean held = event.isSecondaryButtonDown()
                || event.isMiddleButtonDown()
                || (event.isPrimaryButtonDown() && event.isAltDown());
        if (held && grabbed != null) {
            slide(at.subtract(grabbed));
        }
        if (held != (grabbed != null)) {
            setCursor(held ? Cursor.CLOSED_HAND : null);
        }
        grabbed = held ? at : null;
    }

    private void slide(Point2D pixels) {
        centreX = Math.max(-Things.MAX_COORDINATE, Math.min(Things.MAX_COORDINATE, centreX - pixels.getX() * scale));
        centreZ = Math.max(-Things.MAX_COORDINATE, Math.min(Things.MAX_COORDINATE, centreZ + pixels.getY() * scale));
        repaint();
    }

    /** Keeps the world still under one pixel. */
    private void zoom(double factor, double x, double y) {
        Vec3 fixed = toWorld(x, y);
        scale = Math.max(CLOSEST, Math.min(FARTHEST, scale * factor));
        slide(new Point2D(x, y).subtract(toScreen(fixed.x(), fixed.z())));
    }

    /** Metres a pixel. */
    public double scale() {
        return scale;
    }

    public Point2D toScreen(double x, double z) {
        return new Point2D(getWidth() / 2 + (x - centreX) / scale, getHeight() / 2 - (z - centreZ) / scale);
    }

    /** At height 0. */
    public Vec3 toWorld(double x, double y) {
        return Vec3.of(centreX + (x - getWidth() / 2) * scale, 0, centreZ - (y - getHeight() / 2) * scale);
    }

    @Override
    public Runnable addSeeThrough(DrawnLevel other, ObservableValue<Vec3> offset, ObservableDoubleValue opacity) {
        GhostTiles seeThrough = new GhostTiles(other, new MapTiles(other, background, this::repaint), offset, opacity);
        ghosts.add(seeThrough);
        return () -> ghosts.remove(seeThrough);
    }

    @Override
    protected boolean advance(double seconds) {
        if (toFit != null) {
            Box box = toFit.get();
            centreX = (box.minX() + box.maxX()) / 2.0;
            centreZ = (box.minZ() + box.maxZ()) / 2.0;
            scale = Math.max(
                    CLOSEST,
                    Math.min(
                            FARTHEST,
                            MARGIN
                                    * Math.max(
                                            (box.maxX() - box.minX()) / getWidth(),
                                            (box.maxZ() - box.minZ()) / getHeight())));
            toFit = null;
        }
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.setFill(WorldCanvas.colour(Satellite.VOID));
        graphics.fillRect(0, 0, getWidth(), getHeight());
        Backdrop chosen = backdrop.getValue();
        tiles.usePicture(
                chosen.picture(drawnLevel.level()).orElse(null),
                why -> problems.accept(chosen.label() + " cannot be shown: " + why));
        tiles.draw(graphics, this, layers.getValue(), Vec3.ZERO, EVERYWHERE);
        for (GhostTiles seeThrough : ghosts) {
            drawGhost(graphics, seeThrough);
        }
        MapMarks.paint(new WorldCanvas(graphics, this, drawnLevel.level().ground()), drawnLevel, layers.getValue());
        return false;
    }

    /** Only its playable square, so that its sea does not veil the level around it. */
    private void drawGhost(GraphicsContext graphics, GhostTiles seeThrough) {
        double half = seeThrough.drawnLevel.level().info().size().side() / 2.0;
        Vec3 offset = seeThrough.offset.getValue();
        Point2D corner = toScreen(offset.x() - half, offset.z() + half);
        graphics.save();
        graphics.beginPath();
        graphics.rect(
                Math.rint(corner.getX()),
                Math.rint(corner.getY()),
                Math.rint(2 * half / scale),
                Math.rint(2 * half / scale));
        graphics.clip();
        graphics.setGlobalAlpha(seeThrough.opacity.get());
        seeThrough.tiles.draw(
                graphics, this, layers.getValue().forOtherLevel(), offset, Box.column(-half, -half, half, half));
        graphics.restore();
    }

    @Override
    public boolean isSettled() {
        return super.isSettled()
                && !tiles.isBusy()
                && ghosts.stream().noneMatch(seeThrough -> seeThrough.tiles.isBusy());
    }

    @Override
    public void reset() {
        toFit = () -> home().union(land(drawnLevel.level().info().size().playableHalf()));
        repaint();
    }

    /** Also the scenery beyond the border, which a map does not open with. */
    public void showAllGround() {
        toFit = () -> home().union(land(Double.POSITIVE_INFINITY));
        repaint();
    }

    /** Around the ground that is out of the water, or all of it where none is, up to so many metres from the centre. */
    private Box land(double reach) {
        Level level = drawnLevel.level();
        Water water = Water.of(level);
        Box dry = Box.NONE;
        Box all = Box.NONE;
        for (Tile tile : level.ground().tiles()) {
            for (int i = 0; i < SURVEY * SURVEY; i++) {
                double half = TileCoord.SIDE / 2.0 / SURVEY;
                double x = tile.coord().minX() + (2 * (i % SURVEY) + 1) * half;
                double z = tile.coord().minZ() + (2 * Math.floorDiv(i, SURVEY) + 1) * half;
                if (Math.max(Math.abs(x), Math.abs(z)) > reach) {
                    continue;
                }
                Box square = Box.around(Vec3.of(x, 0, z), Vec3.all(half));
                all = all.union(square);
                if (dry.distanceTo(square.centre().toVector()) > 0
                        && !water.contains(x, level.ground().heightAt(x, z), z)) {
                    dry = dry.union(square);
                }
            }
        }
        return dry.isEmpty() ? all : dry;
    }

    /** Shows a circle as large as fits. */
    public void show(Vec3 centre, double radius) {
        toFit = () -> Box.around(centre, Vec3.all(radius / MARGIN));
        repaint();
    }

    /** That of the largest circle that it shows. */
    public double radius() {
        return scale * Math.min(getWidth(), getHeight()) / 2;
    }

    @Override
    public void flyTo(Vec3 centre, double radius) {
        toFit = () -> Box.around(centre, Vec3.all(Math.max(30, 1.3 * radius)));
        repaint();
    }

    /** Shows exactly so many metres around a place. */
    public void place(Vec3 centre, double radius) {
        double wanted = Math.max(CLOSEST, Math.min(FARTHEST, 2 * radius / Math.max(1, Math.min(width(), height()))));
        if (toFit != null || centreX != centre.x() || centreZ != centre.z() || scale != wanted) {
            toFit = null;
            centreX = centre.x();
            centreZ = centre.z();
            scale = wanted;
            repaint();
        }
    }

    @Override
    public boolean isSteering() {
        return grabbed != null;
    }

    @Override
    public boolean isFlat() {
        return true;
    }

    @Override
    public Point2D project(Vec3 point) {
        return toScreen(point.x(), point.z());
    }

    @Override
    public double depth(Vec3 point) {
        return SKY;
    }

    @Override
    public Ray ray(double x, double y) {
        return new Ray(toWorld(x, y).withY(SKY).toVector(), new Vector3d(0, -1, 0), LEEWAY * scale, 0);
    }

    @Override
    public double metresPerPixel(Vec3 at) {
        return scale;
    }

    @Override
    public boolean shows(DrawDistance reach, Box box) {
        return shows(reach, scale / 1.3);
    }

    /** Small things would only be noise from afar. */
    static boolean shows(DrawDistance reach, double metresPerPixel) {
        return metresPerPixel <= reach.metres() / 250;
    }
}
