package app.turnstone.ui.bake;

import app.turnstone.bake.foliage.FoliageShapes;
import app.turnstone.base.Refusal;
import app.turnstone.format.foliage.Foliage;
import app.turnstone.format.foliage.FoliageTile;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.shape.Model;
import app.turnstone.model.shape.PlacedModel;
import app.turnstone.render.figure.Layer;
import app.turnstone.things.Pose;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.Layers;
import app.turnstone.ui.viewport.scene.Painter;
import app.turnstone.ui.viewport.scene.Viewport;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.image.Image;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;

/** Draws grass and pebbles: as meshes near the 3D camera, as dots on a close map, and as density on a distant one. */
final class FoliageView implements Painter {
    /** In tiles. Those past the first ring show only a share of their instances. */
    private static final int REACH = 3;

    private static final int TRIANGLES_A_TILE = 6000;
    private static final int MOST_DOTS = 12_000;

    /** Metres a pixel, below which the map shows each instance. */
    private static final double CLOSE = 0.2;

    /** The instances in a tile that give the full colour. */
    private static final double THICK = 600;

    private static final int MOST_PIXELS = 2048;

    private record Near(Map<TileCoord, Built> tiles) {}

    private record Built(FoliageTile tile, List<?> inputs, PlacedModel model) {}

    private record Dot(Vec3 at, boolean baked) {}

    private record Density(Image picture, TileCoord low) {}

    private final Views views;
    private final ObservableValue<Number> arrivals;
    private final ObservableValue<Boolean> painting;
    private final Latest<Near> meshes;
    private final Latest<List<Dot>> close;
    private final Latest<Optional<Density>> distant;
    private Near near = new Near(Map.of());
    private List<Dot> dots = List.of();
    private Optional<Density> density = Optional.empty();

    /** The map shows it while its layer is on, or the user is {@code painting}. */
    FoliageView(Views views, Tasks tasks, ObservableValue<Number> arrivals, ObservableValue<Boolean> painting) {
        this.views = views;
        this.arrivals = arrivals;
        this.painting = painting;
        meshes = tasks.latest(built -> {
            near = built;
            views.world()
                    .ifPresent(world -> world.showLoose(
                            this,
                            built.tiles.values().stream().map(Built::model).toList()));
        });
        close = tasks.latest(found -> {
            dots = found;
            views.repaint();
        });
        distant = tasks.latest(found -> {
            density = found;
            views.repaint();
        });
        views.editing().thingsProperty().addListener((property, before, now) -> views.repaint());
    }

    /** Each frame asks for what it needs, and a request that is the same as the last costs nothing. */
    @Override
    public void paint(WorldCanvas canvas) {
        Level level = views.editing().level();
        Layers layers = views.settings().layers().get();
        Viewport view = canvas.view();
        if (!view.isFlat()) {
            views.world()
                    .ifPresent(world -> followCamera(level, world.viewpoint().position(), layers.shows(Layer.FOLIAGE)));
        } else if (painting.getValue() || layers.shows(Layer.FOLIAGE_DENSITY)) {
            if (view.metresPerPixel(Vec3.ZERO) < CLOSE) {
                paintDots(canvas, level);
            } else {
                paintDensity(canvas, level);
            }
        }
    }

    private void followCamera(Level level, Vec3 camera, boolean shown) {
        TileCoord centre = FoliageTile.at(camera.x(), camera.z());
        boolean low = shown && camera.y() - level.ground().heightAt(camera.x(), camera.z()) < REACH * FoliageTile.SIDE;
        ModelSource models = views.models();
        Near known = near;
        Number arrived = arrivals.getValue();
        meshes.request(low ? List.of(level, centre, models, arrived) : List.of(), () -> {
            Map<TileCoord, Built> tiles = new TreeMap<>();
            int side = 2 * REACH + 1;
            for (int i = 0; low && i < side * side; i++) {
                int east = i % side - REACH;
                int north = i / side - REACH;
                double share = Math.min(1, 3.0 / Math.max(1, east * east + north * north));
                TileCoord at = new TileCoord(centre.x() + east, centre.y() + north);
                FoliageTile tile = readable(level, at);
                Built old = known.tiles.get(at);
                List<?> inputs = List.of(share, models, arrived);
                if (old != null && old.inputs.equals(inputs) && old.tile.hasSameInstances(tile)) {
                    tiles.put(at, old);
                } else if (!tile.isEmpty()) {
                    tiles.put(
                            at,
                            new Built(
                                    tile,
                                    inputs,
                                    PlacedModel.at(
                                            Model.of(FoliageShapes.of(
                                                    tile, models, share, (int) (share * TRIANGLES_A_TILE))),
                                            Pose.at(Vec3.ZERO),
                                            0)));
                }
            }
            return new Near(tiles);
        });
    }

