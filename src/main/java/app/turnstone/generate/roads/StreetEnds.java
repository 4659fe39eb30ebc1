package app.turnstone.generate.roads;

import app.turnstone.geometry.Box;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.Occupancy;
import app.turnstone.model.site.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds where a road can leave a town's street pieces, since it cannot start between the houses. */
final class StreetEnds {
    /** A place within so many metres of a street piece is in its town, and one as near to an end means that end. */
    private static final double NEAR = 12;

    /** A road that already goes on from an end is joined so many metres out. */
    private static final double OUTSIDE = 45;

    private final Site site;
    private final Occupancy occupancy;

    StreetEnds(Site site) {
        this.site = site;
        occupancy = new Occupancy(site);
    }

    /** None where the place is not at a street, or is at a road that it can join. */
    List<RoadEnd> around(Vec3 place) {
        if (onRoad(place, RoadBuilder.SNAP).isPresent()) {
            return List.of();
        }
        List<Body> pieces = new ArrayList<>(streetsAt(place, NEAR).toList());
        List<RoadEnd> ends = new ArrayList<>();
        for (int i = 0; i < pieces.size(); i++) {
            Body piece = pieces.get(i);
            List<Body> next = site.within(piece.box().grown(2)).stream()
                    .filter(other -> other != piece && Occupancy.isStreet(other) && leadsInto(piece, other))
                    .toList();
            next.stream().filter(other -> !pieces.contains(other)).forEach(pieces::add);
            if (next.size() == 1) {
                Vec3 outward = direction(next.get(0), piece);
                usable(new RoadEnd(edge(piece, outward), outward)).ifPresent(ends::add);
            }
        }
        List<RoadEnd> meant = ends.stream()
                .filter(end -> end.at().minus(place).withY(0).length() < NEAR)
                .toList();
        return meant.isEmpty() ? ends : meant;
    }

    private Optional<RoadEnd> usable(RoadEnd end) {
        if (!site.ground().isSolid(end.at().x(), end.at().z())) {
            return Optional.empty();
        }
        Vec3 out = end.at().plus(end.outward().times(OUTSIDE));
        return occupancy.road(end.at().x(), end.at().z(), 2).isEmpty() ? Optional.of(end) : onRoad(out, OUTSIDE / 2);
    }

    private Optional<RoadEnd> onRoad(Vec3 at, double margin) {
        return occupancy
                .road(at.x(), at.z(), margin)
                .filter(on -> RoadBuilder.isJoinable(site.things().level(), on.road(), on.centre()))
                .map(on -> RoadEnd.of(on.centre()));
    }

    private Stream<Body> streetsAt(Vec3 at, double margin) {
        return site.within(Box.column(at.x(), at.z(), at.x(), at.z()).grown(margin)).stream()
                .filter(body -> Occupancy.isStreet(body) && Occupancy.gap(body, at.x(), at.z()) <= margin);
    }

    /** Whether they meet along a side, and not merely at a corner. */
    private static boolean leadsInto(Body piece, Body other) {
        Vec3 way = direction(piece, other);
        Vec3 beyond = edge(piece, way).plus(way.times(2));
        return IntStream.of(-3, 3)
                .mapToObj(side -> beyond.plus(Vec3.of(way.z(), 0, -way.x()).times(side)))
                .allMatch(at -> Occupancy.gap(other, at.x(), at.z()) < 0.25);
    }

    /** Level, and a metre long; north between pieces that stand on one spot. */
    private static Vec3 direction(Body from, Body to) {
        Vec3 way = to.box().centre().minus(from.box().centre()).withY(0);
        return way.length() > 0.01 ? way.times(1 / way.length()) : new Vec3(0, 0, 1);
    }

    private static Vec3 edge(Body piece, Vec3 way) {
        Vec3 outside = piece.box().centre().plus(way.times(2 * piece.radius()));
        return outside.minus(way.times(Occupancy.gap(piece, outside.x(), outside.z())));
    }
}
