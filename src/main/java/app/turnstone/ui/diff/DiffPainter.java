package app.turnstone.ui.diff;

import app.turnstone.diff.MapDiff;
import app.turnstone.diff.ThingChange;
import app.turnstone.diff.TileChange;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.value.Vec3;
import app.turnstone.store.snapshot.Difference;
import app.turnstone.ui.viewport.scene.Painter;
import app.turnstone.ui.viewport.scene.Viewport;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;

/** Draws a comparison over the views: dots for things in both, and the terrain's difference on the map. */
record DiffPainter(MapDiff diff, Map<TileCoord, Image> terrain) implements Painter {
    static final DiffPainter NONE = new DiffPainter(MapDiff.NONE, Map.of());
    static final Color RAISED = Color.web("#ff9f43");
    static final Color LOWERED = Color.web("#3da5ff");
    static final Color PAINTED = Color.web("#f368e0");

    /** More would hide the map, and slow every repaint. */
    private static final int MOST_DOTS = 3000;

    /** Slow; call it off the JavaFX thread. */
    static DiffPainter of(MapDiff diff) {
        return new DiffPainter(
                diff, diff.terrain().stream().collect(Collectors.toMap(TileChange::coord, DiffPainter::picture)));
    }

    static Color colour(ThingChange.How how) {
        return Color.web(
                switch (how) {
                    case ADDED -> "#3fe07a";
                    case REMOVED -> "#ff5252";
                    case MOVED -> "#ffe14d";
                    case CHANGED -> "#ffffff";
                });
    }

    @Override
    public void paint(WorldCanvas canvas) {
        Viewport view = canvas.view();
        terrain.forEach((at, image) -> {
            Point2D northWest = view.project(Vec3.of(at.minX(), 0, at.minZ() + TileCoord.SIDE));
            Point2D southEast = view.project(Vec3.of(at.minX() + TileCoord.SIDE, 0, at.minZ()));
            if (view.isFlat() && northWest != null && southEast != null) {
                canvas.graphics()
                        .drawImage(
                                image,
                                northWest.getX(),
                                northWest.getY(),
                                southEast.getX() - northWest.getX(),
                                southEast.getY() - northWest.getY());
            }
        });
        List<ThingChange> inView = diff.things().stream()
                .filter(change -> isInView(view, change.to()) || isInView(view, change.from()))
                .toList();
        for (int i = 0; i < inView.size(); i += 1 + inView.size() / MOST_DOTS) {
            ThingChange change = inView.get(i);
            if (change.how() == ThingChange.How.MOVED) {
                canvas.pen(colour(change.how()), 1.5).line(change.from(), change.to());
            }
            canvas.dot(change.to(), 4, colour(change.how()));
        }
    }

    private static boolean isInView(Viewport view, Vec3 at) {
        Point2D point = view.project(at);
        return point != null
                && point.getX() >= 0
                && point.getY() >= 0
                && point.getX() <= view.width()
                && point.getY() <= view.height();
    }

    private static Image picture(TileChange tile) {
        int side = HeightTile.CELLS;
        int[] pixels = new int[side * side];
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < side; column++) {
                double rise = tile.rise(row, column);
                pixels[(side - 1 - row) * side + column] = tile.how() != Difference.CHANGED
                        ? argb(
                                colour(
                                        tile.how() == Difference.ADDED
                                                ? ThingChange.How.ADDED
                                                : ThingChange.How.REMOVED),
                                0.35)
                        : rise != 0
                                ? argb(rise > 0 ? RAISED : LOWERED, Math.min(0.85, 0.35 + Math.abs(rise) / 20))
                                : tile.isRepainted(row, column) || tile.holeDiffers(row, column)
                                        ? argb(PAINTED, 0.55)
                                        : 0;
            }
        }
        WritableImage image = new WritableImage(side, side);
        image.getPixelWriter().setPixels(0, 0, side, side, PixelFormat.getIntArgbInstance(), pixels, 0, side);
        return image;
    }

    private static int argb(Color colour, double opacity) {
        return (int) (255 * opacity) << 24
                | (int) (255 * colour.getRed()) << 16
                | (int) (255 * colour.getGreen()) << 8
                | (int) (255 * colour.getBlue());
    }
}
