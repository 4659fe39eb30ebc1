package app.turnstone.render.export;

import app.turnstone.base.Words;
import app.turnstone.geometry.Box;
import app.turnstone.level.value.Vec3;
import app.turnstone.render.Footprints;
import app.turnstone.render.Frame;
import app.turnstone.render.figure.Figure;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Where a map is heavy to draw: the triangles of its real models, at their finest, in each of the game's regions.
 *
 * @param regions those that have any, the heaviest first
 * @param standIns how many things have no model, and so are not counted
 */
public record TriangleMap(List<Region> regions, int standIns) {
    public static final int SIDE = 128;

    /** The square that starts at {@code column} and {@code row} times {@link #SIDE} metres. */
    public record Region(int column, int row, long triangles) {
        public Box area() {
            return Box.column((double) column * SIDE, (double) row * SIDE, (column + 1.0) * SIDE, (row + 1.0) * SIDE);
        }

        /** Such as "85k". */
        public String label() {
            return triangles < 1000 ? Long.toString(triangles) : Math.round(triangles / 1000.0) + "k";
        }
    }

    public static TriangleMap of(Stream<Figure> figures) {
        Map<List<Integer>, Long> sums = new HashMap<>();
        int standIns = 0;
        for (Figure figure : figures.filter(figure -> !figure.isMarker()).toList()) {
            Vec3 at = figure.thing().position();
            if (figure.real()) {
                sums.merge(
                        List.of((int) Math.floor(at.x() / SIDE), (int) Math.floor(at.z() / SIDE)),
                        (long) figure.placed().model().triangles(),
                        Long::sum);
            } else {
                standIns++;
            }
        }
        return new TriangleMap(
                sums.entrySet().stream()
                        .map(sum -> new Region(sum.getKey().get(0), sum.getKey().get(1), sum.getValue()))
                        .sorted(Comparator.comparingLong(Region::triangles)
                                .reversed()
                                .thenComparingInt(Region::column)
                                .thenComparingInt(Region::row))
                        .toList(),
                standIns);
    }

    /** With alpha, on a scale that ends at the heaviest region. */
    public int colour(Region region) {
        double heat = Math.sqrt(region.triangles / (double) regions.get(0).triangles);
        return ((int) (90 + 120 * heat)) << 24 | HeatMap.ramp(heat);
    }

    public String summary() {
        String left = standIns == 0 ? "" : ". Not counted: " + Words.count(standIns, "thing") + " without a model";
        return regions.isEmpty()
                ? "No thing has a real model, so there are no triangles to count"
                : Words.format(
                                "%,d triangles. The heaviest region, around x %.0f, z %.0f, has %,d",
                                regions.stream().mapToLong(Region::triangles).sum(),
                                regions.get(0).area().centre().x(),
                                regions.get(0).area().centre().z(),
                                regions.get(0).triangles)
                        + left;
    }

    /** Tints the regions in a picture of this frame. */
    public void drawOver(BufferedImage image, Frame frame) {
        Graphics2D canvas = Footprints.graphics(image, frame.toPixels());
        for (Region region : regions) {
            canvas.setColor(new Color(colour(region), true));
            canvas.fillRect(region.column * SIDE, region.row * SIDE, SIDE, SIDE);
        }
        canvas.dispose();
    }
}
