package app.turnstone.loot;

import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.value.Vec3;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The points of one kind that has tables of its own, each with what a roll there gives. */
final class Points {
    private static final int MOST_PAIRS = 2_000_000;

    final List<SpawnPoint> all;
    private final SpawnKind kind;
    private final List<String> names;
    private final Map<Integer, Yield.Roll> rolls = new TreeMap<>();
    private final double[] anything;

    Points(Level level, SpawnKind kind, Rolls odds) {
        this.kind = kind;
        all = kind.points(level).toList();
        names = kind.tableNames(level);
        Map<Integer, Double> chances = new HashMap<>();
        anything = all.stream()
                .mapToDouble(point -> chances.computeIfAbsent(
                        point.table(),
                        table -> rolls.computeIfAbsent(table, index -> odds.of(level, kind, index))
                                .anything()))
                .toArray();
    }

    /** The chance that a roll at this point gives something. */
    double anything(int point) {
        return anything[point];
    }

    /** All that a simulation learns from it. */
    List<?> inputs() {
        return List.of(all, DoubleStream.of(anything).boxed().toList());
    }

    /** A yield for each table, given how often each point is rolled. */
    List<Yield> yields(Source source, IntToDoubleFunction rolled) {
        Map<Integer, List<Yield.Spot>> spots = IntStream.range(0, all.size())
                .boxed()
                .collect(Collectors.groupingBy(
                        point -> all.get(point).table(),
                        Collectors.mapping(
                                point -> new Yield.Spot(all.get(point).position(), rolled.applyAsDouble(point)),
                                Collectors.toList())));
        return rolls.entrySet().stream()
                .filter(table -> table.getKey() < names.size())
                .map(table -> Yield.at(
                        source,
                        kind.label() + " table " + names.get(table.getKey()),
                        table.getValue(),
                        spots.getOrDefault(table.getKey(), List.of())))
                .toList();
    }

    /** For each point, the others that lie nearer than this. */
    int[][] neighbours(double metres) {
        int[] byX = IntStream.range(0, all.size())
                .boxed()
                .sorted(Comparator.comparingDouble(
                        point -> all.get(point).position().x()))
                .mapToInt(Integer::intValue)
                .toArray();
        List<IntStream.Builder> near =
                Stream.generate(IntStream::builder).limit(all.size()).toList();
        int pairs = 0;
        for (int i = 0; i < byX.length; i++) {
            Vec3 at = all.get(byX[i]).position();
            for (int j = i + 1; j < byX.length && all.get(byX[j]).position().x() - at.x() < metres; j++) {
                if (all.get(byX[j]).position().minus(at).length() < metres) {
                    if (++pairs > MOST_PAIRS) {
                        throw new Refusal("Thousands of " + kind.label().toLowerCase(Locale.ROOT)
                                + " points lie in one place, which is too many to work their loot out");
                    }
                    near.get(byX[i]).add(byX[j]);
                    near.get(byX[j]).add(byX[i]);
                }
            }
        }
        return near.stream().map(others -> others.build().toArray()).toArray(int[][]::new);
    }
}