    private void paintDots(WorldCanvas canvas, Level level) {
        Viewport view = canvas.view();
        Box seen = Box.of(Stream.of(
                view.ray(0, 0).at(0), view.ray(view.width(), view.height()).at(0)));
        List<TileCoord> tiles = FoliageTile.covering(seen.minX(), seen.minZ(), seen.maxX(), seen.maxZ())
                .toList();
        close.request(List.of(level, tiles), () -> {
            List<FoliageTile> read =
                    tiles.stream().map(at -> readable(level, at)).toList();
            double share = Math.min(
                    1,
                    MOST_DOTS
                            / Math.max(
                                    1.0,
                                    read.stream().mapToInt(FoliageTile::count).sum()));
            return read.stream()
                    .flatMap(tile -> tile.read().values().stream())
                    .flatMap(all -> IntStream.range(0, (int) Math.ceil(share * all.count()))
                            .mapToObj(i -> new Dot(new Vec3(all.x(i), all.y(i), all.z(i)), all.isBaked(i))))
                    .toList();
        });
        for (Dot dot : dots) {
            Point2D at = view.project(dot.at);
            if (at != null) {
                canvas.graphics().setFill(dot.baked ? Color.GREENYELLOW : Color.WHITE);
                canvas.graphics().fillRect(Math.floor(at.getX()), Math.floor(at.getY()), 2, 2);
            }
        }
    }

    private void paintDensity(WorldCanvas canvas, Level level) {
        Foliage foliage = new Foliage(level);
        distant.request(
                List.of(foliage.usesTileFiles() ? views.editing().committed() : level.part(LevelFile.FOLIAGE)),
                () -> density(foliage));
        density.ifPresent(found -> {
            Vec3 low = Vec3.of(found.low.x(), 0, found.low.y()).times(FoliageTile.SIDE);
            Point2D southWest = canvas.view().project(low);
            double pixels = FoliageTile.SIDE / canvas.view().metresPerPixel(low);
            if (southWest != null) {
                canvas.graphics().setImageSmoothing(false);
                canvas.graphics()
                        .drawImage(
                                found.picture,
                                southWest.getX(),
                                southWest.getY() - pixels * found.picture.getHeight(),
                                pixels * found.picture.getWidth(),
                                pixels * found.picture.getHeight());
                canvas.graphics().setImageSmoothing(true);
            }
        });
        canvas.caption(
                density.isPresent() ? "Brighter squares have more foliage" : "This map has no grass or pebbles yet");
    }

    private static Optional<Density> density(Foliage foliage) {
        Map<TileCoord, FoliageTile> tiles;
        try {
            tiles = new HashMap<>(foliage.tiles());
        } catch (Refusal | UncheckedIOException namedByProblems) {
            return Optional.empty();
        }
        tiles.keySet().removeIf(at -> Math.max(Math.abs((long) at.x()), Math.abs((long) at.y())) >= MOST_PIXELS / 2);
        if (tiles.isEmpty()) {
            return Optional.empty();
        }
        IntSummaryStatistics xs = tiles.keySet().stream().mapToInt(TileCoord::x).summaryStatistics();
        IntSummaryStatistics ys = tiles.keySet().stream().mapToInt(TileCoord::y).summaryStatistics();
        WritableImage picture = new WritableImage(xs.getMax() - xs.getMin() + 1, ys.getMax() - ys.getMin() + 1);
        tiles.forEach((at, tile) -> picture.getPixelWriter()
                .setColor(
                        at.x() - xs.getMin(),
                        ys.getMax() - at.y(),
                        Color.GREENYELLOW.deriveColor(0, 1, 1, 0.1 + 0.5 * Math.min(1, tile.count() / THICK))));
        return Optional.of(new Density(picture, new TileCoord(xs.getMin(), ys.getMin())));
    }

    /** A damaged tile is drawn as none, and Problems names it. */
    private static FoliageTile readable(Level level, TileCoord at) {
        try {
            return new Foliage(level).tile(at);
        } catch (Refusal | UncheckedIOException damaged) {
            return FoliageTile.EMPTY;
        }
    }
}
