package app.turnstone.edit.terrain;

import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.ListedTile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.HoleTile;
import app.turnstone.level.terrain.SplatTile;
import app.turnstone.level.terrain.Tile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A working copy of a level's ground, addressed in samples and cells across all tiles: sample (x, z) lies at
 * (4 x, 4 z) metres, and is the lowest corner of cell (x, z). It keeps the two rules of the format: a sample on an
 * edge is written to every tile that has it, and the weights of a painted cell sum to 255.
 */
public final class TerrainDraft {
    private static final int CELLS = HeightTile.CELLS;

    /** One tile. An array is copied when it is first written, and again after each {@link #level}. */
    private static final class Sheet {
        final TileCoord at;
        final List<Guid> materials;
        byte[] heights;
        byte[] splats;
        byte[] holes;
        boolean ownsHeights;
        boolean ownsSplats;
        boolean ownsHoles;

        /** What rounding took from each height, so that many faint dabs still add up. */
        float @Nullable [] remainders;

        Sheet(Level level, Tile tile) {
            at = tile.coord();
            materials = new ArrayList<>(tile.materials());
            heights = tile.heights().bytes().array();
            splats = tile.splats().bytes().array();
            holes = level.get(LevelFile.holes(at)).bytes().array();
        }

        double raw(int row, int column) {
            return new HeightTile(Bytes.wrap(heights)).raw(row, column)
                    + (remainders == null ? 0 : remainders[row * HeightTile.SAMPLES + column]);
        }
    }

    private final Ground start;
    private final Map<TileCoord, Sheet> sheets = new HashMap<>();
    private Level level;
    private boolean materialsChanged;
    private @Nullable Sheet last;

    /** Converts legacy terrain first. */
    public TerrainDraft(Level original) {
        level = LegacyConversion.ifNeeded(original);
        start = level.ground();
    }

    /** The ground before any change to this draft. */
    public Ground start() {
        return start;
    }

    /** In metres; NaN where no tile has the sample. */
    public double height(int x, int z) {
        for (int copy = 0; copy < 4; copy++) {
            Sheet sheet = holder(x, z, copy);
            if (sheet != null) {
                return HeightTile.toMetres(sheet.raw(z - sheet.at.y() * CELLS, x - sheet.at.x() * CELLS));
            }
        }
        return Double.NaN;
    }

    /** Heights beyond what the format stores are cut off. NaN changes nothing. */
    public void setHeight(int x, int z, double metres) {
        int raw = HeightTile.toRaw(metres);
        float remainder = (float) Math.max(-0.5, Math.min(0.5, (metres + 1024) / 2048 * HeightTile.MAX_RAW - raw));
        for (int copy = 0; copy < 4 && !Double.isNaN(metres); copy++) {
            Sheet sheet = holder(x, z, copy);
            if (sheet != null) {
                int row = z - sheet.at.y() * CELLS;
                int column = x - sheet.at.x() * CELLS;
                sheet.heights = sheet.ownsHeights ? sheet.heights : sheet.heights.clone();
                sheet.ownsHeights = true;
                HeightTile.put(sheet.heights, row, column, raw);
                sheet.remainders = sheet.remainders != null
                        ? sheet.remainders
                        : new float[HeightTile.SAMPLES * HeightTile.SAMPLES];
                sheet.remainders[row * HeightTile.SAMPLES + column] = remainder;
            }
        }
    }

    /** Moves a cell's mix this share of the way, from 0 to 1, towards one material alone. */
    public void paint(int x, int z, Guid material, double share) {
        Sheet sheet = sheet(Math.floorDiv(x, CELLS), Math.floorDiv(z, CELLS));
        if (sheet != null && share > 0) {
            int layer = layerOf(sheet, material);
            int weight = sheet.splats[offset(x, z) + layer] & 255;
            setWeight(sheet, offset(x, z), layer, (int) Math.ceil(weight + (255 - weight) * Math.min(1, share)));
        }
    }

    /** Takes this share, from 0 to 1, of a material out of a cell's mix. */
    public void fade(int x, int z, Guid material, double share) {
        Sheet sheet = sheet(Math.floorDiv(x, CELLS), Math.floorDiv(z, CELLS));
        if (sheet != null && sheet.materials.contains(material)) {
            setWeight(x, z, material, (int)
                    ((sheet.splats[offset(x, z) + layerOf(sheet, material)] & 255) * (1 - share)));
        }
    }

    /** Gives a material exactly this weight in a cell, from 0 to 255, and the others the rest in their proportions. */
    public void setWeight(int x, int z, Guid material, int weight) {
        Sheet sheet = sheet(Math.floorDiv(x, CELLS), Math.floorDiv(z, CELLS));
        if (sheet != null && (weight > 0 || sheet.materials.contains(material))) {
            int layer = layerOf(sheet, material);
            if ((sheet.splats[offset(x, z) + layer] & 255) != weight) {
                setWeight(sheet, offset(x, z), layer, weight);
            }
        }
    }

