package app.turnstone.edit.spawns;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.SpawnEntry;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What one spawn point of a table really yields, by the game's rules of drawing.
 *
 * @param tiers how often each tier is drawn, which is not its stored chance unless those add up to 1
 * @param assets probability by legacy id
 * @param remarks where the outcome is not what the table seems to say, as sentences
 */
public record TableOdds(List<Double> tiers, Map<Integer, Double> assets, double nothing, List<String> remarks) {

    /** Where the ids in a kind's tables are looked up. Zombies wear items. */
    public static IdSpace space(SpawnKind kind) {
        return switch (kind) {
            case VEHICLE -> IdSpace.VEHICLE;
            case ANIMAL -> IdSpace.ANIMAL;
            case ITEM, ZOMBIE, PLAYER -> IdSpace.ITEM;
        };
    }

    public static TableOdds of(SpawnTable table, SpawnKind kind, Catalogue catalogue) {
        IdSpace space = space(kind);
        List<String> remarks = new ArrayList<>();
        Map<Integer, Double> assets = new TreeMap<>();
        List<Double> tiers = Collections.nCopies(table.tiers().size(), 0.0);
        if (table.spawnAssetId() != 0) {
            catalogue
                    .spawnTables()
                    .table(table.spawnAssetId())
                    .ifPresentOrElse(
                            asset -> roll(asset, catalogue, assets),
                            () -> remarks.add("Spawn table asset " + table.spawnAssetId()
                                    + " is not installed, so its odds are unknown."));
        } else {
            // The game drops unknown items as it loads, and then the tiers that are left empty.
            boolean drops = kind == SpawnKind.ITEM;
            List<List<Integer>> ids = table.tiers().stream()
                    .map(tier -> tier.ids().stream()
                            .filter(id -> !drops || isKnown(catalogue, space, id))
                            .toList())
                    .toList();
            tiers = draws(table, tier -> !drops || !ids.get(tier).isEmpty(), remarks);
            for (int tier = 0; tier < ids.size(); tier++) {
                for (int id : ids.get(tier)) {
                    assets.merge(id, tiers.get(tier) / ids.get(tier).size(), Double::sum);
                }
            }
        }
        long unknown = Stream.concat(
                        assets.keySet().stream(),
                        table.spawnAssetId() != 0
                                ? Stream.empty()
                                : table.tiers().stream().flatMap(tier -> tier.ids().stream()))
                .distinct()
                .filter(id -> !isKnown(catalogue, space, id))
                .count();
        if (unknown > 0) {
            remarks.add(unknown + (unknown == 1 ? " id is" : " ids are")
                    + " not installed here, and cannot spawn. Turnstone keeps them.");
        }
        assets.entrySet().removeIf(entry -> entry.getValue() == 0 || !isKnown(catalogue, space, entry.getKey()));
        double nothing =
                1 - assets.values().stream().mapToDouble(Double::doubleValue).sum();
        return new TableOdds(tiers, assets, nothing < 1e-6 ? 0 : nothing, remarks);
    }

    private static boolean isKnown(Catalogue catalogue, IdSpace space, int id) {
        return !catalogue.hasGame() || catalogue.find(space, id).isPresent();
    }

    /** The game walks the tiers by rising chance up to a draw from 0 to 1, and picks any tier if they fall short. */
    private static List<Double> draws(SpawnTable table, IntPredicate loaded, List<String> remarks) {
        List<Integer> order = IntStream.range(0, table.tiers().size())
                .filter(loaded)
                .boxed()
                .sorted(Comparator.comparingDouble(
                        tier -> table.tiers().get(tier).chance()))
                .toList();
        double[] draws = new double[table.tiers().size()];
        double total = 0;
        double covered = 0;
        for (int tier : order) {
            total += table.tiers().get(tier).chance();
            draws[tier] = total > covered ? Math.min(1, total) - covered : 0;
            covered += draws[tier];
        }
        for (int tier : order) {
            draws[tier] += (1 - covered) / order.size();
        }
        if (!order.isEmpty() && !(Math.abs(total - 1) < 0.005)) {
            remarks.add(String.format(
                    Locale.ROOT,
                    "The chances of the tiers that the game loads add up to %.1f%%: %s.",
                    100 * total,
                    total > 1 ? "the likeliest are cut short" : "the rest is shared equally between them"));
        }
        return DoubleStream.of(draws).boxed().toList();
    }

    private static void roll(Asset start, Catalogue catalogue, Map<Integer, Double> assets) {
        catalogue.spawnTables().spread(start, table -> {}, (branch, chance) -> {
            SpawnEntry entry = branch.entry();
            assets.merge(
                    entry.tableId() != 0
                            ? 0
                            : entry.assetId() != 0
                                    ? entry.assetId()
                                    : catalogue
                                            .find(entry.guid())
                                            .map(Asset::id)
                                            .orElse(0),
                    chance,
                    Double::sum);
        });
        assets.remove(0);
    }
}
