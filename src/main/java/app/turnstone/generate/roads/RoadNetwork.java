package app.turnstone.generate.roads;

import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Occupancy;
import app.turnstone.model.site.Site;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Joins places by roads: each to the nearest of those that are joined already, and then a few loops where the way round is long. */
public final class RoadNetwork {
    public static final int MOST_PLACES = 100;
    /** A loop is worth building where the way round is so many times the straight line. */
    private static final double DETOUR = 1.6;
    /** It is not built if it would itself be so many times the straight line. */
    private static final double LOOP_WINDING = 1.5;
    /** Junctions keep so many metres from each other and from the ends of roads. */
    private static final double APART = 45;

    /** Somewhere to be reached, by any of its ends. An end that has a direction takes only one road. */
    public record Place(List<RoadEnd> ends) {
        public static Place of(Vec3 at) {
            return new Place(List.of(RoadEnd.of(at)));
        }

        /** By the ends of its streets, where it is in a town. */
        public static Place around(Site site, Vec3 at) {
            List<RoadEnd> ends = new StreetEnds(site).around(at);
            return ends.isEmpty() ? of(at) : new Place(ends);
        }

        /** Its ends, the best for that first. */
        List<RoadEnd> facing(Vec3 target) {
            return ends.stream()
                    .sorted(Comparator.comparingDouble(end -> effort(end, target)))
                    .toList();
        }

        Vec3 centre() {
            return Box.of(ends.stream().map(RoadEnd::at)).centre().withY(0);
        }
    }

    /**
     * The finished network.
     *
     * @param unreached the places to which no road was found
     */
    public record Result(Level level, List<BuiltRoad> roads, List<Place> unreached) {
        /** Sentences for the user. */
        public List<String> notices() {
            return Stream.concat(
                            Stream.of(Words.format(
                                    "%s, %,.0f m in all and at most %.1f%% steep, with %s",
                                    Words.count(roads.size(), "road"),
                                    roads.stream()
                                            .mapToDouble(BuiltRoad::length)
                                            .sum(),
                                    roads.stream()
                                            .mapToDouble(road -> road.curve().steepest())
                                            .max()
                                            .orElse(0),
                                    Words.count(
                                            roads.stream()
                                                    .mapToInt(BuiltRoad::bridges)
                                                    .sum(),
                                            "bridge"))),
                            unreached.stream()
                                    .map(place -> Words.format(
                                            "No road finds a way to x %.0f, z %.0f",
                                            place.centre().x(), place.centre().z())))
                    .toList();
        }
    }

    private final ModelSource models;
    private final RoadStyle style;
    private final Progress progress;
    private final List<BuiltRoad> roads = new ArrayList<>();
    private final Set<RoadEnd> used = new HashSet<>();
    private Site site;

    private RoadNetwork(Site site, ModelSource models, RoadStyle style, Progress progress) {
        this.site = site;
        this.models = models;
        this.style = style;
        this.progress = progress;
    }

    /** Places that the others cannot reach, as on another island, are joined among themselves. */
    public static Result join(Site site, ModelSource models, RoadStyle style, List<Place> places, Progress progress) {
        if (places.size() < 2 || places.size() > MOST_PLACES) {
            throw new Refusal("A network joins from 2 to " + MOST_PLACES + " places");
        }
        RoadNetwork network = new RoadNetwork(site, models, style, progress);
        List<Place> unreached = new ArrayList<>();
        for (List<Place> left = places; !left.isEmpty(); ) {
            List<Place> joined = network.grow(left);
            if (joined.size() == 1) {
                unreached.addAll(joined);
            }
            left = left.stream().filter(place -> !joined.contains(place)).toList();
        }
        return new Result(network.site.things().level(), List.copyOf(network.roads), unreached);
    }

    /** From the first place, and gives those that it has reached. */
    private List<Place> grow(List<Place> places) {
        List<Place> joined = new ArrayList<>(places.subList(0, 1));
        List<Place> waiting = new ArrayList<>(places.subList(1, places.size()));
        int firstRoad = roads.size();
        double[][] ways = new double[places.size()][places.size()];
        while (!waiting.isEmpty()) {
            progress.report("Joining the places", places.size() - waiting.size(), places.size());
            Place place =
                    Collections.min(waiting, Comparator.comparingDouble(each -> gap(each, nearest(joined, each))));
            waiting.remove(place);
            List<Vec3> junctions = junctionsOn(roads.subList(firstRoad, roads.size()));
            Stream<RoadEnd> targets = Stream.concat(
                    joined.stream().flatMap(this::freeEnds), junctions.stream().map(RoadEnd::of));
            if (targets.min(Comparator.comparingDouble(target -> effort(target, place.centre())))
                    .filter(target -> build(place, target, junctions, Double.POSITIVE_INFINITY))
                    .isPresent()) {
                int neighbour = joined.indexOf(nearest(joined, place));
                for (int other = 0; other < joined.size(); other++) {
                    ways[joined.size()][other] = ways[neighbour][other] + gap(place, joined.get(neighbour));
                    ways[other][joined.size()] = ways[joined.size()][other];
                }
                joined.add(place);
            }
        }
        addLoops(joined, ways);
        return joined;
    }