    /** Moves a cell's mix this share of the way towards that of the cells around it. */
    public void blend(int x, int z, double share) {
        Sheet sheet = sheet(Math.floorDiv(x, CELLS), Math.floorDiv(z, CELLS));
        if (sheet == null || share <= 0) {
            return;
        }
        double[] shares = new double[SplatTile.LAYERS];
        for (int n = 0; n < 9; n++) {
            int i = x + n % 3 - 1;
            int j = z + n / 3 - 1;
            Sheet other = sheet(Math.floorDiv(i, CELLS), Math.floorDiv(j, CELLS));
            for (int layer = 0; other != null && layer < shares.length; layer++) {
                int own = other == sheet ? layer : sheet.materials.indexOf(other.materials.get(layer));
                if (own >= 0) {
                    shares[own] += (other.splats[offset(i, j) + layer] & 255) * (share / 9 + (n == 4 ? 1 - share : 0));
                }
            }
        }
        sheet.splats = sheet.ownsSplats ? sheet.splats : sheet.splats.clone();
        sheet.ownsSplats = true;
        SplatTile.put(sheet.splats, offset(x, z), shares);
    }

    public void setHole(int x, int z, boolean hole) {
        Sheet sheet = sheet(Math.floorDiv(x, CELLS), Math.floorDiv(z, CELLS));
        if (sheet != null) {
            sheet.holes = sheet.ownsHoles ? sheet.holes : sheet.holes.clone();
            sheet.ownsHoles = true;
            HoleTile.put(sheet.holes, Math.floorMod(z, CELLS), Math.floorMod(x, CELLS), hole);
        }
    }

    /** The level with all changes so far. The draft can go on from here. */
    public Level level() {
        for (Sheet sheet : sheets.values()) {
            level = sheet.ownsHeights
                    ? level.with(LevelFile.heights(sheet.at), new HeightTile(Bytes.wrap(sheet.heights)))
                    : level;
            level = sheet.ownsSplats
                    ? level.with(LevelFile.splats(sheet.at), new SplatTile(Bytes.wrap(sheet.splats)))
                    : level;
            level = sheet.ownsHoles
                    ? level.with(LevelFile.holes(sheet.at), new HoleTile(Bytes.wrap(sheet.holes)))
                    : level;
            sheet.ownsHeights = false;
            sheet.ownsSplats = false;
            sheet.ownsHoles = false;
        }
        if (materialsChanged) {
            level = TileEdits.relist(
                    level,
                    tile -> sheets.containsKey(tile.coord())
                            ? new ListedTile(tile.coord(), sheets.get(tile.coord()).materials)
                            : tile);
            materialsChanged = false;
        }
        return level;
    }

    private static void setWeight(Sheet sheet, int offset, int layer, int weight) {
        sheet.splats = sheet.ownsSplats ? sheet.splats : sheet.splats.clone();
        sheet.ownsSplats = true;
        double[] shares = new double[SplatTile.LAYERS];
        double others = 0;
        for (int i = 0; i < shares.length; i++) {
            shares[i] = i == layer ? 0 : sheet.splats[offset + i] & 255;
            others += shares[i];
        }
        if (others == 0) {
            // Nothing else is here to take the rest, so the tile's first other material does.
            shares[
                    IntStream.range(0, shares.length)
                            .filter(i -> i != layer && !sheet.materials.get(i).isNone())
                            .findFirst()
                            .orElse(layer)] = 1;
            others = 1;
        }
        for (int i = 0; i < shares.length; i++) {
            shares[i] = shares[i] / others * (255 - weight) + (i == layer ? weight : 0);
        }
        SplatTile.put(sheet.splats, offset, shares);
    }

    /** A tile that lacks the material gives it an unset layer, or else one that is painted nowhere. */
    private int layerOf(Sheet sheet, Guid material) {
        int layer = sheet.materials.indexOf(material);
        if (layer < 0) {
            long[] totals = new SplatTile(Bytes.wrap(sheet.splats)).totals();
            layer = IntStream.range(0, SplatTile.LAYERS)
                    .filter(i -> totals[i] == 0)
                    .boxed()
                    .min(Comparator.comparing(i -> !sheet.materials.get(i).isNone()))
                    .orElseThrow(
                            () -> new Refusal(
                                    "Tile " + sheet.at
                                            + " already uses eight other materials. Replace one under Map > Terrain > Tiles and materials"));
            sheet.materials.set(layer, material);
            materialsChanged = true;
        }
        return layer;
    }

    private static int offset(int x, int z) {
        return SplatTile.offset(Math.floorMod(z, CELLS), Math.floorMod(x, CELLS));
    }

    /** Copy 0 is in the tile that a sample is inside of; 1 to 3 are in those to the west and south whose edge it is on. */
    private @Nullable Sheet holder(int x, int z, int copy) {
        int west = copy & 1;
        int south = copy >> 1;
        boolean onEdges = (west == 0 || x % CELLS == 0) && (south == 0 || z % CELLS == 0);
        return onEdges ? sheet(Math.floorDiv(x, CELLS) - west, Math.floorDiv(z, CELLS) - south) : null;
    }

    private @Nullable Sheet sheet(int tileX, int tileY) {
        if (last == null || last.at.x() != tileX || last.at.y() != tileY) {
            Tile tile = start.tile(new TileCoord(tileX, tileY));
            last = tile == null ? null : sheets.computeIfAbsent(tile.coord(), at -> new Sheet(level, tile));
        }
        return last;
    }
}
