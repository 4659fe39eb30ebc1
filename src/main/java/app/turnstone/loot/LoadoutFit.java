package app.turnstone.loot;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.base.Words;
import app.turnstone.config.Loadout;
import app.turnstone.level.Level;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ObjDoubleConsumer;

/**
 * How much of a loadout finds no room, over many players from a fixed seed. The game's own starting kit is not counted.
 *
 * @param dropped the mean number for each player, by item
 */
public record LoadoutFit(String field, Map<Asset, Double> dropped) {
    private static final int PLAYERS = 200;
    /** Far more than any inventory holds. The rest of a larger amount is taken to go the same way. */
    private static final int MOST_ROLLS = 400;

    private static final int MOST_ENTRIES = 200;

    public static LoadoutFit of(Level level, Catalogue catalogue, String field) {
        Map<Asset, Double> dropped = new LinkedHashMap<>();
        Random random = new Random(1);
        for (int player = 0; player < PLAYERS; player++) {
            roll(level, catalogue, field, random, (item, times) -> dropped.merge(item, times / PLAYERS, Double::sum));
        }
        return new LoadoutFit(field, dropped);
    }

    /** Equips one player, and reports what of this list finds no room. In an arena round they still hold what they spawned with. */
    public static PlayerInventory roll(
            Level level, Catalogue catalogue, String field, Random random, ObjDoubleConsumer<Asset> noRoom) {
        PlayerInventory inventory = field.equals(Loadout.ARENA)
                ? roll(level, catalogue, Loadout.SPAWN, random, (item, times) -> {})
                : new PlayerInventory();
        level.config().loadouts(field).stream().limit(MOST_ENTRIES).forEach(entry -> {
            int rolls = Math.min(entry.amount(), MOST_ROLLS);
            for (int i = 0; i < rolls; i++) {
                catalogue
                        .find(
                                IdSpace.ITEM,
                                catalogue
                                        .spawnTables()
                                        .roll(entry.tableId(), random)
                                        .orElse(0))
                        .filter(item -> !inventory.add(item))
                        .ifPresent(item -> noRoom.accept(item, entry.amount() / (double) rolls));
            }
        });
        return inventory;
    }

    /** The same list, with the entries that can give clothes with pockets first. */
    public static List<Loadout> clothesFirst(List<Loadout> entries, Catalogue catalogue) {
        return entries.stream()
                .sorted(Comparator.comparing(entry ->
                        catalogue.spawnTables().odds(entry.tableId()).items().keySet().stream()
                                .flatMap(id -> catalogue.find(IdSpace.ITEM, id).stream())
                                .noneMatch(PlayerInventory::addsRoom)))
                .toList();
    }

    public double total() {
        return dropped.values().stream().mapToDouble(Double::doubleValue).sum();
    }

    /** Such as "33 items find no room, and are lost: 33 × Military Magazine". */
    public String describe() {
        List<String> items = dropped.entrySet().stream()
                .sorted(Map.Entry.<Asset, Double>comparingByValue().reversed())
                .map(item ->
                        Words.amount(item.getValue()) + " × " + item.getKey().name())
                .toList();
        return "On average " + Words.amount(total()) + " items find no room, and "
                + (field.equals(Loadout.ARENA) ? "drop at the player's feet: " : "are lost: ") + Words.some(items, 3);
    }
}
