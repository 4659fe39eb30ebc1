package app.turnstone.arena;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Host;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Floors;
import app.turnstone.things.Thing;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.joml.Vector2d;

/** Many rounds of one arena, and what they add up to. The same seed gives the same survey on any number of threads. */
public record Survey(Arena arena, Request request, List<Outcome> outcomes) {
    public static final int ROUNDS = 10_000;
    public static final int MAX_ROUNDS = 1_000_000;

    /** {@code circle} restricts the rounds to one starting circle. */
    public record Request(int players, int teams, OptionalInt circle, int rounds, long seed) {
        public Request {
            if (rounds < 1 || rounds > MAX_ROUNDS || players < 1) {
                throw new Refusal(
                        players < 1
                                ? "A round needs at least one player"
                                : Words.format("The number of rounds is from 1 to %,d", MAX_ROUNDS));
            }
            if (teams < 1 || teams > players) {
                throw new Refusal(
                        Words.count(players, "player") + " make from 1 to " + players + " teams, not " + teams);
            }
        }

        /** The rounds by which a map is signed off. */
        public static Request usual(int players, Limits limits) {
            return new Request(players, limits.teams(players), OptionalInt.empty(), ROUNDS, 1);
        }

        /** Such as "16 players in 4 teams". */
        public String who() {
            return Words.count(players, "player") + (teams == players ? "" : " in " + Words.count(teams, "team"));
        }
    }

    /** How far from the final circle a spawn lies, on average over the rounds that may use it; NaN where none may. */
    public record Fairness(Vec3 spawn, double meanDistance, double usableShare) {}

    public static Survey of(Arena arena, Request request) {
        Endings endings = new Endings(arena, request);
        return new Survey(
                arena,
                request,
                IntStream.range(0, request.rounds)
                        .parallel()
                        .mapToObj(endings::of)
                        .toList());
    }

    /** One request on several difficulties. Those with the same rules share their rounds. */
    public static Map<Difficulty, Survey> on(
            Level level,
            Catalogue catalogue,
            Floors floors,
            Host host,
            Collection<Difficulty> difficulties,
            Request request) {
        Map<ArenaRules, Survey> played = new HashMap<>();
        Map<Difficulty, Survey> surveys = new EnumMap<>(Difficulty.class);
        difficulties.forEach(each -> surveys.put(
                each,
                played.computeIfAbsent(
                        ArenaRules.of(level, each, host),
                        rules -> of(Arena.of(level, catalogue, each, host).with(floors), request))));
        return surveys;
    }

    /** What breaks these rounds outright. */
    public List<RoundBreak> breaks() {
        return RoundBreak.find(arena, request.players, request.teams, request.circle);
    }

    /** The first round that goes wrong in this way. */
    public Optional<Outcome> example(Mishap mishap) {
        return outcomes.stream()
                .filter(outcome -> outcome.mishaps().contains(mishap))
                .findFirst();
    }

    /** Only the rounds that started with one circle. */
    public Survey ofCircle(int index) {
        return new Survey(
                arena,
                request,
                outcomes.stream().filter(outcome -> outcome.circle() == index).toList());
    }

    /** Says which large objects make the share of rounds over water unknown, because they have no model. */
    public Optional<String> waterCaveat() {
        List<String> unknown = outcomes.stream()
                .filter(Outcome::unknownFloor)
                .limit(500)
                .flatMap(outcome -> arena.floors().unknownNear(outcome.x(), outcome.z()))
                .map(Thing::label)
                .distinct()
                .sorted()
                .toList();
        return Optional.of(unknown)
                .filter(names -> !names.isEmpty())
                .map(names ->
                        "The share that ends over water is unknown, since large objects there have no model here and may be floors: "
                                + Words.some(names, 3));
    }

    /** The share of rounds for which it cannot be told whether they go wrong in this way. */
    public double unknownShare(Mishap mishap) {
        return mishap != Mishap.OVER_WATER
                ? 0
                : outcomes.stream().filter(Outcome::unknownFloor).count() / (double) Math.max(1, outcomes.size());
    }

    /** The share that certainly goes wrong in this way, from 0 to 1. */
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
}
