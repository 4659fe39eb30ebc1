package app.turnstone.reach;

import app.turnstone.arena.SurveyTables;
import app.turnstone.assets.Catalogue;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Host;
import app.turnstone.level.value.Vec3;
import app.turnstone.loot.HostedMap;
import app.turnstone.loot.LootKind;
import app.turnstone.loot.Rolls;
import app.turnstone.loot.Source;
import app.turnstone.loot.Spawnable;
import app.turnstone.loot.Stock;
import app.turnstone.player.graph.TravelTimes;
import app.turnstone.things.Thing;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** How long each player walks until finding what a start needs is as likely as not. {@code spawns} has the worst first. */
public record Travel(List<FromSpawn> spawns) {
    /** What a player looks for first, by the kinds of loot that serve. */
    public enum Need {
        FOOD(LootKind.FOOD),
        WATER(LootKind.WATER),
        WEAPON(LootKind.MELEE, LootKind.GUNS),
        GUN(LootKind.GUNS),
        VEHICLE(LootKind.VEHICLES),
        FUEL(LootKind.FUEL);

        private final Set<LootKind> kinds;

        Need(LootKind... kinds) {
            this.kinds = Set.of(kinds);
        }

        /** In JSON. */
        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }

        public String label() {
            return StringUtils.capitalize(key());
        }
    }

    /** A need that is never more likely than not has no time. */
    public record FromSpawn(Thing spawn, Map<Difficulty, Map<Need, Double>> seconds) {
        public Optional<Double> to(Need need, Difficulty difficulty) {
            return Optional.ofNullable(
                    seconds.getOrDefault(difficulty, Map.of()).get(need));
        }

        /** The time until a player has food, water and a weapon. Those that no spawn finds do not count. */
        private double toBasics(Set<Need> found) {
            return Stream.of(Need.FOOD, Need.WATER, Need.WEAPON)
                    .filter(found::contains)
                    .mapToDouble(need -> to(need, Difficulty.NORMAL).orElse(Double.POSITIVE_INFINITY))
                    .max()
                    .orElse(0);
        }
    }

    private static final Need[] NEEDS = Need.values();
    private static final Difficulty[] DIFFICULTIES = Difficulty.values();

    /** The logarithm of an even chance. */
    private static final double EVEN = Math.log(0.5);

    public static Travel of(Reach reach, String mapName, Catalogue catalogue, Host host) {
        Map<Integer, double[]> misses = misses(reach, mapName, catalogue, host);
        double[] total = new double[NEEDS.length * DIFFICULTIES.length];
        misses.values().forEach(patch -> Arrays.setAll(total, slot -> total[slot] + patch[slot]));
        long possible = Arrays.stream(total).filter(miss -> miss <= EVEN).count();
        List<FromSpawn> all = IntStream.range(0, reach.spawns().size())
                .parallel()
                .mapToObj(index -> new FromSpawn(reach.spawns().get(index), walk(reach, index, misses, possible)))
                .toList();
        Set<Need> found = all.stream()
                .flatMap(spawn -> spawn.seconds.getOrDefault(Difficulty.NORMAL, Map.of()).keySet().stream())
                .collect(Collectors.toSet());
        return new Travel(all.stream()
                .sorted(Comparator.comparingDouble(spawn -> -spawn.toBasics(found)))
                .toList());
    }

    /** For each patch with loot in reach, the logarithm of the chance to find nothing there, by difficulty and then by need. */
    private static Map<Integer, double[]> misses(Reach reach, String mapName, Catalogue catalogue, Host host) {
        Map<Vec3, Integer> patches = new HashMap<>();
        reach.targets()
                .forEach(target -> target.stand()
                        .ifPresent(stand -> patches.put(
                                target.position(), reach.reachable().graph.patchOf(stand))));
        Map<Integer, double[]> misses = new HashMap<>();
        Rolls rolls = new Rolls(catalogue);
        Map<Spawnable, LootKind> kinds = LootKind.ofAll(catalogue);
        for (Difficulty difficulty : DIFFICULTIES) {
            Stock stock = new Stock(new HostedMap(mapName, reach.level(), catalogue, difficulty, host), rolls);
            Stream.of(Source.ITEM_POINTS, Source.VEHICLE_POINTS)
                    .flatMap(source -> stock.yields(new Stock.Channel(source, false)).stream())
                    .forEach(table -> {
                        for (Need need : NEEDS) {
                            double share = table.roll().odds().entrySet().stream()
                                    .filter(thing -> kinds.containsKey(thing.getKey())
                                            && need.kinds.contains(kinds.get(thing.getKey())))
                                    .mapToDouble(Map.Entry::getValue)
                                    .sum();
                            table.spots().stream()
                                    .filter(spot -> share > 0 && patches.containsKey(spot.at()))
                                    .forEach(spot -> misses.computeIfAbsent(
                                                            patches.get(spot.at()),
                                                            unused -> new double[NEEDS.length * DIFFICULTIES.length])[
                                                    difficulty.ordinal() * NEEDS.length + need.ordinal()] +=
                                            Math.log1p(-Math.min(1, share * spot.rolls())));
                        }
                    });
        }
        return misses;
    }

    private static Map<Difficulty, Map<Need, Double>> walk(
            Reach reach, int spawn, Map<Integer, double[]> misses, long possible) {
        Map<Difficulty, Map<Need, Double>> seconds = new EnumMap<>(Difficulty.class);
        TravelTimes times = new TravelTimes(
                reach.reachable(),
                reach.reachable().starts().get(spawn).stream().toList());
        double[] missed = new double[NEEDS.length * DIFFICULTIES.length];
        int met = 0;
        for (int patch = times.next(); patch >= 0 && met < possible; patch = times.next()) {
            double[] here = misses.get(patch);
            for (int slot = 0; here != null && slot < missed.length; slot++) {
                boolean open = missed[slot] > EVEN;
                missed[slot] += here[slot];
                if (open && missed[slot] <= EVEN) {
                    met++;
                    seconds.computeIfAbsent(DIFFICULTIES[slot / NEEDS.length], unused -> new EnumMap<>(Need.class))
                            .put(NEEDS[slot % NEEDS.length], times.secondsTo(patch));
                }
            }
        }
        return seconds;
    }

    /** Minutes and seconds. */
    public static String clock(Optional<Double> seconds) {
        return SurveyTables.clock(seconds.orElse(Double.POSITIVE_INFINITY));
    }
}
