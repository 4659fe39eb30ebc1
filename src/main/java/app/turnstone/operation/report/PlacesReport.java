package app.turnstone.operation.report;

import app.turnstone.base.Words;
import app.turnstone.loot.LootKind;
import app.turnstone.loot.balance.PlaceFigures;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The loot of one or more maps by place and by kind, as rows of text and as JSON. */
public record PlacesReport(List<PlaceFigures> maps) {
    /** A figure that stands out has ▲ or ▼ after it. */
    public List<List<String>> table() {
        List<List<String>> rows = new ArrayList<>();
        for (PlaceFigures map : maps) {
            rows.add(row(map.map(), "Items", "Share", LootKind::label, "Zombies", "From spawn"));
            Stream.concat(map.places().stream(), Stream.of(map.median(), map.whole()))
                    .forEach(place -> rows.add(row(
                            place.name(),
                            figure(place.items()),
                            Words.format("%.0f%%", 100 * map.share(place)),
                            kind -> cell(map, place, kind),
                            figure(place.zombies()),
                            distance(place))));
        }
        return rows;
    }

    public static String cell(PlaceFigures map, PlaceFigures.Row place, LootKind kind) {
        return figure(place.of(kind))
                + switch (map.mark(place, kind)) {
                    case POOR -> " ▼";
                    case RICH -> " ▲";
                    case USUAL -> "";
                };
    }

    /** To one decimal below 10, and whole from there. */
    public static String figure(double expected) {
        return expected == 0
                ? "0"
                : expected < 0.05 ? "<0.1" : Words.format(expected < 10 ? "%.1f" : "%,.0f", expected);
    }

    public static String distance(PlaceFigures.Row place) {
        return Double.isNaN(place.distance()) ? "" : Words.format("%,.0f m", place.distance());
    }

    public List<Map<String, Object>> json() {
        return maps.stream()
                .flatMap(map -> map.places().stream().map(place -> {
                    Map<String, Object> entry = new LinkedHashMap<>();
                    entry.put("map", map.map());
                    entry.put("name", place.name());
                    entry.put("points", place.points());
                    entry.put("items", place.items());
                    entry.put("share", map.share(place));
                    entry.put("zombies", place.zombies());
                    entry.put("distance", Double.isNaN(place.distance()) ? null : place.distance());
                    entry.put(
                            "kinds",
                            Stream.of(LootKind.values())
                                    .collect(Collectors.toMap(
                                            kind -> kind.name().toLowerCase(Locale.ROOT),
                                            place::of,
                                            Double::sum,
                                            LinkedHashMap::new)));
                    return entry;
                }))
                .toList();
    }

    private static List<String> row(
            String name,
            String items,
            String share,
            Function<LootKind, String> kinds,
            String zombies,
            String distance) {
        return Stream.of(
                        Stream.of(name, items, share),
                        Stream.of(LootKind.values()).map(kinds),
                        Stream.of(zombies, distance))
                .flatMap(cells -> cells)
                .toList();
    }
}
