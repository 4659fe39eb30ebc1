package app.turnstone.render;

import app.turnstone.assets.Asset;
import app.turnstone.base.Colours;
import app.turnstone.base.Guid;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.Water;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.Volume;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.SplatTile;
import app.turnstone.level.terrain.TerrainMaterials;
import app.turnstone.level.terrain.Tile;
import app.turnstone.model.ModelSource;
import app.turnstone.model.shape.Texture;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The colour of the ground, from its materials and the water over it. Safe on any thread. */
public final class GroundColours {
    /** Water so deep that the ground does not show. */
    public static final int DEEP = 0x1D4E6B;

    /** The share of what lies under water that the colour of its surface hides. */
    public static final double SURFACE = 0.35;

    private static final int SHALLOW = 0x4FA3AD;
    /** Every ground texture repeats after this many metres. */
    private static final double REPEAT = 16;

    private static final VarHandle CELL = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** The depth at which water hides about two thirds of the ground, in metres. */
    private static final double CLARITY = 9;

    /** {@code square} says that it is a box along the world's axes, as nearly all water is. */
    private record Body(Volume volume, Box box, boolean square) {}

    /** A tile's eight layers: the colour of each, and its texture where that is at hand. */
    public record Layers(List<Integer> colours, List<Optional<Texture>> textures) {
        public boolean hasTextures() {
            return textures.stream().anyMatch(Optional::isPresent);
        }
    }

    private final Level level;
    private final ModelSource models;
    private final List<Body> water;
    private final Map<List<Guid>, Layers> palettes = new ConcurrentHashMap<>();

