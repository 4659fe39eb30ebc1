package app.turnstone.check.site;

import app.turnstone.geometry.Ray;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.Doorways;
import app.turnstone.model.site.Occupancy;
import app.turnstone.model.site.Site;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** Judges how a building stands among its neighbours and in the ground. */
record BuildingFaults(Site site, Occupancy occupancy) {
    /** Ground this high over a threshold, in metres, shuts the door. */
    private static final double SHUT = 1.2;
    /** The share of its floor that may lie in another building, as where a wing is joined on. */
    private static final double SHARED = 0.3;

    private static final int ACROSS = 5;

    Optional<Misplacement> of(Body body) {
        if (!body.real() || !Occupancy.isStructure(body)) {
            return Optional.empty();
        }
        // Finding its doors is the dear part, so that is asked last.
        if (isInAnother(body) && isBuilding(body)) {
            return Optional.of(new Misplacement(Misplacement.Kind.IN_BUILDING, body, Double.NaN));
        }
        if (blocksRoad(body) && isBuilding(body)) {
            return Optional.of(new Misplacement(Misplacement.Kind.ACROSS_ROAD, body, Double.NaN));
        }
        boolean inGround = floor(body).stream()
                .anyMatch(point -> site.ground().heightAt(point.x(), point.z()) > point.y() - SHUT / 2);
        return inGround && isBuilding(body) ? halfBuried(body) : Optional.empty();
    }

    private static boolean isBuilding(Body body) {
        return body.real()
                && Occupancy.isStructure(body)
                && !Occupancy.isStreet(body)
                && body.thing().pose().rotation().transform(new Vector3d(0, 1, 0)).y > 0.99
                && (!Doorways.of(body).isEmpty() || hasRoom(body));
    }

    private static boolean hasRoom(Body body) {
        Vec3 middle = body.box().centre().withY(body.thing().position().y() + 1.2);
        return !body.placed().isSolidAt(middle)
                && Stream.concat(Stream.of(Ray.UP), Ray.LEVEL.stream())
                        .allMatch(way -> body.hit(Ray.of(middle, way)).isPresent());
    }

    /** Points spread over its ground floor, at the height of a person's chest. */
    private static List<Vec3> floor(Body body) {
        List<Vec3> corners = body.placed().corners();
        return IntStream.range(0, ACROSS * ACROSS)
                .mapToObj(i -> corners.get(0)
                        .plus(corners.get(1).minus(corners.get(0)).times((i % ACROSS + 0.5) / ACROSS))
                        .plus(corners.get(4).minus(corners.get(0)).times((Math.floorDiv(i, ACROSS) + 0.5) / ACROSS))
                        .withY(body.thing().position().y() + 1.2))
                .toList();
    }

    /** Of two, the smaller is the one that is in the other. One that is far smaller may well be meant, as a tent in a hangar. */
    private boolean isInAnother(Body body) {
        List<Vec3> floor = floor(body);
        return site.within(body.box()).stream()
                .filter(other -> other != body
                        && other.radius() >= body.radius()
                        && other.radius() < 1.6 * body.radius()
                        && !other.thing().position().equals(body.thing().position())
                        && Math.abs(other.thing().position().y()
                                        - body.thing().position().y())
                                < 3
                        && other.real()
                        && Occupancy.isStructure(other))
                .anyMatch(other -> floor.stream()
                                        .filter(point ->
                                                other.hit(Ray.of(point, Ray.UP)).isPresent())
                                        .count()
                                > SHARED * floor.size()
                        && other.placed().touches(body.placed(), 0)
                        && isBuilding(other));
    }

    /** A road may pass under a roof, or end in a garage, but not go through its walls. */
    private boolean blocksRoad(Body body) {
        return floor(body).stream()
                .anyMatch(point -> occupancy
                        .road(point.x(), point.z(), -1)
                        .filter(on -> Math.abs(on.centre().y() + 1.2 - point.y()) < 2.5
                                && !endsIn(on.road(), body)
                                && Stream.of(on.way(), on.way().times(-1))
                                        .allMatch(way -> body.hit(Ray.of(point, way.toVector()))
                                                .isPresent()))
                        .isPresent());
    }

    /** One that is wholly under the ground is a cellar, or another rule's. */
    private Optional<Misplacement> halfBuried(Body body) {
        Ground ground = site.ground();
        Vec3 at = body.thing().position();
        ToDoubleFunction<Vec3> cover =
                point -> ground.isSolid(point.x(), point.z()) ? ground.heightAt(point.x(), point.z()) - at.y() : 0;
        List<Doorways.Doorway> doors = Doorways.of(body);
        double least = (doors.isEmpty() ? floor(body).stream() : doors.stream().map(door -> door.before(1)))
                .mapToDouble(cover)
                .min()
                .orElseThrow();
        boolean shows = floor(body).stream()
                .anyMatch(point -> cover.applyAsDouble(point) < body.box().maxY() - at.y());
        return least > SHUT && shows
                ? Optional.of(new Misplacement(Misplacement.Kind.HALF_BURIED, body, least))
                : Optional.empty();
    }

    private static boolean endsIn(RoadCurve road, Body body) {
        return Stream.of(
                        road.sections().get(0),
                        road.sections().get(road.sections().size() - 1))
                .anyMatch(tip ->
                        Occupancy.gap(body, tip.centre().x(), tip.centre().z()) < 2);
    }
}
