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
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Occupancy;
import app.turnstone.model.site.Site;
import app.turnstone.things.Things;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Joins places to each other, and to the roads that a level has. */
public final class TownRoads {
    /** How many of the nearest points of other roads a place tries to join, and how far apart those are, in metres. */
    private static final int TRIED = 4;

    private static final double APART = 60;

    /** A road is not joined within this many metres of its end. */
    private static final double FROM_ENDS = 30;

    /** {@code unreached} are the places to which no road leads. */
    public record Result(Level level, List<Town> unreached) {}

    private TownRoads() {}

    /** Highways join the larger places, and tracks lead from the farms and camps to the nearest road. */
    public static Result join(Level level, List<Town> towns, ModelSource models, Examples examples, Progress progress) {
        RoadMaterialChoice materials = RoadMaterialChoice.of(level, examples);
        List<Town> gated =
                towns.stream().filter(town -> !town.gates().isEmpty()).toList();
        List<Town> larger =
                gated.stream().filter(town -> !town.plan().kind().isRural()).toList();
        List<Town> waiting = new ArrayList<>(gated.stream()
                .filter(town -> town.plan().kind().isRural() || larger.size() < 2)
                .toList());
        boolean hadRoads = Site.roadsOf(new Things(level, models.catalogue())).stream()
                .anyMatch(road -> towns.stream().noneMatch(town -> isIn(road, town)));
        Level joined = level;
        if (larger.size() >= 2) {
            RoadNetwork.Result network = RoadNetwork.join(
                    Site.of(level, models),
                    models,
                    materials.styleFor(TownKind.TOWN),
                    larger.stream()
                            .map(town -> new RoadNetwork.Place(town.gates()))
                            .toList(),
                    progress);
            joined = network.level();
            waiting.addAll(larger.stream()
                    .filter(town -> network.unreached().contains(new RoadNetwork.Place(town.gates()))
                            || (hadRoads && town == larger.get(0)))
                    .toList());
        }
        List<Town> unreached = new ArrayList<>(
                towns.stream().filter(town -> town.gates().isEmpty()).toList());
        while (!waiting.isEmpty()) {
            progress.report("Joining the places", towns.size() - waiting.size(), towns.size());
            Site site = Site.of(joined, models);
            List<RoadEnd> targets = targets(site, towns, waiting, unreached);
            Town town = Collections.min(
                    waiting,
                    Comparator.comparingDouble(each -> targets.stream()
                            .mapToDouble(end -> distance(end.at(), each.centre()))
                            .min()
                            .orElse(0)));
            waiting.remove(town);
            Optional<Level> next = connect(
                    site,
                    town,
                    targets,
                    new RoadBuilder(site, models, materials.styleFor(town.plan().kind())),
                    progress);
            if (next.isEmpty() && (!targets.isEmpty() || (waiting.isEmpty() && towns.size() > 1))) {
                unreached.add(town);
            }
            joined = next.orElse(joined);
        }
        return new Result(joined, unreached);
    }

    /** The middles of the roads between places, and the free gates of the places that have been joined. */
    private static List<RoadEnd> targets(Site site, List<Town> towns, List<Town> waiting, List<Town> unreached) {
        Stream<RoadEnd> roads = site.roads().stream()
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
        return Stream.concat(
                        roads,
                        towns.stream()
                                .filter(town -> !waiting.contains(town) && !unreached.contains(town))
                                .flatMap(town -> freeGates(site, town)))
                .toList();
    }

    public static Stream<RoadEnd> freeGates(Site site, Town town) {
        Occupancy occupancy = new Occupancy(site);
        return town.gates().stream().filter(gate -> {
            Vec3 beyond = gate.at().plus(gate.outward().times(16));
            return occupancy.road(beyond.x(), beyond.z(), 2).isEmpty();
        });
    }

    private static Optional<Level> connect(
            Site site, Town town, List<RoadEnd> targets, RoadBuilder builder, Progress progress) {
        List<RoadEnd> tried = new ArrayList<>();
        for (RoadEnd target : targets.stream()
                .sorted(Comparator.comparingDouble(end -> distance(end.at(), town.centre())))
                .toList()) {
            Optional<RoadEnd> gate =
                    freeGates(site, town).min(Comparator.comparingDouble(end -> distance(end.at(), target.at())));
            if (gate.isPresent()
                    && tried.size() < TRIED
                    && distance(gate.get().at(), target.at()) > FROM_ENDS
                    && tried.stream().allMatch(other -> distance(other.at(), target.at()) > APART)) {
                tried.add(target);
                Optional<Level> built = route(builder, gate.get(), target, progress);
                if (built.isPresent()) {
                    return built;
                }
            }
        }
        return Optional.empty();
    }

    /** Nothing where there is no way that a car can drive. */
    public static Optional<Level> route(RoadBuilder builder, RoadEnd from, RoadEnd to, Progress progress) {
        try {
            return Optional.of(builder.route(from, to, progress))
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