    public GroundColours(Level level, ModelSource models) {
        this.level = level;
        this.models = models;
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
                        level.volumes(ItemType.WATER, item -> item.bool("Is_Surface_Visible")).stream())
                .toList();
    }

    /** A new one, for one thread. */
    public GroundSampler sampler() {
        return new GroundSampler(level.ground(), this);
    }

    /** As they were when first asked for. */
    public Layers layers(Tile tile) {
        return palettes.computeIfAbsent(tile.materials(), materials -> {
            List<Optional<Texture>> textures = materials.stream()
                    .map(material -> material.isNone() ? Optional.<Texture>empty() : models.ground(level, material))
                    .toList();
            return new Layers(
                    IntStream.range(0, materials.size())
                            .mapToObj(layer -> textures.get(layer)
                                    .map(texture -> texture.mean() & 0xFFFFFF)
                                    .orElseGet(() -> TerrainMaterials.colour(
                                                    materials.get(layer),
                                                    models.catalogue()
                                                            .find(materials.get(layer))
                                                            .map(Asset::internalName)
                                                            .orElse(""),
                                                    layer)
                                            .packed()))
                            .toList(),
                    textures);
        });
    }

    /**
     * The dry, unlit ground at a point given in metres from a tile's lowest corner: its layers, blended by the weights of
     * the four nearest cells.
     *
     * @param pixel the width in metres of the patch to give the colour of
     */
    public static int at(Tile tile, Layers layers, double x, double z, double pixel) {
        byte[] weights = tile.splats().bytes().array();
        double u = Math.max(0, Math.min(SplatTile.CELLS - 1, x / HeightTile.SPACING - 0.5));
        double v = Math.max(0, Math.min(SplatTile.CELLS - 1, z / HeightTile.SPACING - 0.5));
        int column = Math.min(SplatTile.CELLS - 2, (int) u);
        int row = Math.min(SplatTile.CELLS - 2, (int) v);
        int east = (int) (64 * (u - column));
        int north = (int) (64 * (v - row));
        long southWest = (long) CELL.get(weights, SplatTile.offset(row, column));
        long southEast = (long) CELL.get(weights, SplatTile.offset(row, column + 1));
        long northWest = (long) CELL.get(weights, SplatTile.offset(row + 1, column));
        long northEast = (long) CELL.get(weights, SplatTile.offset(row + 1, column + 1));
        long red = 0;
        long green = 0;
        long blue = 0;
        long sum = 0;
        for (long used = southWest | southEast | northWest | northEast; used != 0; ) {
            int shift = Long.numberOfTrailingZeros(used) & ~7;
            used &= ~(255L << shift);
            long share = (((southWest >> shift & 255) * (64 - east) + (southEast >> shift & 255) * east) * (64 - north)
                            + ((northWest >> shift & 255) * (64 - east) + (northEast >> shift & 255) * east) * north)
                    >> 8;
            // The game sharpens the blend, by masks that are not read here.
            long weight = share * share * share;
            Optional<Texture> texture = layers.textures.get(shift / 8);
            int colour = texture.isPresent() && pixel < HeightTile.SPACING
                    ? texture.get().sample(x / REPEAT, z / REPEAT, pixel / REPEAT)
                    : layers.colours.get(shift / 8);
            red += weight * (colour >> 16 & 255);
            green += weight * (colour >> 8 & 255);
            blue += weight * (colour & 255);
            sum += weight;
        }
        return sum == 0 ? layers.colours.get(0) : (int) ((red / sum) << 16 | (green / sum) << 8 | (blue / sum));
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
        Layers layers = layers(tile);
        int[] pixels = new int[cells * cells];
        IntStream rows = IntStream.range(firstRow, firstRow + cells);
        (cells == HeightTile.CELLS ? rows.parallel() : rows).forEach(row -> {
            for (int column = firstColumn; column < firstColumn + cells; column++) {
                double height = HeightTile.toMetres(
                        (tile.heights().raw(row, column) + tile.heights().raw(row + 1, column + 1)) / 2.0);
                double depth = depth(
                        tile.coord().minX() + (column + 0.5) * HeightTile.SPACING,
                        height,
                        tile.coord().minZ() + (row + 0.5) * HeightTile.SPACING);

                int colour = Colours.times(
                        at(
                                tile,
                                layers,
                                (column + 0.5) * HeightTile.SPACING,
                                (row + 0.5) * HeightTile.SPACING,
                                HeightTile.SPACING),
                        grain(row, column));
                pixels[(row - firstRow) * cells + column - firstColumn] = Colours.OPAQUE | submerged(colour, depth);
            }
        });
        return pixels;
    }

    /** A patch in its textures, on so many opaque pixels a side, in rows from south to north. */
    public int[] detail(Tile tile, TerrainPatch patch, int side) {
        Layers layers = layers(tile);
        Box box = patch.box(tile).grown(1);
        boolean wet = water.stream()
                .anyMatch(body -> body.box.maxY() > box.minY()
                        && Box.column(box.minX(), box.minZ(), box.maxX(), box.maxZ())
                                .intersects(body.box));
        double pixel = (double) patch.span() * HeightTile.SPACING / side;
        boolean plain = !layers.hasTextures() || pixel >= HeightTile.SPACING;
        int[] pixels = new int[side * side];
        for (int i = 0; i < pixels.length; i++) {
            double x = patch.column() * HeightTile.SPACING + (i % side + 0.5) * pixel;
            double z = patch.row() * HeightTile.SPACING + (Math.floorDiv(i, side) + 0.5) * pixel;
            double depth = wet
                    ? depth(
                            tile.coord().minX() + x,
                            tile.heights().heightAt(x, z),
                            tile.coord().minZ() + z)
                    : 0;
            pixels[i] = Colours.OPAQUE
                    | submerged(
                            plain
                                    ? Colours.times(at(tile, layers, x, z, pixel), grainAt(x, z))
                                    : at(tile, layers, x, z, pixel),
                            depth);
        }
        return pixels;
    }

    /** A factor for each cell, which gives the eye something to judge distance by on plain ground. */
    private static double grain(int row, int column) {
        return 0.975 + 0.0035 * (((((row * 7919 + column) * 0x9E3779B1) >>> 13) * 0x85EBCA6B) >>> 28);
    }

    /** Blended between the cells, for a point given in metres from a tile's lowest corner. */
    private static double grainAt(double x, double z) {
        double u = x / HeightTile.SPACING + 0.5;
        double v = z / HeightTile.SPACING + 0.5;
        int column = (int) u;
        int row = (int) v;
        double south = grain(row - 1, column - 1) * (column + 1 - u) + grain(row - 1, column) * (u - column);
        double north = grain(row, column - 1) * (column + 1 - u) + grain(row, column) * (u - column);
        return south + (north - south) * (v - row);
    }
}
