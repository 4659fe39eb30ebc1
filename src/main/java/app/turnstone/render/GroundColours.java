package app.turnstone.render;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.base.Guid;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.Water;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.Volume;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.SplatTile;
import app.turnstone.level.terrain.TerrainMaterials;
import app.turnstone.level.terrain.Tile;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The colour of the ground, from its materials and the water over it. Safe on any thread. */
public final class GroundColours {
    /** Water so deep that the ground does not show. */
    public static final int DEEP = 0x1D4E6B;

    private static final int SHALLOW = 0x4FA3AD;
    /** The depth at which water hides about two thirds of the ground, in metres. */
    private static final double CLARITY = 9;

    /** {@code square} says that it is a box along the world's axes, as nearly all water is. */
    private record Body(Volume volume, Box box, boolean square) {}

    private final Catalogue catalogue;
    private final List<Body> water;
    private final Map<List<Guid>, int[]> palettes = new ConcurrentHashMap<>();

    public GroundColours(Level level, Catalogue catalogue) {
        this.catalogue = catalogue;
        water = visibleWater(level).stream()
                .map(volume -> new Body(
                        volume,
                        Box.around(volume.position(), volume.halfBounds()),
                        volume.form() == Volume.Form.BOX
                                && Math.abs(volume.rotation().w()) > 1 - 1e-9))
                .toList();
    }

    /** The legacy sea, and the water volumes whose surface the game draws. */
    public static List<Volume> visibleWater(Level level) {
        return Stream.concat(
                        Water.of(level).legacySea().stream(),
                        level.hierarchy().items(ItemType.WATER).stream()
                                .filter(item -> item.bool("Is_Surface_Visible"))
                                .map(HierarchyItem::volume))
                .toList();
    }

    public Catalogue catalogue() {
        return catalogue;
    }

    /** The colour of each of a tile's eight layers. */
    public int[] palette(Tile tile) {
        return palettes.computeIfAbsent(
                tile.materials(),
                materials -> IntStream.range(0, materials.size())
                        .map(layer -> TerrainMaterials.colour(
                                        materials.get(layer),
                                        catalogue
                                                .find(materials.get(layer))
                                                .map(Asset::internalName)
                                                .orElse(""),
                                        layer)
                                .packed())
                        .toArray());
    }

    /** One cell's materials, blended by their weights. */
    public static int blend(Tile tile, int[] palette, int row, int column) {
        byte[] weights = tile.splats().bytes().array();
        int at = SplatTile.offset(row, column);
        int red = 0;
        int green = 0;
        int blue = 0;
        int sum = 0;
        for (int layer = 0; layer < SplatTile.LAYERS; layer++) {
            int weight = weights[at + layer] & 255;
            if (weight != 0) {
                red += weight * (palette[layer] >> 16);
                green += weight * (palette[layer] >> 8 & 255);
                blue += weight * (palette[layer] & 255);
                sum += weight;
            }
        }
        return sum == 0 ? palette[0] : (red / sum) << 16 | (green / sum) << 8 | (blue / sum);
    }

    /** How far the highest water surface lies above a point of the ground; 0 on dry land. */
    public double depth(double x, double height, double z) {
        double depth = 0;
        for (Body body : water) {
            Box box = body.box;
            if (box.maxY() - height > depth
                    && x >= box.minX()
                    && x <= box.maxX()
                    && z >= box.minZ()
                    && z <= box.maxZ()
                    && (body.square
                            || body.volume.contains(x, body.volume.position().y(), z))) {
                depth = box.maxY() - height;
            }
        }
        return depth;
    }

    /** Ground of this colour as seen through so many metres of water. */
    public static int submerged(int ground, double depth) {
        if (depth <= 0) {
            return ground;
        }
        double hidden = depth / (depth + CLARITY / 2);
        return Colours.mix(ground, Colours.mix(SHALLOW, DEEP, 1.2 * hidden), Math.min(0.4, depth) + 0.72 * hidden);
    }

    /** A square of a tile's cells as opaque pixels, one a cell, in rows from south to north: the 3D view's texture. */
    public int[] texture(Tile tile, int firstRow, int firstColumn, int cells) {
        int[] palette = palette(tile);
        int[] pixels = new int[cells * cells];
        for (int row = firstRow; row < firstRow + cells; row++) {
            for (int column = firstColumn; column < firstColumn + cells; column++) {
                double height = HeightTile.toMetres(
                        (tile.heights().raw(row, column) + tile.heights().raw(row + 1, column + 1)) / 2.0);
                double depth = depth(
                        tile.coord().minX() + (column + 0.5) * HeightTile.SPACING,
                        height,
                        tile.coord().minZ() + (row + 0.5) * HeightTile.SPACING);
                // A little grain gives the eye something to judge distance by on plain ground.
                int grain = ((((row * 7919 + column) * 0x9E3779B1) >>> 13) * 0x85EBCA6B) >>> 28;
                int colour = Colours.times(blend(tile, palette, row, column), 0.975 + grain * 0.0035);
                pixels[(row - firstRow) * cells + column - firstColumn] = Colours.OPAQUE | submerged(colour, depth);
            }
        }
        return pixels;
    }
}
