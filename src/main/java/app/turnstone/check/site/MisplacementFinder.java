package app.turnstone.check.site;

import app.turnstone.base.Lazy;
import app.turnstone.check.spawn.SpawnSurroundings;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.Ray;
import app.turnstone.level.Water;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.HeldThings;
import app.turnstone.model.site.Occupancy;
import app.turnstone.model.site.Site;
import app.turnstone.things.AssetRef;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/** Judges how one thing is placed. It says nothing where an object without a model could be the explanation. */
final class MisplacementFinder {
    /** How far from its position a large object without a model may reach, in metres. */
    private static final double UNKNOWN_REACH = 48;

    /** The same for one that is high in the air, which may be the platform of a whole arena. */
    private static final double UNKNOWN_ALOFT = 250;

    /** From this height above the ground, an object is high in the air. */
    private static final double ALOFT = 24;

    /** The same for a small one. */
    private static final double UNKNOWN_SMALL = 3;

    /** A smaller gap under a thing is hardly seen, in metres. */
    private static final double GAP = 0.3;

    private final Site site;
    private final Ground ground;
    private final Water water;
    private final BuildingFaults buildings;
    private final SpawnSurroundings around;

    MisplacementFinder(Site site) {
        this.site = site;
        ground = site.ground();
        buildings = new BuildingFaults(site, new Occupancy(site));
        water = Water.of(site.things().level());
        around = new SpawnSurroundings(site.things().level());
    }

    Optional<Misplacement> of(Body body) {
        Vec3 at = body.thing().position();
        if (!around.knowsGroundAt(at)
                || body.thing().asset().filter(AssetRef::missing).isPresent()) {
            return Optional.empty();
        }
        return switch (body.thing().kind()) {
            case TREE -> tree(body).or(() -> height(body));
            case OBJECT, OLD_OBJECT, BUILDABLE -> height(body).or(() -> buildings.of(body));
            case ITEM_SPAWN, ZOMBIE_SPAWN, VEHICLE_SPAWN, ANIMAL_SPAWN, PLAYER_SPAWN -> spawn(body);
            case VOLUME, NODE, ROAD_JOINT, ROAD_HANDLE, NAV_FLAG -> Optional.empty();
        };
    }

    private Optional<Misplacement> tree(Body tree) {
        Vec3 at = tree.thing().position();
        // Its trunk, and not merely its edge, has to be on the road.
        if (site.isOnRoad(at, -0.5, 3) || isOnStreet(at)) {
            return Optional.of(new Misplacement(Misplacement.Kind.ON_ROAD, tree, Double.NaN));
        }
        Vec3 trunk = at.withY(at.y() + 1.2);
        // Ore belongs in mines, and a bush may be a pot plant: only what grows through the roof is wrong.
        boolean indoors = site.within(Box.around(trunk, Vec3.ZERO)).stream()
                .anyMatch(house -> house.isSolid()
                        && house.real()
                        && house.radius() > Body.LARGE
                        && house.hit(Ray.of(trunk, Ray.UP))
                                .filter(roof ->
                                        trunk.y() + roof.distance() < tree.box().maxY())
                                .isPresent()
                        && Ray.LEVEL.stream()
                                        .filter(way ->
                                                house.hit(Ray.of(trunk, way)).isPresent())
                                        .count()
                                >= 3);
        return indoors && tree.real()
                ? Optional.of(new Misplacement(Misplacement.Kind.INDOORS, tree, Double.NaN))
                : Optional.empty();
    }

    /** On the lanes of an object that the chart draws as a road. Its kerbs are higher, and may have trees. */
    private boolean isOnStreet(Vec3 at) {
        return site.within(Box.around(at, Vec3.ONE)).stream()
                .anyMatch(street -> street.real()
                        && street.thing()
                                .asset()
                                .map(AssetRef::asset)
                                .flatMap(asset -> asset.body().text("Chart"))
                                .filter(chart -> Strings.CI.equalsAny(chart.strip(), "STREET", "ROAD", "HIGHWAY"))
                                .isPresent()
                        && street.hit(Ray.of(at.withY(at.y() + 1), Ray.DOWN))
                                .map(hit -> at.y() + 1 - hit.distance())
                                .filter(top -> top < street.thing().position().y() + 0.1
                                        && top >= ground.heightAt(at.x(), at.z()))
                                .isPresent());
    }

    private Optional<Misplacement> height(Body body) {
        if (!body.real()) {
            return Optional.empty();
        }
        if (lowestGap(body) > GAP) {
            return floating(body);
        }
        Vec3 top = body.box().centre().withY(body.box().maxY());
        return top.y() < ground.heightAt(top.x(), top.z()) ? buried(body) : Optional.empty();
    }

    /** The least height above the ground of its box's underside, or for a tree that of its foot. */
    private double lowestGap(Body body) {
        Vec3 at = body.thing().position();
        double foot = body.box().minY() - ground.heightAt(at.x(), at.z());
        return foot <= GAP || !body.isSolid()
                ? foot
                : samples(body)
                        .mapToDouble(point -> point.y() - ground.heightAt(point.x(), point.z()))
                        .min()
                        .orElse(foot);
    }

