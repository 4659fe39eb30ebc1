package app.turnstone.check.terrain;

import app.turnstone.base.Guid;
import app.turnstone.base.Words;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.edit.terrain.TileEdits;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.PlayArea;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.SplatTile;
import app.turnstone.level.terrain.TerrainMaterials;
import app.turnstone.level.terrain.Tile;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Ground that shows one of the game's placeholder materials. */
public final class FallbackGround extends Rule {
    /** A smaller share is a stray dab, or rounding. */
    private static final double LEAST = 0.0005;

    private IdentityHashMap<SplatTile, long[]> totals = new IdentityHashMap<>();

    public FallbackGround() {
        super(RuleId.TERRAIN_FALLBACK, "Ground in a Fallback material", GROUND, LevelFile.Kind.SPLATS);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Level level = subject.level();
        List<Tile> tiles = subject.knowsGround() ? inPlay(level) : List.of();
        if (tiles.stream()
                .flatMap(tile -> tile.materials().stream())
                .allMatch(material -> fallbackName(material).isEmpty())) {
            return;
        }
        IdentityHashMap<SplatTile, long[]> before = totals;
        totals = new IdentityHashMap<>();
        Map<String, Long> weights = new TreeMap<>();
        Set<TileCoord> where = new TreeSet<>();
        long all = 0;
        for (Tile tile : tiles) {
            long[] layers = totals.computeIfAbsent(
                    tile.splats(), splats -> before.containsKey(splats) ? before.get(splats) : splats.totals());
            for (int layer = 0; layer < layers.length; layer++) {
                Optional<String> name = fallbackName(tile.materials().get(layer));
                all += layers[layer];
                if (name.isPresent() && layers[layer] > 0) {
                    weights.merge(name.get() + " (layer " + layer + ")", layers[layer], Long::sum);
                    where.add(tile.coord());
                }
            }
        }
        double whole = all;
        List<String> shares = weights.entrySet().stream()
                .filter(layer -> layer.getValue() >= LEAST * whole)
                .map(layer -> Words.format("%s on %.1f%%", layer.getKey(), 100 * layer.getValue() / whole))
                .toList();
        if (!shares.isEmpty()) {
            found.add(warning(
                            LevelFile.HIERARCHY,
                            "The ground is painted with " + String.join(", ", shares),
                            "The game draws it in a flat placeholder colour, and bakes no grass there. Choose a material for each such layer")
                    .at(TileLinks.place(List.copyOf(where)))
                    .offer("Make those layers grass", FallbackGround::grassed));
        }
    }

    /** Without the tiles beyond the border walls, and those whose paint is missing. */
    private static List<Tile> inPlay(Level level) {
        List<TileCoord> walled = TileCoord.covering(level.info().size());
        boolean walls = PlayArea.of(level).legacyWalls();
        return level.ground().tiles().stream()
                .filter(tile -> !walls || walled.contains(tile.coord()))
                .filter(tile -> tile.splats() != SplatTile.PLAIN
                        || (level.part(LevelFile.splats(tile.coord())).isReadable()
                                && level.has(LevelFile.splats(tile.coord()))))
                .toList();
    }

    private static Optional<String> fallbackName(Guid material) {
        return TerrainMaterials.stock(material)
                .map(TerrainMaterials.Stock::name)
                .filter(name -> name.startsWith("Fallback_"));
    }

    private static Level grassed(Level level) {
        Level next = level;
        for (Tile tile : inPlay(level)) {
            long[] layers = tile.splats().totals();
            for (int layer = 0; layer < layers.length; layer++) {
                if (layers[layer] > 0
                        && fallbackName(tile.materials().get(layer)).isPresent()) {
                    next = TileEdits.setMaterial(
                            next, tile.coord()::equals, layer, TerrainMaterials.named("PEI_Grass_00"));
                }
            }
        }
        return next;
    }
}
