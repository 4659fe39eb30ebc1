package app.turnstone.loot;

import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.value.LevelType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The first stock of a map's item points. Each region fills a quota, and an empty roll leaves its share to other points. */
public final class ItemPoints {
    /** With more uncertain points in a region, their number is as good as its mean. */
    private static final int MOST_EXACT = 1500;

    private ItemPoints() {}

    /** For each region that has points, how many items it wants. */
    public static List<Integer> quotas(HostedMap map) {
        float chance = map.gameplay().number("Items.Spawn_Chance");
        return SpawnKind.ITEM.points(map.level()).stream()
                .collect(Collectors.groupingBy(SpawnPoint::region, Collectors.counting()))
                .values()
                .stream()
                .map(points -> map.is(LevelType.ARENA) ? points.intValue() : Counts.share(points.intValue(), chance))
                .toList();
    }

    static List<Yield> of(HostedMap map, Rolls rolls) {
        Points points = new Points(map.level(), SpawnKind.ITEM, rolls);
        float chance = map.is(LevelType.ARENA) ? 1 : map.gameplay().number("Items.Spawn_Chance");
        double[] rolled = new double[points.all.size()];
        for (List<Integer> region : IntStream.range(0, rolled.length)
                .boxed()
                .collect(Collectors.groupingBy(point -> points.all.get(point).region()))
                .values()) {
            int quota = Counts.share(region.size(), chance);
            Map<Double, Double> byChance = new HashMap<>();
            for (int point : region) {
                rolled[point] = byChance.computeIfAbsent(
                        points.anything(point),
                        unused -> reached(
                                region.stream()
                                        .filter(other -> other != point)
                                        .mapToDouble(points::anything)
                                        .toArray(),
                                quota));
            }
        }
        return points.yields(Source.ITEM_POINTS, point -> rolled[point]);
    }

    /** The chance that a point's turn comes before the others, with these chances of giving something, have met the quota. */
    private static double reached(double[] others, int quota) {
        long certain = DoubleStream.of(others).filter(chance -> chance == 1).count();
        double[] uncertain = DoubleStream.of(others)
                .filter(chance -> chance > 0 && chance < 1)
                .toArray();
        if (uncertain.length > MOST_EXACT) {
            return Math.min(1, quota / (DoubleStream.of(others).sum() + 1));
        }
        double[] odds = Counts.successes(uncertain);
        return IntStream.range(0, odds.length)
                .mapToDouble(count -> odds[count] * Math.min(1, quota / (certain + count + 1.0)))
                .sum();
    }
}
