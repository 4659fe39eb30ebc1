package app.turnstone.assets;

import app.turnstone.config.Loadout;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * What a list of loadout entries hands to one player.
 *
 * @param items the most frequent first
 * @param nothing the chance of getting no item at all
 */
public record LoadoutOdds(List<Item> items, double nothing, List<String> problems) {
    /** An item's mean count for each player, and the chance that a player gets it at all. */
    public record Item(int id, String name, double expected, double atLeastOne) {}

    public static LoadoutOdds of(List<Loadout> loadouts, SpawnTables tables) {
        Map<Integer, Double> expected = new TreeMap<>();
        Map<Integer, Double> missed = new HashMap<>();
        Set<String> problems = new LinkedHashSet<>();
        double nothing = 1;
        for (Loadout loadout : loadouts) {
            Odds odds = tables.odds(loadout.tableId());
            problems.addAll(odds.problems());
            problems.addAll(tables.borrowings(loadout.tableId(), odds.items().keySet()));
            nothing *= Math.pow(odds.nothing(), loadout.amount());
            if (loadout.amount() == 0) {
                problems.add("The amount for table " + loadout.tableId() + " is 0, so it is never rolled.");
                continue;
            }
            odds.items().forEach((id, chance) -> {
                expected.merge(id, chance * loadout.amount(), Double::sum);
                missed.merge(id, Math.pow(Math.max(0, 1 - chance), loadout.amount()), (a, b) -> a * b);
            });
        }
        List<Item> items = expected.entrySet().stream()
                .map(item -> new Item(
                        item.getKey(),
                        tables.itemName(item.getKey()),
                        item.getValue(),
                        1 - missed.getOrDefault(item.getKey(), 1.0)))
                .sorted(Comparator.comparingDouble(Item::expected).reversed())
                .toList();
        return new LoadoutOdds(items, nothing, List.copyOf(problems));
    }

    /** The mean number of items for each player. */
    public double expectedItems() {
        return items.stream().mapToDouble(Item::expected).sum();
    }
}
