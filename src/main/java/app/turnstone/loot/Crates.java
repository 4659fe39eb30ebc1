package app.turnstone.loot;

import app.turnstone.arena.Arena;
import app.turnstone.arena.Draw;
import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.Dat;
import app.turnstone.assets.IdSpace;
import app.turnstone.base.Guid;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import app.turnstone.links.LevelReferences;
import app.turnstone.links.Reference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What an airdrop's crate holds. Large items often fail to fit, so crates are filled many times over from a fixed seed. */
final class Crates {
    private static final Guid STOCK_AIRDROP = Guid.of("229440c249dc490ba26ce71e8a59d5c6");
    private static final int STOCK_CRATE = 1374;
    private static final int STOCK_SIDE = 7;
    private static final int FILLINGS = 4000;
    private static final int ROUNDS = 4000;
    private static final int MOST_ITEMS = 200;
    private static final int MOST_FAILURES = 8;

    private static final Simulations<Map<Spawnable, Double>> FILLED = new Simulations<>();

    private final Catalogue catalogue;
    private final int width;
    private final int height;

    private Crates(HostedMap map) {
        catalogue = map.catalogue();
        Optional<Dat> crate = map.levelAsset()
                .flatMap(body -> catalogue.find(body.guid("Airdrop")))
                .or(() -> catalogue.find(STOCK_AIRDROP))
                .flatMap(airdrop -> catalogue.find(airdrop.body().guid("Landed_Barricade")))
                .or(() -> catalogue.find(IdSpace.ITEM, STOCK_CRATE))
                .map(Asset::body);
        width = crate.map(body -> ItemGrid.cells(body, "Storage_X")).orElse(STOCK_SIDE);
        height = crate.map(body -> ItemGrid.cells(body, "Storage_Y")).orElse(STOCK_SIDE);
    }

    static List<Yield> of(HostedMap map, Rolls rolls) {
        Map<Vec3, Long> drops = drops(map);
        double total = drops.values().stream().mapToLong(Long::longValue).sum();
        Map<Asset, List<Yield.Spot>> spots = new LinkedHashMap<>();
        Map<Vec3, List<Asset>> tables = new LinkedHashMap<>();
        for (Reference cargo : LevelReferences.airdrops(map.level())) {
            Vec3 marker = cargo.position().orElseThrow();
            cargo.target(map.catalogue())
                    .filter(asset -> drops.containsKey(marker))
                    .ifPresent(asset -> tables.computeIfAbsent(marker, at -> new ArrayList<>())
                            .add(asset));
        }
        tables.forEach((at, here) -> here.forEach(table -> spots.computeIfAbsent(table, unused -> new ArrayList<>())
                .add(new Yield.Spot(at, drops.getOrDefault(at, 0L) / total / here.size()))));
        Crates crates = new Crates(map);
        return spots.entrySet().stream()
                .map(table -> Yield.at(
                        Source.AIRDROPS,
                        "Airdrop markers",
                        new Yield.Roll(
                                crates.contents(rolls.of(Optional.of(table.getKey()), IdSpace.ITEM)
                                        .odds()),
                                Optional.of(table.getKey()),
                                Optional.empty()),
                        table.getValue()))
                .toList();
    }

    /** How often a plane comes to each place, relative to the others. On an arena that depends on the first target. */
    private static Map<Vec3, Long> drops(HostedMap map) {
        if (map.is(LevelType.HORDE) || !map.gameplay().bool("Events.Use_Airdrops")) {
            return Map.of();
        }
        Arena arena = Arena.of(map.level(), map.catalogue(), map.difficulty(), map.host());
        Stream<Vec3> places = map.is(LevelType.ARENA) && !arena.markers().isEmpty()
                ? IntStream.range(0, ROUNDS)
                        .mapToObj(round ->
                                Draw.of(arena, OptionalInt.empty(), 1, round).drop())
                        .flatMap(Optional::stream)
                : arena.markers().stream()
                        .filter(marker -> !marker.tableMissing())
                        .map(Arena.Marker::position);
        return places.collect(Collectors.groupingBy(at -> at, Collectors.counting()));
    }

    private Map<Spawnable, Double> contents(Map<Spawnable, Double> odds) {
        List<Spawnable> items = List.copyOf(odds.keySet());
        double[] upTo = odds.values().stream().mapToDouble(Double::doubleValue).toArray();
        Arrays.parallelPrefix(upTo, Double::sum);
        int[][] sizes = items.stream()
                .map(item -> item.asset(catalogue)
                        .map(asset -> new int[] {
                            ItemGrid.cells(asset.body(), "Size_X"), ItemGrid.cells(asset.body(), "Size_Y")
                        })
                        .orElse(new int[] {1, 1}))
                .toArray(int[][]::new);
        return FILLED.of(List.of(odds, Arrays.deepToString(sizes), width, height), () -> fill(odds, upTo, sizes));
    }

    private Map<Spawnable, Double> fill(Map<Spawnable, Double> odds, double[] upTo, int[][] sizes) {
        List<Spawnable> items = List.copyOf(odds.keySet());
        int[] counts = new int[items.size()];
        SplittableRandom random = new SplittableRandom(1);
        // A huge crate costs far more to fill, and holds enough items to average out sooner.
        int fillings = Math.max(20, (int) (FILLINGS * Math.min(1, Math.pow(100.0 / (width * height), 2))));
        for (int filling = 0; filling < fillings; filling++) {
            ItemGrid crate = new ItemGrid(width, height);
            for (int held = 0, failures = 0; failures < MOST_FAILURES; ) {
                int found = Arrays.binarySearch(upTo, random.nextDouble());
                int item = found < 0 ? -found - 1 : found;
                if (item == items.size()) {
                    break;
                } else if (held < MOST_ITEMS && crate.add(sizes[item][0], sizes[item][1])) {
                    held++;
                    counts[item]++;
                } else {
                    failures++;
                }
            }
        }
        Map<Spawnable, Double> contents = new TreeMap<>();
        for (int item = 0; item < counts.length; item++) {
            // One that was too rare to come up still does so, at least as the first roll.
            boolean fits = new ItemGrid(width, height).add(sizes[item][0], sizes[item][1]);
            if (fits) {
                contents.put(
                        items.get(item),
                        counts[item] > 0 ? counts[item] / (double) fillings : odds.getOrDefault(items.get(item), 0.0));
            }
        }
        return contents;
    }
}
