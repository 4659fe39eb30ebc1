package app.turnstone.render.raster;

import app.turnstone.base.Progress;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Draws a picture of any size in squares, on all cores, so that the buffers stay small. */
public final class Tiles {
    private static final int SIDE = 256;

    /** Gives the pixels of one rectangle, row by row. */
    @FunctionalInterface
    public interface Painter {
        int[] paint(int left, int top, int width, int height);
    }

    private Tiles() {}

    public static BufferedImage image(int width, int height, String title, Progress progress, Painter painter) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        fill(((DataBufferInt) image.getRaster().getDataBuffer()).getData(), width, title, progress, painter);
        return image;
    }

    public static void fill(int[] pixels, int width, String title, Progress progress, Painter painter) {
        int height = pixels.length / width;
        int across = (width + SIDE - 1) / SIDE;
        int count = across * ((height + SIDE - 1) / SIDE);
        AtomicInteger done = new AtomicInteger();
        IntStream.range(0, count)
                .parallel()
                .filter(tile -> !progress.cancelled())
                .forEach(tile -> {
                    int left = tile % across * SIDE;
                    int top = tile / across * SIDE;
                    int columns = Math.min(SIDE, width - left);
                    int rows = Math.min(SIDE, height - top);
                    int[] part = painter.paint(left, top, columns, rows);
                    for (int row = 0; row < rows; row++) {
                        System.arraycopy(part, row * columns, pixels, (top + row) * width + left, columns);
                    }
                    progress.report(title, done.incrementAndGet(), count);
                });
        progress.checkCancelled();
    }
}
