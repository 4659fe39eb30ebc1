package app.turnstone.loot.balance;

import app.turnstone.level.Level;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.value.Vec3;
import app.turnstone.loot.LootKind;
import app.turnstone.loot.Source;
import app.turnstone.loot.Spawnable;
import app.turnstone.loot.Stock;
import app.turnstone.loot.Yield;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * What each named place holds at the start, by kind.
 *
 * @param places those that hold anything, the richest first, and {@link NamedPlaces#ELSEWHERE} last
 * @param median the middle figure of each column among the towns
 */
public record PlaceFigures(String map, List<Row> places, Row median, Row whole) {
    /** A place with this many item points is a town. Smaller ones are listed, and left out of the median. */
    public static final int TOWN = 40;

    /**
     * One place.
     *
     * @param items all that its item points give, whatever the kind
     * @param distance in metres from its centre to the nearest player spawn; NaN where there is none
     */
    public record Row(
            String name, int points, double items, Map<LootKind, Double> kinds, double zombies, double distance) {
        public double of(LootKind kind) {
            return kinds.getOrDefault(kind, 0.0);
        }

        public boolean isTown() {
            return points >= TOWN && !name.equals(NamedPlaces.ELSEWHERE);
        }
    }

    /** How a town's figure stands to the median town's. */
    public enum Mark {
        POOR,
        USUAL,
        RICH
    }

    public static PlaceFigures of(Stock stock) {
        Level level = stock.map().level();
        NamedPlaces places = new NamedPlaces(level);
        Map<Spawnable, LootKind> kinds = LootKind.ofAll(stock.map().catalogue());
        Map<String, Map<LootKind, Double>> byKind = new HashMap<>();
        Map<String, Double> items = new HashMap<>();
        for (Source source : List.of(Source.ITEM_POINTS, Source.VEHICLE_POINTS)) {
            for (Yield each : stock.yields(new Stock.Channel(source, false))) {
                Map<LootKind, Double> chances = new EnumMap<>(LootKind.class);
                each.roll()
                        .odds()
                        .forEach((thing, chance) -> Optional.ofNullable(kinds.get(thing))
                                .ifPresent(kind -> chances.merge(kind, chance, Double::sum)));
                sums(each.spots(), places).forEach((place, rolls) -> {
                    chances.forEach(
                            (kind, chance) -> byKind.computeIfAbsent(place, unused -> new EnumMap<>(LootKind.class))
                                    .merge(kind, rolls * chance, Double::sum));
                    items.merge(
                            place,
                            source == Source.ITEM_POINTS ? rolls * each.roll().anything() : 0,
                            Double::sum);
                });
            }
        }
        Map<String, Double> zombies = sums(stock.zombies(), places);
        Map<String, Long> points = SpawnKind.ITEM.points(level).stream()
                .collect(Collectors.groupingBy(point -> places.at(point.position()), Collectors.counting()));
        List<Row> rows = Stream.concat(places.names().stream(), Stream.of(NamedPlaces.ELSEWHERE))
                .distinct()
                .map(name -> new Row(
                        name,
                        points.getOrDefault(name, 0L).intValue(),
                        items.getOrDefault(name, 0.0),
                        byKind.getOrDefault(name, Map.of()),
                        zombies.getOrDefault(name, 0.0),
                        places.centre(name).map(at -> distance(level, at)).orElse(Double.NaN)))
                .filter(row -> row.points > 0 || row.zombies > 0 || !row.kinds.isEmpty())
                .sorted(Comparator.comparing((Row row) -> row.name.equals(NamedPlaces.ELSEWHERE))
                        .thenComparingDouble(row -> -row.items))
                .toList();
        List<Row> towns = rows.stream().filter(Row::isTown).toList();
        return new PlaceFigures(
                stock.map().mapName(),
                rows,
                summary("Median town", towns, PlaceFigures::middle, true),
                summary("Whole map", rows, DoubleStream::sum, false));
    }

    /** Poor at half the median or less, rich at twice or more, where that is a difference of a whole item. */
    public Mark mark(Row row, LootKind kind) {
        double usual = median.of(kind);
        double own = row.of(kind);
        if (!row.isTown() || !places.contains(row) || Math.abs(own - usual) < 1) {
            return Mark.USUAL;
        }
        return own <= usual / 2 ? Mark.POOR : own >= 2 * usual ? Mark.RICH : Mark.USUAL;
    }

    /** The place's part of all the map's items, from 0 to 1. */
    public double share(Row row) {
        return whole.items == 0 ? 0 : row.items / whole.items;
    }

    /** The expected number in each place, for any choice of things. */
    public static Map<String, Double> sums(List<Yield.Spot> spots, NamedPlaces places) {
        Map<String, Double> sums = new HashMap<>();
        spots.forEach(spot -> sums.merge(places.at(spot.at()), spot.rolls(), Double::sum));
        return sums;
    }

    private static Row summary(String name, List<Row> rows, ToDoubleFunction<DoubleStream> of, boolean withDistance) {
        ToDoubleFunction<ToDoubleFunction<Row>> column =
                figure -> of.applyAsDouble(rows.stream().mapToDouble(figure));
        return new Row(
                name,
                (int) column.applyAsDouble(Row::points),
                column.applyAsDouble(Row::items),
                Stream.of(LootKind.values())
                        .collect(Collectors.toMap(kind -> kind, kind -> column.applyAsDouble(row -> row.of(kind)))),
                column.applyAsDouble(Row::zombies),
                withDistance && !rows.isEmpty() ? column.applyAsDouble(Row::distance) : Double.NaN);
    }

    /** The median; 0 of nothing. */
    public static double middle(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return sorted.length == 0 ? 0 : (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    private static double distance(Level level, Vec3 centre) {
        return SpawnKind.PLAYER.points(level).stream()
                .mapToDouble(spawn -> spawn.position().minus(centre).withY(0).length())
                .min()
                .orElse(Double.NaN);
    }
}
