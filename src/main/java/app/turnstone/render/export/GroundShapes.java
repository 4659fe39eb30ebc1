package app.turnstone.render.export;

import app.turnstone.base.Colours;
import app.turnstone.base.Progress;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.Tile;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.shape.Shape;
import app.turnstone.model.shape.ShapeBuilder;
import app.turnstone.model.shape.Texture;
import app.turnstone.render.GroundColours;
import app.turnstone.unity.StoredMaterial.Blend;
import app.turnstone.unity.texture.Pixels;
import java.awt.Rectangle;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.DoubleToIntFunction;

/** A rectangle of the ground as textured shapes, one for each tile. A large one is coarser, to keep the file small. */
public final class GroundShapes {
    private static final double MOST_TRIANGLES = 300_000;
    private static final double MOST_PIXELS = 2048.0 * 2048;
    private static final double FINEST_PIXEL = 0.25;
    private static final int CELL = HeightTile.SPACING;

    private GroundShapes() {}

    /** The rectangle is grown to whole cells. */
    public static Map<TileCoord, Shape> of(Level level, ModelSource models, Box area, Progress progress) {
        List<Tile> tiles = level.ground().tiles().stream()
                .filter(tile -> !cells(tile, area, 1).isEmpty())
                .toList();
        double cells = tiles.stream()
                .map(tile -> cells(tile, area, 1))
                .mapToDouble(part -> (double) part.width * part.height)
                .sum();
        int step = Math.min(32, Integer.highestOneBit(2 * (int) Math.ceil(Math.sqrt(2 * cells / MOST_TRIANGLES)) - 1));
        double pixel = Math.max(FINEST_PIXEL, CELL * Math.sqrt(cells / MOST_PIXELS));
        GroundColours colours = new GroundColours(level, models);
        Map<TileCoord, Shape> shapes = new LinkedHashMap<>();
        for (Tile tile : tiles) {
            progress.checkCancelled();
            Rectangle part = cells(tile, area, step);
            shapes.put(tile.coord(), shape(tile, part, step, texture(tile, colours.layers(tile), part, pixel)));
        }
        return shapes;
    }

    /** Columns and rows, in multiples of the step. */
    private static Rectangle cells(Tile tile, Box area, int step) {
        DoubleToIntFunction below =
                metres -> step * (int) Math.floor(Math.max(0, Math.min(TileCoord.SIDE, metres)) / CELL / step);
        DoubleToIntFunction above = metres -> HeightTile.CELLS - below.applyAsInt(TileCoord.SIDE - metres);
        int column = below.applyAsInt(area.minX() - tile.coord().minX());
        int row = below.applyAsInt(area.minZ() - tile.coord().minZ());
        return new Rectangle(
                column,
                row,
                above.applyAsInt(area.maxX() - tile.coord().minX()) - column,
                above.applyAsInt(area.maxZ() - tile.coord().minZ()) - row);
    }

    private static Texture texture(Tile tile, GroundColours.Layers layers, Rectangle part, double pixel) {
        int width = (int) Math.ceil(part.width * CELL / pixel);
        int height = (int) Math.ceil(part.height * CELL / pixel);
        int[] argb = new int[width * height];
        Arrays.parallelSetAll(
                argb,
                i -> Colours.OPAQUE
                        | GroundColours.at(
                                tile,
                                layers,
                                CELL * (part.x + (i % width + 0.5) * part.width / width),
                                CELL * (part.getMaxY() - (Math.floorDiv(i, width) + 0.5) * part.height / height),
                                pixel));
        return new Texture(new Pixels(width, height, argb), new Texture.Style(Blend.OPAQUE, false, true, true, true));
    }

    private static Shape shape(Tile tile, Rectangle part, int step, Texture texture) {
        BiFunction<Integer, Integer, Vec3> point = (column, row) -> Vec3.of(
                tile.coord().minX() + (double) column * CELL,
                tile.heights().metres(row, column),
                tile.coord().minZ() + (double) row * CELL);
        ShapeBuilder shape = new ShapeBuilder();
        for (int row = part.y; row < part.getMaxY(); row += step) {
            for (int column = part.x; column < part.getMaxX(); column += step) {
                float west = (column - part.x) / (float) part.width;
                float east = west + step / (float) part.width;
                float south = (row - part.y) / (float) part.height;
                float north = south + step / (float) part.height;
                if (step > 1 || !tile.holes().isHole(row, column)) {
                    shape.quad(
                            point.apply(column, row),
                            point.apply(column, row + step),
                            point.apply(column + step, row + step),
                            point.apply(column + step, row),
                            texture,
                            west,
                            south,
                            west,
                            north,
                            east,
                            north,
                            east,
                            south);
                }
            }
        }
        return shape.build();
    }
}
