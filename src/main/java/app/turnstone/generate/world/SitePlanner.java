package app.turnstone.generate.world;

import app.turnstone.base.Refusal;
import app.turnstone.generate.nature.Planting;
import app.turnstone.generate.town.PlaceNames;
import app.turnstone.generate.town.TownKind;
import app.turnstone.generate.town.TownPlan;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.field.HeightField;
import app.turnstone.geometry.field.IndexQueue;
import app.turnstone.geometry.field.Noise;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.PlayArea;
import app.turnstone.level.Water;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.NavBounds;
import app.turnstone.model.site.Occupancy;
import app.turnstone.model.site.Site;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Chooses where a map's places go: on its levellest dry ground, spread out, and clear of what it has. */
public final class SitePlanner {
    public static final int MOST = 80;

    /** In metres: the grid of the ground, and the gap between two places that keeps their navigation areas apart. */
    private static final double GRID = 16;

    private static final double GAP = 70;
    /** The rise for each metre that a road takes without winding. */
    private static final double EASY_SLOPE = 0.09;

    /** Square metres of dry land for each place. */
    private static final double LAND_EACH = 105_000;

    /** On a Medium map. Larger ones have more, though not by their whole area. */
    private static final int USUAL_MOST = 13;

    private static final List<TownKind> ORDER = List.of(
            TownKind.TOWN,
            TownKind.VILLAGE,
            TownKind.MILITARY,
            TownKind.FARM,
            TownKind.VILLAGE,
            TownKind.CAMP,
            TownKind.INDUSTRY,
            TownKind.VILLAGE,
            TownKind.FARM,
            TownKind.VILLAGE,
            TownKind.CAMP,
            TownKind.FARM);

    private final Level level;
    private final HeightField heights;

    /** The metres to the nearest water, border, road or building. */
    private final HeightField room;

    private final HeightField roughness;

    /** For each point, which piece of land it is on. */
    private final int[] lands;

    public SitePlanner(Site site) {
        level = site.things().level();
        int half = level.info().size().playableHalf();
        heights = HeightField.over(Box.column(-half, -half, half, half), GRID).fill(site.ground()::heightAt);
        Water water = Water.of(level);
        PlayArea bounds = PlayArea.of(level);
        HeightField clear = new Occupancy(site, body -> !Planting.isPlanted(body.thing())).clearances(heights, 32);
        IntPredicate dry = index -> !heights.isEdge(index)
                && site.ground().isSolid(heights.x(index), heights.z(index))
                && !water.contains(heights.x(index), heights.values[index] - 1.5, heights.z(index))
                && bounds.contains(heights.x(index), heights.values[index] + 1, heights.z(index));
        room = heights.blank()
                .set(index -> dry.test(index) && clear.values[index] > 8 ? 1e6 : 0)
                .spread();
        roughness = heights.blank().set(heights::slope);
        lands = lands(dry);
    }

    private int[] lands(IntPredicate dry) {
        int[] numbers = new int[heights.values.length];
        for (int start = 0; start < numbers.length; start++) {
            for (Deque<Integer> open = new ArrayDeque<>(List.of(start)); !open.isEmpty(); ) {
                int index = open.pop();
                if (numbers[index] == 0 && dry.test(index)) {
                    numbers[index] = start + 1;
                    open.addAll(List.of(
                            heights.beside(index, 1, 0),
                            heights.beside(index, -1, 0),
                            heights.beside(index, 0, 1),
                            heights.beside(index, 0, -1)));
                }
            }
        }
        return numbers;
    }

    /** As many as the land has use for. */
    public int usualCount() {
        double free = IntStream.range(0, lands.length)
                        .filter(index -> room.values[index] > 0)
                        .count()
                * GRID
                * GRID;
        double most = USUAL_MOST * Math.pow(level.info().size().side() / (double) LevelSize.MEDIUM.side(), 1.4);
        int usual = level.info().size() == LevelSize.MEDIUM
                        && level.get(LevelFile.OBJECTS).rows().isEmpty()
                ? USUAL_MOST
                : 0;
        return level.info().type() == LevelType.HORDE
                ? 1
                : (int) Math.max(2, Math.min(Math.min(MOST, Math.max(3, most)), Math.max(usual, free / LAND_EACH)));
    }

    /** Fewer where there is no room. */
    public List<TownPlan> plan(int count, Predicate<TownKind> possible, long seed) {
        if (count < 1 || count > MOST) {
            throw new Refusal("A map gets from 1 to " + MOST + " places");
        }
        RandomGenerator random = new SplittableRandom(seed);
        List<TownKind> kinds = ORDER.stream()
                .filter(possible)
                .filter(kind -> kind != TownKind.TOWN || count > 3)
                .toList();
        List<String> names = new ArrayList<>(PlaceNames.of(level));
        List<TownPlan> plans = new ArrayList<>();
        for (TownKind kind : IntStream.range(0, kinds.isEmpty() ? 0 : count)
                .mapToObj(i -> kinds.get(i % kinds.size()))
                .sorted(Comparator.comparingDouble(kind -> -kind.radius))
                .toList()) {
            names.add(PlaceNames.next(kind, names, random));
            TownPlan plan = TownPlan.of(kind, names.get(names.size() - 1), Vec3.ZERO, random.nextLong());
            DoubleStream.of(1, 0.8, 0.62)
                    .mapToObj(share -> plan.withRadius(Math.max(TownPlan.LEAST_RADIUS, share * kind.radius)))
                    .flatMap(sized -> best(sized, plans).stream())
                    .findFirst()
                    .ifPresent(plans::add);
        }
        return plans;
    }

