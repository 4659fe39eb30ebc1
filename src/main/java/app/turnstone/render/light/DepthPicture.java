package app.turnstone.render.light;

import app.turnstone.base.Progress;
import app.turnstone.model.shape.Model;
import app.turnstone.model.shape.Shape;
import app.turnstone.render.Scenery;
import app.turnstone.render.figure.Figure;
import app.turnstone.render.raster.Lens;
import app.turnstone.render.raster.Raster;
import app.turnstone.render.raster.Tiles;
import java.util.Arrays;
import org.joml.Vector3dc;

/** How near the scenery is in each pixel of a square, through a lens without perspective. */
final class DepthPicture {
    /** The radii in pixels from which a figure is drawn at all, in its last level of detail, and in its first. */
    private static final double SEEN = 0.7;

    private static final double COARSE = 7;
    private static final double FINE = 24;

    private final int side;
    private final int[] nearness;

    /** {@code pixel} is about how wide a pixel is, in metres. */
    DepthPicture(Scenery scenery, Lens lens, int side, double pixel, Progress progress) {
        this.side = side;
        nearness = new int[side * side];
        Tiles.fill(nearness, side, "Casting shadows", progress, (left, top, across, down) -> {
            Raster raster = new Raster(lens.cropped(left, top, 1), across, down);
            scenery.draw(raster, figure -> outline(figure, figure.box().radius() / pixel));
            int[] part = new int[across * down];
            Arrays.setAll(part, i -> Float.floatToRawIntBits(raster.nearness(i % across, i / across)));
            return part;
        });
    }

    private static Shape outline(Figure figure, double pixels) {
        return pixels < SEEN
                ? Shape.EMPTY
                : figure.shape(
                        pixels < COARSE
                                ? Model.Detail.DISTANT
                                : pixels < FINE || !figure.real() ? Model.Detail.COARSE : Model.Detail.FINE);
    }

    /** Negative infinity where there is nothing. */
    float at(int x, int y) {
        return Float.intBitsToFloat(nearness[y * side + x]);
    }

    /** How much of a pixel's width around a projected point lies behind something. Nothing does outside the picture. */
    double hidden(Vector3dc projected) {
        double x = projected.x() - 0.5;
        double y = projected.y() - 0.5;
        if (!(x >= 0 && y >= 0 && x < side - 1 && y < side - 1)) {
            return 0;
        }
        int left = (int) x;
        int top = (int) y;
        double right = x - left;
        double near = projected.z();
        return ((at(left, top) > near ? 1 - right : 0) + (at(left + 1, top) > near ? right : 0)) * (1 - (y - top))
                + ((at(left, top + 1) > near ? 1 - right : 0) + (at(left + 1, top + 1) > near ? right : 0)) * (y - top);
    }
}
