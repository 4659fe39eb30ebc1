package app.turnstone.operation.combine;

import app.turnstone.base.Guid;
import app.turnstone.base.Words;
import app.turnstone.level.terrain.SplatTile;
import app.turnstone.level.terrain.TerrainMaterials;
import app.turnstone.level.terrain.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Chooses the eight materials of a tile that is made of parts of others, and where each of their layers goes. */
final class LayerPlan {
    private static final int LAYERS = SplatTile.LAYERS;

    /** What one source tile brings: the weight of each of its layers, and the layer that each ends up in, or -1. */
    private static final class Source {
        final Tile tile;
        final double[] weights = new double[LAYERS];
        final int[] targets = new int[LAYERS];
        double cells;

        Source(Tile tile) {
            this.tile = tile;
        }
    }

    private final List<Source> sources = new ArrayList<>();
    private final List<Guid> materials = new ArrayList<>();

    void count(@Nullable Tile tile, int row, int column, double share) {
        if (tile != null && share > 0) {
            Source source = source(tile);
            source.cells += share;
            for (int layer = 0; layer < LAYERS; layer++) {
                source.weights[layer] += share * tile.splats().weight(row, column, layer);
            }
        }
    }

    /** The largest source keeps its layers where they are. Says what is lost, if more than eight are painted. */
    Optional<String> decide() {
        Map<Guid, Double> painted = new LinkedHashMap<>();
        sources.forEach(source -> IntStream.range(0, LAYERS)
                .filter(layer -> source.weights[layer] > 0)
                .forEach(layer ->
                        painted.merge(source.tile.materials().get(layer), source.weights[layer], Double::sum)));
        List<Guid> ranked = painted.entrySet().stream()
                .sorted(Map.Entry.<Guid, Double>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
        List<Guid> kept = ranked.subList(0, Math.min(LAYERS, ranked.size()));
        Source largest = Collections.max(sources, Comparator.comparingDouble(source -> source.cells));
        materials.addAll(largest.tile.materials());
        dropLeftBehind(largest, kept);
        for (Guid material : kept) {
            if (!materials.contains(material)) {
                int spare = IntStream.range(0, LAYERS)
                        .filter(layer ->
                                !kept.contains(materials.get(layer)) || materials.indexOf(materials.get(layer)) < layer)
                        .boxed()
                        .max(Comparator.<Integer, Boolean>comparing(
                                        layer -> materials.get(layer).isNone())
                                .thenComparing(layer -> layer))
                        .orElseThrow();
                materials.set(spare, material);
            }
        }
        sources.forEach(source -> Arrays.setAll(source.targets, layer -> {
            Guid material = source.tile.materials().get(layer);
            return materials.get(layer).equals(material) ? layer : materials.indexOf(material);
        }));
        List<Guid> lost = ranked.subList(kept.size(), ranked.size());
        double share = lost.stream()
                        .mapToDouble(material -> painted.getOrDefault(material, 0.0))
                        .sum()
                / 255
                / (SplatTile.CELLS * SplatTile.CELLS);
        return lost.isEmpty()
                ? Optional.empty()
                : Optional.of(Words.format(
                        "it loses the least used (%s), which cover %.2f%% of it",
                        Words.some(
                                lost.stream()
                                        .map(guid -> TerrainMaterials.stock(guid)
                                                .map(TerrainMaterials.Stock::name)
                                                .orElse(guid.toString()))
                                        .toList(),
                                3),
                        100 * share));
    }

    /**
     * A material that an earlier shift brought into a tile leaves it again with the part that is painted in it. Such a
     * material is known by its layer: the last, after an empty one, or one where another part of the same tile still lists
     * what was there before.
     */
    private void dropLeftBehind(Source largest, List<Guid> kept) {
        long[] totals = largest.tile.splats().totals();
        boolean last = true;
        for (int layer = LAYERS - 1; layer >= 0; layer--) {
            if (totals[layer] > 0
                    && largest.weights[layer] == 0
                    && !materials.get(layer).isNone()) {
                boolean added = last && materials.subList(0, layer).contains(Guid.NONE);
                materials.set(
                        layer,
                        added ? Guid.NONE : formerly(largest, layer, kept).orElse(materials.get(layer)));
            }
            last = last && materials.get(layer).isNone();
        }
    }

    /** What a source that agrees with the largest on all painted layers lists in a layer, without using it. */
    private Optional<Guid> formerly(Source largest, int layer, List<Guid> kept) {
        return sources.stream()
                .filter(source -> source != largest && source.tile.splats().totals()[layer] == 0)
                .map(source -> source.tile.materials())
                .filter(other -> !kept.contains(other.get(layer))
                        && IntStream.range(0, LAYERS)
                                .allMatch(i ->
                                        largest.weights[i] == 0 || other.get(i).equals(materials.get(i))))
                .map(other -> other.get(layer))
                .findFirst();
    }

    List<Guid> materials() {
        return List.copyOf(materials);
    }

    /** Adds a source cell's weights in their new layers; false where some belong to a material that is lost. */
    boolean gather(@Nullable Tile tile, int row, int column, double share, double[] into) {
        boolean whole = true;
        if (tile != null && share > 0) {
            int[] targets = source(tile).targets;
            for (int layer = 0; layer < LAYERS; layer++) {
                int weight = tile.splats().weight(row, column, layer);
                if (targets[layer] >= 0) {
                    into[targets[layer]] += share * weight;
                }
                whole = whole && (targets[layer] >= 0 || weight == 0);
            }
        }
        return whole;
    }

    private Source source(Tile tile) {
        for (Source source : sources) {
            if (source.tile == tile) {
                return source;
            }
        }
        sources.add(new Source(tile));
        return sources.get(sources.size() - 1);
    }
}
