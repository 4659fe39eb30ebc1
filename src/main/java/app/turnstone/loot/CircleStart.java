package app.turnstone.loot;

import app.turnstone.arena.Circle;
import app.turnstone.arena.StartCircle;
import app.turnstone.assets.Asset;
import app.turnstone.base.Words;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What lies within a starting circle when a round begins, on average. */
public record CircleStart(Map<Spawnable, Double> items, Map<Spawnable, Double> guns, Map<Spawnable, Double> vehicles) {
    private static final int NAMED = 3;

    public static CircleStart of(Stock stock, Circle circle) {
        Map<Spawnable, Double> items = within(stock, Source.ITEM_POINTS, circle);
        Map<Spawnable, Double> guns = new TreeMap<>(items);
        guns.keySet()
                .removeIf(item -> item.asset(stock.map().catalogue())
                        .filter(asset -> asset.is("Gun"))
                        .isEmpty());
        return new CircleStart(items, guns, within(stock, Source.VEHICLE_POINTS, circle));
    }

    /** A header, and a row for each circle. */
    public static List<List<String>> table(Stock stock, List<StartCircle> circles) {
        return Stream.concat(
                        Stream.of(List.of("Circle", "Items", "Guns", "Vehicles")),
                        circles.stream().map(start -> {
                            CircleStart within = of(stock, start.circle());
                            return List.of(
                                    Integer.toString(start.index()),
                                    Words.amount(total(within.items)),
                                    describe(within.guns, stock),
                                    describe(within.vehicles, stock));
                        }))
                .toList();
    }

    /** What each player is handed, which is the same in every circle, and whether the game's tables are missing from all this. */
    public static String loadouts(Stock stock) {
        String handed = Stream.of(Source.SPAWN_LOADOUT, Source.ARENA_LOADOUT)
                .filter(source ->
                        !stock.totals(new Stock.Channel(source, false)).isEmpty())
                .map(source -> source.label() + ", items for each player: "
                        + describe(stock.totals(new Stock.Channel(source, false)), stock, 2 * NAMED) + ".")
                .collect(Collectors.joining(" "));
        return (handed.isEmpty() ? "Players are handed no loadout." : handed)
                + (stock.map().catalogue().hasGame()
                        ? ""
                        : " The game was not found, so what its spawn tables give is not counted.");
    }

    public static double total(Map<Spawnable, Double> things) {
        return things.values().stream().mapToDouble(Double::doubleValue).sum();
    }

    /** Such as "12.5 (Colt 4.1, Ace 3, Viper 2.2 and 9 more)". */
    public static String describe(Map<Spawnable, Double> things, Stock stock) {
        return describe(things, stock, NAMED);
    }

    private static String describe(Map<Spawnable, Double> things, Stock stock, int most) {
        List<String> names = things.entrySet().stream()
                .sorted(Map.Entry.<Spawnable, Double>comparingByValue().reversed())
                .map(thing -> thing.getKey()
                                .asset(stock.map().catalogue())
                                .map(Asset::name)
                                .orElse("id " + thing.getKey().key())
                        + " ×" + Words.amount(thing.getValue()))
                .toList();
        return things.isEmpty() ? "0" : Words.amount(total(things)) + " (" + Words.some(names, most) + ")";
    }

    private static Map<Spawnable, Double> within(Stock stock, Source source, Circle circle) {
        Map<Spawnable, Double> things = new TreeMap<>();
        for (Yield each : stock.yields(new Stock.Channel(source, false))) {
            double rolls = each.spots().stream()
                    .filter(spot -> !circle.excludes(spot.at().x(), spot.at().z()))
                    .mapToDouble(Yield.Spot::rolls)
                    .sum();
            if (rolls > 0) {
                each.roll().odds().forEach((thing, chance) -> things.merge(thing, rolls * chance, Double::sum));
            }
        }
        return things;
    }
}
