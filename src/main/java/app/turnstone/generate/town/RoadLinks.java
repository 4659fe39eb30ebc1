package app.turnstone.generate.town;

import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Site;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Which roads and places a car gets to from one another. */
public record RoadLinks(List<RoadCurve> roads, List<Town> towns) {
    /** In metres: how far apart two surfaces that meet may lie in height, and a gate from its road. */
    private static final double STEP = 1.5;

    private static final double GAP = 2;

    /** All that is joined to some roads and places, these among it. */
    public static RoadLinks from(Site site, List<Town> all, List<RoadCurve> firstRoads, List<Town> firstTowns) {
        List<RoadCurve> roads = new ArrayList<>(firstRoads);
        List<Town> towns = new ArrayList<>(firstTowns);
        for (int road = 0, town = 0; road < roads.size() || town < towns.size(); ) {
            Predicate<RoadCurve> joins;
            if (road < roads.size()) {
                RoadCurve reached = roads.get(road++);
                joins = other -> meets(other, reached) || meets(reached, other);
                all.stream()
                        .filter(other -> !towns.contains(other) && enters(reached, other))
                        .forEach(towns::add);
            } else {
                Town reached = towns.get(town++);
                joins = other -> enters(other, reached);
            }
            site.roads().stream()
                    .filter(other -> roads.stream().noneMatch(known -> known == other) && joins.test(other))
                    .forEach(roads::add);
        }
        return new RoadLinks(roads, towns);
    }

    /** The network that has most places. */
    public static RoadLinks largest(Site site, List<Town> all) {
        return all.stream()
                .map(town -> from(site, all, List.of(), List.of(town)))
                .max(Comparator.comparingInt(links -> links.towns.size()))
                .orElseThrow();
    }

    private static boolean meets(RoadCurve road, RoadCurve other) {
        return road.box().intersects(other.box().grown(GAP))
                && Stream.of(0, road.sections().size() - 1)
                        .anyMatch(end -> carries(other, road.sections().get(end).centre()));
    }

    private static boolean enters(RoadCurve road, Town town) {
        return town.gates().stream().anyMatch(gate -> carries(road, gate.at()));
    }

    private static boolean carries(RoadCurve road, Vec3 at) {
        return road.nearest(at, GAP).isPresent()
                && road.sections().stream()
                        .anyMatch(section -> section.centre().minus(at).withY(0).length() < road.halfWidth() + 6
                                && Math.abs(section.centre().y() - at.y()) < STEP);
    }
}
