package app.turnstone.generate.nature;

import app.turnstone.base.Bytes;
import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.edit.terrain.LegacyConversion;
import app.turnstone.edit.terrain.TileEdits;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.ListedTile;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.SplatTile;
import app.turnstone.level.terrain.Tile;
import app.turnstone.model.site.Site;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Paints all materials at once, by rule. Nothing records which cells it has painted: their weights are multiples of 15, except that
 * the strongest gives 1 each to two others. That is too little to see or to grow grass, and any other brush changes it.
 */
public final class GroundPainting {
    private static final int STEP = 15;
    private static final int LAYERS = SplatTile.LAYERS;

    private GroundPainting() {}

    /** Leaves what was painted by hand, unless it is to paint {@code overAll}. */
    public static Level apply(Site site, NatureRules rules, Optional<Box> area, boolean overAll, Progress progress) {
        return apply(site.things().level(), new Conditions(site, rules, area), rules, overAll, progress);
    }

    static Level apply(Level original, Conditions conditions, NatureRules rules, boolean overAll, Progress progress) {
        List<NatureRule> paints =
                rules.rules().stream().filter(NatureRule::paints).toList();
        Level level = LegacyConversion.ifNeeded(original);
        List<Tile> tiles = level.ground().tiles().stream()
                .filter(tile -> !paints.isEmpty())
                .toList();
        AtomicInteger done = new AtomicInteger();
        List<Tile> painted = tiles.parallelStream()
                .map(tile -> {
                    progress.checkCancelled();
                    progress.report("Painting", done.getAndIncrement(), tiles.size());
                    return paint(tile, conditions, paints, overAll);
                })
                .toList();
        Map<TileCoord, ListedTile> listings = new HashMap<>();
        for (Tile tile : painted) {
            level = level.with(LevelFile.splats(tile.coord()), tile.splats());
            listings.put(tile.coord(), tile.listing());
        }
        return tiles.stream()
                        .map(Tile::materials)
                        .toList()
                        .equals(painted.stream().map(Tile::materials).toList())
                ? level
                : TileEdits.relist(level, tile -> listings.getOrDefault(tile.coord(), tile));
    }

    private static Tile paint(Tile tile, Conditions conditions, List<NatureRule> rules, boolean overAll) {
        byte[] splats = tile.splats().bytes().array().clone();
        int cells = SplatTile.CELLS * SplatTile.CELLS;
        // Where the rules have never been, a tile's first material alone is ground that nobody has painted yet.
        boolean fresh = IntStream.range(0, cells).noneMatch(cell -> isByRule(splats, cell * LAYERS));
        IntToDoubleFunction xOf = cell -> tile.coord().minX() + (cell % SplatTile.CELLS + 0.5) * HeightTile.SPACING;
        IntToDoubleFunction zOf =
                cell -> tile.coord().minZ() + (Math.floorDiv(cell, SplatTile.CELLS) + 0.5) * HeightTile.SPACING;
        Box area = conditions.area;
        int[] open = IntStream.range(0, cells)
                .filter(cell -> xOf.applyAsDouble(cell) >= area.minX()
                        && xOf.applyAsDouble(cell) <= area.maxX()
                        && zOf.applyAsDouble(cell) >= area.minZ()
                        && zOf.applyAsDouble(cell) <= area.maxZ())
                .filter(cell ->
                        overAll || isByRule(splats, cell * LAYERS) || (fresh && (splats[cell * LAYERS] & 255) == 255))
                .toArray();
        if (open.length == 0) {
            return tile;
        }
        for (int cell : open) {
            Arrays.fill(splats, cell * LAYERS, (cell + 1) * LAYERS, (byte) 0);
        }
        List<Guid> materials = new ArrayList<>(tile.materials());
        int[] layers = layers(tile, rules, materials, new SplatTile(Bytes.wrap(splats)).totals());
        int[] markers = IntStream.concat(
                        IntStream.of(layers),
                        IntStream.range(0, LAYERS)
                                .filter(layer -> !materials.get(layer).isNone()))
                .distinct()
                .toArray();
        double[] shares = new double[LAYERS];
        for (int cell : open) {
            Arrays.fill(shares, 0);
            double left = 1;
            // From the top down, so that the rules which are covered are never asked. The first takes what is left.
            for (int i = rules.size() - 1; i >= 0 && left > 0; i--) {
                double share = i == 0
                        ? left
                        : left * conditions.share(rules.get(i), xOf.applyAsDouble(cell), zOf.applyAsDouble(cell));
                shares[layers[i]] += share;
                left -= share;
            }
            put(splats, cell * LAYERS, shares, markers);
        }
        return new Tile(tile.coord(), tile.heights(), new SplatTile(Bytes.wrap(splats)), tile.holes(), materials);
    }

    /** Gives each rule's material a layer: its own, or else one that no remaining paint uses. */
    private static int[] layers(Tile tile, List<NatureRule> rules, List<Guid> materials, long[] kept) {
        List<Guid> wanted = rules.stream().map(rule -> rule.assets().get(0)).toList();
        for (Guid material : wanted) {
            if (!materials.contains(material)) {
                materials.set(
                        IntStream.range(0, LAYERS)
                                .filter(layer -> kept[layer] == 0 && !wanted.contains(materials.get(layer)))
                                .boxed()
                                .min(Comparator.comparing(
                                        layer -> !materials.get(layer).isNone()))
                                .orElseThrow(
                                        () -> new Refusal(
                                                "Tile " + tile.coord()
                                                        + " has no room for the rules' materials, as a tile holds eight. Give the rules materials that the map has")),
                        material);
            }
        }
        return wanted.stream().mapToInt(materials::indexOf).toArray();
    }

    private static void put(byte[] splats, int offset, double[] shares, int[] markers) {
        double sum = 0;
        int given = 0;
        int strongest = 0;
        for (int layer = 0; layer < LAYERS; layer++) {
            sum += shares[layer];
            int weight = STEP * (int) Math.round(sum * 255 / STEP) - given;
            splats[offset + layer] = (byte) weight;
            given += weight;
            strongest = weight > (splats[offset + strongest] & 255) ? layer : strongest;
        }
        for (int i = 0, marked = 0; i < markers.length && marked < 2; i++) {
            if (markers[i] != strongest) {
                splats[offset + markers[i]]++;
                splats[offset + strongest]--;
                marked++;
            }
        }
    }

    private static boolean isByRule(byte[] splats, int offset) {
        int ones = 0;
        int others = 0;
        for (int layer = 0; layer < LAYERS; layer++) {
            int rest = (splats[offset + layer] & 255) % STEP;
            ones += rest == 1 ? 1 : 0;
            others += rest == 1 ? 0 : rest * rest;
        }
        return ones == 2 && others == (STEP - 2) * (STEP - 2);
    }
}