    /** {@code ways} are about the metres by road between any two. */
    private void addLoops(List<Place> places, double[][] ways) {
        int count = places.size();
        ToDoubleFunction<Integer> detour = pair -> ways[pair / count][pair % count]
                / Math.max(4 * APART, gap(places.get(pair / count), places.get(pair % count)));
        for (int loops = (count + 1) / 5; loops > 0; loops--) {
            int pair = IntStream.range(0, count * count)
                    .boxed()
                    .max(Comparator.comparingDouble(detour))
                    .orElseThrow();
            if (detour.applyAsDouble(pair) < DETOUR) {
                return;
            }
            int a = pair / count;
            int b = pair % count;
            freeEnds(places.get(b))
                    .min(Comparator.comparingDouble(
                            end -> effort(end, places.get(a).centre())))
                    .ifPresent(target -> build(
                            places.get(a),
                            target,
                            List.of(),
                            Math.min(ways[a][b], LOOP_WINDING * gap(places.get(a), places.get(b)))));
            double direct = gap(places.get(a), places.get(b));
            for (int i = 0; i < count * count; i++) {
                double[] row = ways[i / count];
                row[i % count] = Math.min(
                        row[i % count], direct + Math.min(row[a] + ways[b][i % count], row[b] + ways[a][i % count]));
            }
        }
    }

    private boolean build(Place place, RoadEnd target, List<Vec3> junctions, double longest) {
        Optional<RoadEnd> start = freeEnds(place).min(Comparator.comparingDouble(end -> effort(end, target.at())));
        if (start.isEmpty() || start.get().at().minus(target.at()).withY(0).length() < APART * 0.6) {
            return start.isPresent();
        }
        try {
            BuiltRoad road = new RoadBuilder(site, models, style).route(start.get(), target, junctions, progress);
            if (road.length() > longest || (Double.isFinite(longest) && runsAlongAnother(road))) {
                return false;
            }
            roads.add(road);
            Stream.of(start.get(), target).filter(RoadEnd::isDirected).forEach(used::add);
            site = Site.of(road.level(), models);
            return true;
        } catch (Refusal noWay) {
            return false;
        }
    }

    /** The points of some roads where another can join them. */
    private static List<Vec3> junctionsOn(List<BuiltRoad> built) {
        List<Vec3> taken = built.stream()
                .map(BuiltRoad::curve)
                .flatMap(curve -> Stream.concat(
                        Stream.of(
                                curve.sections().get(0),
                                curve.sections().get(curve.sections().size() - 1)),
                        curve.sections().stream()
                                .filter(section -> curve.road()
                                        .joints()
                                        .get(section.segment())
                                        .ignoreTerrain())))
                .map(RoadCurve.Section::centre)
                .toList();
        return built.stream()
                .flatMap(road -> road.curve().sections().stream())
                .map(RoadCurve.Section::centre)
                .filter(at -> taken.stream().allMatch(other -> other.minus(at).length() > APART))
                .toList();
    }

    private Stream<RoadEnd> freeEnds(Place place) {
        return place.ends.stream().filter(end -> !used.contains(end));
    }

    /** The distance, and more for an end that faces away. */
    private static double effort(RoadEnd end, Vec3 towards) {
        return end.at()
                        .plus(end.outward()
                                .times(APART / Math.max(1e-9, end.outward().length())))
                        .minus(towards)
                        .withY(0)
                        .length()
                + (end.isDirected() ? APART : 0);
    }

    private static Place nearest(List<Place> places, Place to) {
        return Collections.min(places, Comparator.comparingDouble(place -> gap(place, to)));
    }

    private static double gap(Place a, Place b) {
        return a.centre().minus(b.centre()).length();
    }

    private boolean runsAlongAnother(BuiltRoad road) {
        Occupancy others = new Occupancy(site);
        List<RoadCurve.Section> sections = road.curve().sections();
        return 2
                        * sections.stream()
                                .filter(section -> others.road(
                                                section.centre().x(),
                                                section.centre().z(),
                                                1.5 * APART)
                                        .isPresent())
                                .count()
                > sections.size();
    }
}
