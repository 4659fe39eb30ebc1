package app.turnstone.generate.town;

import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.example.Examples;
import app.turnstone.generate.roads.BuiltRoad;
import app.turnstone.generate.roads.RoadBuilder;
import app.turnstone.generate.roads.RoadEnd;
import app.turnstone.generate.roads.RoadNetwork;
import app.turnstone.generate.roads.RoadStyle;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Road;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Site;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Joins places to each other, and to the roads that a level has. */
public final class TownRoads {
    /** How many of the nearest points of other roads a place tries to join, and how far apart those are, in metres. */
    private static final int TRIED = 4;

    private static final double APART = 60;

    /** A road is not joined within this many metres of its end. */
    private static final double FROM_ENDS = 30;
    /** In percent, for a place that no usual road gets to. */
    private static final double LAST_SLOPE = 18;

    /** {@code unreached} are the places to which no road leads. */
    public record Result(Level level, List<Town> unreached) {}

    private TownRoads() {}

    /** Highways join the larger places, and tracks lead from the farms and camps to the nearest road. */
    public static Result join(Level level, List<Town> towns, ModelSource models, Examples examples, Progress progress) {
        RoadMaterialChoice materials = RoadMaterialChoice.of(level, examples);
        List<Town> larger = towns.stream()
                .filter(town -> !town.gates().isEmpty() && !town.plan().kind().isRural())
                .toList();
        Site site = Site.of(level, models);
        Set<Road> old = site.roads().stream()
                .filter(road -> towns.stream().noneMatch(town -> isIn(road, town)))
                .map(RoadCurve::road)
                .collect(Collectors.toSet());
        if (larger.size() >= 2 && old.isEmpty()) {
            site = Site.of(
                    RoadNetwork.join(
                                    site,
                                    models,
                                    materials.styleFor(TownKind.TOWN),
                                    larger.stream()
                                            .map(town -> new RoadNetwork.Place(town.gates()))
                                            .toList(),
                                    progress)
                            .level(),
                    models);
        }
        Set<Town> tried = new HashSet<>();
        while (true) {
            List<RoadCurve> start = site.roads().stream()
                    .filter(road -> old.contains(road.road()))
                    .toList();
            RoadLinks joined =
                    start.isEmpty() ? RoadLinks.largest(site, towns) : RoadLinks.from(site, towns, start, List.of());
            List<Town> apart = towns.stream()
                    .filter(town -> !joined.towns().contains(town))
                    .toList();
            List<RoadEnd> targets = targets(site, joined, towns);
            progress.report("Joining the places", joined.towns().size(), towns.size());
            Optional<Town> next = apart.stream()
                    .filter(town -> !tried.contains(town))
                    .min(Comparator.comparing((Town town) -> town.plan().kind().isRural())
                            .thenComparingDouble(town -> targets.stream()
                                    .mapToDouble(end -> distance(end.at(), town.centre()))
                                    .min()
                                    .orElse(0)));
            if (next.isEmpty()) {
                return new Result(site.things().level(), apart);
            }
            Town town = next.get();
            Site before = site;
            tried.add(town);
            // Where a highway finds no way, a track may.
            site = Stream.of(
                            materials.styleFor(town.plan().kind()),
                            new RoadStyle(materials.track(), LAST_SLOPE, RoadStyle.USUAL.bend(), true))
                    .flatMap(style ->
                            connect(before, town, targets, new RoadBuilder(before, models, style), progress).stream())
                    .findFirst()
                    .map(built -> Site.of(built, models))
                    .orElse(site);
        }
    }

    /** The middles of the joined roads between places, and the free gates of the joined places. */
    private static List<RoadEnd> targets(Site site, RoadLinks joined, List<Town> towns) {
        Stream<RoadEnd> roads = joined.roads().stream()
                .filter(road -> towns.stream().noneMatch(town -> isIn(road, town)))
                .flatMap(road -> road.sections().stream()
                        .filter(section ->
                                !road.road().joints().get(section.segment()).ignoreTerrain()
                                        && Stream.of(
                                                        road.sections().get(0),
                                                        road.sections()
                                                                .get(road.sections()
                                                                                .size()
                                                                        - 1))
                                                .allMatch(end -> distance(end.centre(), section.centre()) > FROM_ENDS)))
                .map(section -> RoadEnd.of(section.centre()));
        return Stream.concat(roads, joined.towns().stream().flatMap(town -> freeGates(site, town)))
                .toList();
    }

    private static Stream<RoadEnd> freeGates(Site site, Town town) {
        return town.gates().stream()
                .filter(gate -> site.roads().stream()
                        .noneMatch(road -> road.nearest(gate.at(), 2).isPresent() && !isIn(road, town)));
    }

    /** From a gate to the target that lies best before it. */
    private static Optional<Level> connect(
            Site site, Town town, List<RoadEnd> targets, RoadBuilder builder, Progress progress) {
        record Way(RoadEnd gate, RoadEnd target) {
            double effort() {
                return distance(
                        gate.at().plus(gate.outward().times(FROM_ENDS)),
                        target.at().plus(target.outward().times(FROM_ENDS)));
            }
        }
        List<Way> tried = new ArrayList<>();
        for (Way way : freeGates(site, town)
                .flatMap(gate -> targets.stream().map(target -> new Way(gate, target)))
                .sorted(Comparator.comparingDouble(Way::effort))
                .toList()) {
            if (tried.size() < TRIED
                    && tried.stream()
                            .allMatch(other ->
                                    other.gate != way.gate || distance(other.target.at(), way.target.at()) > APART)) {
                tried.add(way);
                Optional<Level> built =
                        distance(way.gate.at(), way.target.at()) < 1.5 * FROM_ENDS && way.effort() < FROM_ENDS
                                ? drivable(() -> builder.drawn(List.of(way.gate.at(), way.target.at())))
                                : route(builder, way.gate, way.target, progress);
                if (built.isPresent()) {
                    return built;
                }
            }
        }
        return Optional.empty();
    }

    /** Nothing where there is no way that a car can drive. */
    public static Optional<Level> route(RoadBuilder builder, RoadEnd from, RoadEnd to, Progress progress) {
        return drivable(() -> builder.route(from, to, progress));
    }

    private static Optional<Level> drivable(Supplier<BuiltRoad> building) {
        try {
            return Optional.of(building.get())
                    .filter(road -> road.curve().steepest() < 2 * RoadStyle.USUAL.slope())
                    .map(BuiltRoad::level);
        } catch (Refusal noWay) {
            return Optional.empty();
        }
    }

    private static boolean isIn(RoadCurve road, Town town) {
        return road.sections().stream()
                .allMatch(section ->
                        town.area().grown(2).distanceTo(section.centre().toVector()) == 0);
    }

    private static double distance(Vec3 a, Vec3 b) {
        return a.minus(b).withY(0).length();
    }
}