    /** For each point, the metres that a road from the nearest place would go out of its way, for steep ground and water. */
    private HeightField detours(List<TownPlan> places) {
        HeightField ways = heights.blank().set(index -> places.isEmpty() ? 0 : 1e6);
        IndexQueue queue = new IndexQueue();
        for (TownPlan place : places) {
            int start = heights.index(place.centre().x(), place.centre().z());
            ways.values[start] = 0;
            queue.add(start, 0);
        }
        while (!queue.isEmpty()) {
            int from = queue.poll();
            for (int step = 0; step < 9; step++) {
                int to = heights.beside(from, step % 3 - 1, step / 3 - 1);
                double run = Math.hypot(heights.x(to) - heights.x(from), heights.z(to) - heights.z(from));
                double climb = Math.abs(heights.values[to] - heights.values[from]) / EASY_SLOPE;
                float way = (float) (ways.values[from]
                        + (lands[to] == 0
                                ? 2 * run
                                : Math.max(0, climb - run) + run * Math.max(0.02, roughness.values[to] - EASY_SLOPE)));
                if (way < ways.values[to]) {
                    ways.values[to] = way;
                    queue.add(to, way);
                }
            }
        }
        return ways;
    }

    private Optional<TownPlan> best(TownPlan plan, List<TownPlan> others) {
        HeightField detours = detours(others);
        Map<Integer, Long> sizes =
                Arrays.stream(lands).boxed().collect(Collectors.groupingBy(land -> land, Collectors.counting()));
        sizes.remove(0);
        double largest = sizes.values().stream().mapToLong(size -> size).max().orElse(1);
        HeightField rough = roughness.blurred((int) Math.pow(plan.radius() / GRID / 1.6, 2));
        double lowest =
                others.stream().mapToDouble(other -> other.centre().y()).min().orElse(0);
        int best = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int index = 0; index < lands.length; index++) {
            double gap = room.values[index] < 0.55 * plan.radius() ? -1 : gap(index, plan, others);
            if (gap >= 0) {
                double cost = (plan.kind() == TownKind.CAMP ? 12 : 22) * rough.values[index]
                        + 1.5 * Math.max(0, 1 - room.values[index] / plan.radius())
                        + 2.5 * (1 - sizes.getOrDefault(lands[index], 0L) / largest)
                        + detours.values[index] / (plan.kind().isRural() ? 900 : 250)
                        - (plan.kind().isRural() ? 1.8 : 1.2) * Math.min(1, gap / 260)
                        - (plan.kind() == TownKind.CAMP ? 3 * Math.min(1, (heights.values[index] - lowest) / 25) : 0)
                        + 0.25 * Noise.hash(plan.seed(), index % heights.width / 6, index / heights.width / 6);
                best = cost < least && rough.values[index] < 0.3 ? index : best;
                least = best == index ? cost : least;
            }
        }
        return best < 0
                ? Optional.empty()
                : Optional.of(plan.at(Vec3.of(heights.x(best), heights.values[best], heights.z(best))));
    }

    /** Along x or z, as navigation areas are measured. Negative where it is too near another place or an area that the map has. */
    private double gap(int index, TownPlan plan, List<TownPlan> others) {
        double x = heights.x(index);
        double z = heights.z(index);
        double least = 1e4;
        for (TownPlan other : others) {
            least = Math.min(
                    least,
                    Math.max(
                                    Math.abs(other.centre().x() - x),
                                    Math.abs(other.centre().z() - z))
                            - 0.85 * (other.radius() + plan.radius())
                            - GAP);
        }
        for (NavBounds.Area area : level.get(LevelFile.NAV_BOUNDS).areas()) {
            least = Math.min(
                    least,
                    Math.max(
                                    Math.abs(area.centre().x() - x)
                                            - area.size().x() / 2,
                                    Math.abs(area.centre().z() - z)
                                            - area.size().z() / 2)
                            - 0.85 * plan.radius()
                            - GAP / 2);
        }
        return least;
    }

    /** For each place but the first, the nearest of those before it in the order in which roads would join them. */
    public static Map<TownPlan, TownPlan> links(List<TownPlan> plans) {
        Map<TownPlan, TownPlan> links = new LinkedHashMap<>();
        List<TownPlan> joined = new ArrayList<>(plans.stream().limit(1).toList());
        Function<TownPlan, TownPlan> nearest = plan -> Collections.min(
                joined,
                Comparator.comparingDouble(
                        other -> other.centre().minus(plan.centre()).length()));
        while (joined.size() < plans.size()) {
            TownPlan next = plans.stream()
                    .filter(plan -> !joined.contains(plan))
                    .min(Comparator.comparingDouble(plan ->
                            nearest.apply(plan).centre().minus(plan.centre()).length()))
                    .orElseThrow();
            links.put(next, nearest.apply(next));
            joined.add(next);
        }
        return links;
    }
}
