package app.turnstone.generate.roads;

import app.turnstone.base.Guid;
import app.turnstone.edit.placing.RoadEdits;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Road;
import app.turnstone.model.site.Occupancy;
import app.turnstone.model.site.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns waypoints into the joints of a road. */
final class RoadShape {
    /** A joint is kept once the road has turned by so many radians since the last, or run so many metres. */
    private static final double TURN = 0.22;

    private static final double RUN = 48;
    /** How far a road dips under one that it joins, in metres, so that their surfaces do not flicker. */
    private static final double UNDER = 0.06;

    private RoadShape() {}

    /** Moves the ends of a way that was found on a grid to where they belong, and takes the grid's corners out of it. */
    static List<Waypoint> eased(List<Waypoint> way, Vec3 from, Vec3 to) {
        int last = way.size() - 1;
        List<Waypoint> points = moved(
                way,
                i -> way.get(i)
                        .at()
                        .plus(from.minus(way.get(0).at()).times(fade(i, last)))
                        .plus(to.minus(way.get(last).at()).times(fade(last - i, last))));
        // Each second pass pushes back out, so that a hairpin keeps its radius.
        for (int pass = 0; pass < 8; pass++) {
            List<Waypoint> before = points;
            double pull = pass % 2 == 0 ? 0.5 : -0.42;
            points = moved(before, i -> {
                Vec3 at = before.get(i).at();
                boolean fixed = i <= 1 || i >= last - 1 || touchesBridge(before, i - 1) || touchesBridge(before, i + 1);
                return fixed
                        ? at
                        : at.plus(RoadCurve.closest(
                                        before.get(i - 1).at(),
                                        before.get(i + 1).at(),
                                        at)
                                .minus(at)
                                .times(pull));
            });
        }
        return thinned(points);
    }

    private static double fade(int steps, int last) {
        return Math.max(0, 1 - steps / (double) Math.min(5, last));
    }

    /** A bridge's ends stay. */
    private static List<Waypoint> moved(List<Waypoint> way, IntFunction<Vec3> place) {
        return IntStream.range(0, way.size())
                .mapToObj(i -> touchesBridge(way, i) ? way.get(i) : new Waypoint(place.apply(i), false))
                .toList();
    }

    private static boolean touchesBridge(List<Waypoint> way, int i) {
        return way.get(i).startsBridge() || (i > 0 && way.get(i - 1).startsBridge());
    }

    private static List<Waypoint> thinned(List<Waypoint> way) {
        List<Waypoint> kept = new ArrayList<>(List.of(way.get(0)));
        for (int i = 1, last = 0; i < way.size(); i++) {
            Vec3 since = way.get(i).at().minus(way.get(last).at()).withY(0);
            if (i == 1
                    || i >= way.size() - 2
                    || touchesBridge(way, i)
                    || since.length() > RUN
                    || since.toVector()
                                    .angle(way.get(i + 1)
                                            .at()
                                            .minus(way.get(i).at())
                                            .withY(0)
                                            .toVector())
                            > TURN
                    || since.toVector()
                                    .angle(way.get(i + 2)
                                            .at()
                                            .minus(way.get(i + 1).at())
                                            .withY(0)
                                            .toVector())
                            > 2 * TURN) {
                kept.add(way.get(i));
                last = i;
            }
        }
        return kept;
    }

    /** Smooth through the waypoints, and straight and level over each bridge. */
    static Road road(List<Waypoint> way, int material) {
        return new Road(
                material,
                false,
                Guid.NONE,
                IntStream.range(0, way.size())
                        .mapToObj(i -> {
                            Vec3 at = way.get(i).at();
                            Vec3 before =
                                    at.minus(way.get(Math.max(0, i - 1)).at()).withY(0);
                            Vec3 after = way.get(Math.min(way.size() - 1, i + 1))
                                    .at()
                                    .minus(at)
                                    .withY(0);
                            // The shorter side has the more say, as on a circle through the three points.
                            Vec3 mean = unit(before)
                                    .times(Math.max(1e-3, after.length()))
                                    .plus(unit(after).times(Math.max(1e-3, before.length())));
                            Vec3 tangent =
                                    unit(way.get(i).startsBridge() ? after : touchesBridge(way, i) ? before : mean);
                            return new Road.Joint(
                                    at,
                                    tangent.times(-(i == 0 ? after : before).length() / 3),
                                    tangent.times((i == way.size() - 1 ? before : after).length() / 3),
                                    Road.Joint.ALIGNED,
                                    0,
                                    way.get(i).startsBridge());
                        })
                        .toList());
    }

    private static Vec3 unit(Vec3 way) {
        return way.times(1 / Math.max(1e-9, way.length()));
    }

    /** Gives a road a joint wherever it meets another's edge, and lowers it under that road from there, so the other runs on unbroken. */
    static Level withJunctions(Level original, int row, Site around) {
        Occupancy others = new Occupancy(around);
        RoadCurve curve = RoadCurve.of(
                original.get(LevelFile.ROADS).rows().get(row),
                original,
                around.things().catalogue());
        List<RoadCurve.Section> sections = curve.sections();
        Function<Vec3, Optional<Occupancy.OnRoad>> met = at ->
                others.road(at.x(), at.z(), 4).filter(on -> Math.abs(on.centre().y() - at.y()) < 2.5);
        Level level = original;
        // From the end, as a joint changes the numbers of those after it.
        for (int i = sections.size() - 2, split = -1; i > 0; i--) {
            RoadCurve.Section section = sections.get(i);
            boolean atEdge = met.apply(section.centre()).isPresent()
                    && (met.apply(sections.get(i - 1).centre()).isEmpty()
                            || met.apply(sections.get(i + 1).centre()).isEmpty());
            double t = section.t();
            if (atEdge
                    && t > 0.1
                    && t < 0.9
                    && !curve.road().joints().get(section.segment()).ignoreTerrain()
                    && section.segment() != split) {
                level = RoadEdits.insert(level, row, section.segment(), t);
                split = section.segment();
            }
        }
        Road road = level.get(LevelFile.ROADS).rows().get(row);
        double top = curve.halfDepth()
                + original.get(LevelFile.ROAD_MATERIALS).get(road.material()).offset();
        Road dipped = road.withJoints(road.joints().stream()
                .map(joint -> met.apply(joint.position())
                        .map(on -> joint.withOptions(
                                joint.mode(),
                                (float) Math.max(
                                        -0.35,
                                        Math.min(0, on.road().halfDepth() - top) - (isInside(on) ? 4 : 1) * UNDER),
                                joint.ignoreTerrain()))
                        .orElse(joint))
                .toList());
        return level.update(
                LevelFile.ROADS, roads -> roads.withRows(roads.rows().with(row, dipped)));
    }

    /** Well within the other road, which then carries the traffic. At its end it carries none. */
    private static boolean isInside(Occupancy.OnRoad on) {
        List<RoadCurve.Section> sections = on.road().sections();
        return on.gap() < -1
                && Stream.of(sections.get(0), sections.get(sections.size() - 1))
                        .allMatch(tip -> tip.centre().minus(on.centre()).length()
                                > on.road().halfWidth());
    }
}