    /** Its box's corners, and the points midway between any two. */
    private static Stream<Vec3> samples(Body body) {
        List<Vec3> corners = body.placed().corners();
        return IntStream.range(0, 64)
                .filter(i -> i / 8 <= i % 8)
                .mapToObj(i -> corners.get(i / 8).plus(corners.get(i % 8)).times(0.5));
    }

    private Optional<Misplacement> floating(Body body) {
        Vec3 foot = body.box().centre().withY(body.box().minY());
        if (water.contains(foot.x(), foot.y() - GAP, foot.z())
                || site.isOnRoad(foot, body.radius() / 2, 1 + body.box().size().y())) {
            return Optional.empty();
        }
        Lazy<Set<ThingId>> contents = new Lazy<>(() -> HeldThings.of(site, body, id -> true));
        // What it carries cannot hold it up, unless that reaches the ground, as a pillar does.
        boolean held = touching(body)
                .anyMatch(other -> other.radius() >= 1.05 * body.radius()
                        || lowestGap(other) <= GAP
                        || !contents.get().contains(other.thing().id()));
        if (held || hasUnknownNear(body)) {
            return Optional.empty();
        }
        return site.surfaces()
                .without(contents.get())
                .only(other -> other != body)
                .supportOf(body)
                .map(support -> new Misplacement(
                        Misplacement.Kind.FLOATING,
                        body,
                        support.point().y() - body.base().y()))
                .filter(misplacement -> misplacement.rise() < -GAP);
    }

    private Stream<Body> touching(Body body) {
        return site.within(body.box().grown(GAP)).stream()
                .filter(other -> other != body
                        && other.real()
                        && (other.radius() > body.radius()
                                ? other.placed().touches(body.placed(), GAP)
                                : body.placed().touches(other.placed(), GAP)));
    }

    /** Cellars, tunnels and what is in them are under the ground by design. */
    private Optional<Misplacement> buried(Body body) {
        Vec3 middle = body.box().centre();
        boolean covered = samples(body).allMatch(point -> around.isUnderTerrain(point, 0.02));
        if (!covered
                || hasUnknownNear(body)
                || site.isIndoors(middle, other -> other.real() && other != body)
                || touching(body).anyMatch(other -> other.isSolid() && other.radius() > Body.LARGE && isHollow(other))
                || (body.radius() > Body.LARGE
                        && isHollow(body)
                        && !HeldThings.of(site, body, id -> true).isEmpty())) {
            return Optional.empty();
        }
        Vec3 base = body.base();
        return Optional.of(
                new Misplacement(Misplacement.Kind.BURIED, body, ground.heightAt(base.x(), base.z()) - base.y()));
    }

    /** Whether it has a room that lies under the ground, as against mere foundations. */
    private boolean isHollow(Body body) {
        Vec3 at = body.thing().position();
        return at.y() + 1 < ground.heightAt(at.x(), at.z());
    }

    private Optional<Misplacement> spawn(Body spawn) {
        Vec3 at = spawn.thing().position();
        Vec3 body = at.withY(at.y() + 0.5);
        List<Body> solids = site.within(Box.around(body, Vec3.ZERO)).stream()
                .filter(Body::isSolid)
                .toList();
        // Loot is put in fridges and cupboards on purpose, and on shelves under the next board.
        if (spawn.thing().kind() == ThingKind.ITEM_SPAWN
                && solids.stream().anyMatch(solid -> solid.radius() < Body.LARGE && opens(solid))) {
            return Optional.empty();
        }
        return solids.stream()
                .filter(solid -> solid.real() && solid.placed().encloses(at))
                .findFirst()
                .map(solid -> new Misplacement(Misplacement.Kind.IN_SOLID, spawn, wayOut(solid, body) - at.y()));
    }

    private static boolean opens(Body body) {
        return body.thing()
                .asset()
                .map(AssetRef::asset)
                .filter(asset -> asset.body().has("Interactability"))
                .isPresent();
    }

    /** The height of the first top above a point that lies inside something. */
    private static double wayOut(Body solid, Vec3 inside) {
        double top = solid.box().maxY();
        for (double from = top + 1; from > inside.y(); from = top - 0.01) {
            double start = from;
            double next = solid.hit(Ray.of(inside.withY(from), Ray.DOWN))
                    .map(hit -> start - hit.distance())
                    .orElse(Double.NaN);
            if (!(next > inside.y())) {
                break;
            }
            top = next;
        }
        return top;
    }

    private boolean hasUnknownNear(Body body) {
        return site.within(body.box().grown(UNKNOWN_ALOFT)).stream()
                .anyMatch(
                        other -> body.box().distanceTo(other.thing().position().toVector()) < reach(other, ground));
    }

    /** How far from its position a body may reach although that is not seen here; 0 if its shape is known. */
    static double reach(Body body, Ground ground) {
        Vec3 at = body.thing().position();
        if (body.real() || body.isMarker() || body.thing().kind() == ThingKind.TREE) {
            return 0;
        }
        return !body.isLargeAndUnknown()
                ? UNKNOWN_SMALL
                : at.y() > ground.heightAt(at.x(), at.z()) + ALOFT ? UNKNOWN_ALOFT : UNKNOWN_REACH;
    }
}
