package app.turnstone.arena;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Host;
import app.turnstone.level.Level;
import app.turnstone.level.PlayArea;
import app.turnstone.level.Water;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.Volume;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import java.util.DoubleSummaryStatistics;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.joml.Vector2d;

/** Many rounds of one arena, and what they add up to. The same seed gives the same survey on any number of threads. */
public record Survey(Arena arena, Request request, List<Outcome> outcomes) {
    public static final int MAX_ROUNDS = 1_000_000;

    /** {@code circle} restricts the rounds to one starting circle. */
    public record Request(int players, OptionalInt circle, int rounds, long seed) {
        public Request {
            if (rounds < 1 || rounds > MAX_ROUNDS || players < 1) {
                throw new Refusal(
                        players < 1
                                ? "A round needs at least one player"
                                : Words.format("The number of rounds is from 1 to %,d", MAX_ROUNDS));
            }
        }
    }

    /** How far from the final circle a spawn lies, on average over the rounds that may use it; NaN where none may. */
    public record Fairness(Vec3 spawn, double meanDistance, double usableShare) {}

    public static Survey of(Arena arena, Request request) {
        int circle = request.circle.orElse(0);
        if (circle < 0 || circle >= arena.circles().size()) {
            throw new Refusal("There is no circle " + circle + ": they are numbered from 0 to "
                    + (arena.circles().size() - 1));
        }
        Terrain terrain = new Terrain(arena.level());
        return new Survey(
                arena,
                request,
                IntStream.range(0, request.rounds)
                        .parallel()
                        .mapToObj(number -> play(arena, request, terrain, number))
                        .toList());
    }

    /** The same request on each of the three difficulties, by label. Those with these very rules are not played again. */
    public Map<String, Survey> byDifficulty(Catalogue catalogue, Host host) {
        Map<String, Survey> surveys = new LinkedHashMap<>();
        for (Difficulty each : Difficulty.values()) {
            boolean same = ArenaRules.of(arena.level(), each, host).equals(arena.rules());
            surveys.put(each.label(), same ? this : of(Arena.of(arena.level(), catalogue, each, host), request));
        }
        return surveys;
    }

    /** Only the rounds that started with one circle. */
    public Survey ofCircle(int index) {
        return new Survey(
                arena,
                request,
                outcomes.stream().filter(outcome -> outcome.circle() == index).toList());
    }

    /** From 0 to 1. */
    public double share(Mishap mishap) {
        return outcomes.stream()
                        .filter(outcome -> outcome.mishaps().contains(mishap))
                        .count()
                / (double) Math.max(1, outcomes.size());
    }

    /** The least, middle and greatest round length in seconds; infinite for rounds that never close, or for no rounds. */
    public double[] spread() {
        double[] sorted =
                outcomes.stream().mapToDouble(Outcome::seconds).sorted().toArray();
        int count = sorted.length;
        return count == 0
                ? new double[] {Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY}
                : new double[] {sorted[0], (sorted[(count - 1) / 2] + sorted[count / 2]) / 2, sorted[count - 1]};
    }

    /** The lengths of the rounds that close, in seconds. */
    public DoubleSummaryStatistics closingTimes() {
        return outcomes.stream()
                .mapToDouble(Outcome::seconds)
                .filter(Double::isFinite)
                .summaryStatistics();
    }

    /** The number of rounds by the start of each of about so many equal spans of length, in whole seconds. */
    public SortedMap<Long, Integer> histogram(int bins) {
        DoubleSummaryStatistics lengths = closingTimes();
        long width = (long) Math.max(1, Math.ceil((lengths.getMax() - lengths.getMin()) / bins));
        SortedMap<Long, Integer> counts = new TreeMap<>();
        if (lengths.getCount() > 0) {
            LongStream.rangeClosed((long) lengths.getMin() / width, (long) lengths.getMax() / width)
                    .forEach(bin -> counts.put(bin * width, 0));
            outcomes.stream()
                    .mapToDouble(Outcome::seconds)
                    .filter(Double::isFinite)
                    .forEach(seconds -> counts.merge((long) seconds / width * width, 1, Integer::sum));
        }
        return counts;
    }

    /** For each arena spawn, in file order. */
    public List<Fairness> fairness() {
        return arena.starts().parallelStream()
                .map(spawn -> {
                    boolean[] eligible = new boolean[arena.circles().size()];
                    arena.circles()
                            .forEach(start ->
                                    eligible[start.index()] = start.circle().admitsSpawn(spawn));
                    double sum = 0;
                    int rounds = 0;
                    for (Outcome outcome : outcomes) {
                        if (eligible[outcome.circle()]) {
                            sum += Vector2d.distance(spawn.x(), spawn.z(), outcome.x(), outcome.z());
                            rounds++;
                        }
                    }
                    return new Fairness(spawn, sum / rounds, rounds / (double) Math.max(1, outcomes.size()));
                })
                .toList();
    }

    private static Outcome play(Arena arena, Request request, Terrain terrain, int number) {
        Draw draw = Draw.of(arena, request.circle, request.seed, number);
        Shrink shrink = draw.shrink();
        Circle end = shrink.end();
        Set<Mishap> mishaps = Double.isFinite(shrink.closesAt())
                ? terrain.mishapsAt(end.x(), end.z())
                : EnumSet.of(Mishap.NEVER_CLOSES);
        if (draw.start().eligible().size() < request.players) {
            mishaps.add(Mishap.SHORT_OF_SPAWNS);
        }
        if (shrink.collapses()) {
            mishaps.add(Mishap.COLLAPSE);
        }
        if (draw.drop().isEmpty()) {
            mishaps.add(Mishap.NO_AIRDROP);
        }
        return new Outcome(number, draw.start().index(), shrink.closesAt(), end.x(), end.z(), mishaps);
    }

    /** What is at a spot, for someone who stands on the ground there. */
    private record Terrain(Ground ground, Water water, PlayArea area, List<Volume> lethal) {
        Terrain(Level level) {
            this(
                    level.ground(),
                    Water.of(level),
                    PlayArea.of(level),
                    level.items(ItemType.KILL).stream()
                            .filter(item -> item.bool("Kill_Players"))
                            .map(HierarchyItem::volume)
                            .toList());
        }

        Set<Mishap> mishapsAt(double x, double z) {
            double y = ground.heightAt(x, z);
            Set<Mishap> found = EnumSet.noneOf(Mishap.class);
            if (water.contains(x, y, z)) {
                found.add(Mishap.OVER_WATER);
            }
            if (!area.contains(x, y + 1, z)) {
                found.add(Mishap.OUT_OF_BOUNDS);
            }
            if (lethal.stream().anyMatch(volume -> volume.contains(x, y + 1, z))) {
                found.add(Mishap.IN_KILL_VOLUME);
            }
            return found;
        }
    }
}
