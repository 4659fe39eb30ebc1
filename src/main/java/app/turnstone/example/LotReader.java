package app.turnstone.example;

import app.turnstone.assets.Asset;
import app.turnstone.geometry.Box;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.Buildings;
import app.turnstone.model.site.Doorways;
import app.turnstone.model.site.HeldThings;
import app.turnstone.model.site.Occupancy;
import app.turnstone.things.AssetRef;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Reads a map's buildings: what is in each, what stands around it, and which way it faces. */
final class LotReader {
    /** In metres from a building's walls. */
    private static final double YARD = 7;

    private static final double FENCES_WITHIN = 24;
    private static final double STREET_WITHIN = 28;
    private static final double PLACE_WITHIN = 110;

    /** A building whose position is higher above the ground stands on something else. */
    private static final double HIGHEST_FLOOR = 0.7;

    private final SiteReader reader;
    private final Map<Body, List<Body>> contents = new LinkedHashMap<>();
    private final Set<ThingId> taken = new HashSet<>();

    LotReader(SiteReader reader) {
        this.reader = reader;
        List<Body> hosts = reader.objects.stream()
                .filter(body -> Buildings.isBuilding(SiteReader.assetOf(body)))
                .sorted(HeldThings.roomiestFirst())
                .toList();
        for (Body host : hosts) {
            if (!taken.contains(host.thing().id())) {
                List<Body> held = Stream.concat(reader.held(host, id -> !taken.contains(id)).stream(), ladders(host))
                        .distinct()
                        .toList();
                held.forEach(body -> taken.add(body.thing().id()));
                contents.put(host, held);
            }
        }
    }

    Map<String, List<Arrangement>> interiors() {
        return contents.keySet().stream()
                .filter(host -> !Objects.requireNonNull(contents.get(host)).isEmpty())
                .collect(Collectors.groupingBy(
                        host -> AssetRef.of(SiteReader.assetOf(host)).key(),
                        Collectors.mapping(this::interior, Collectors.toList())));
    }

    /** Without the fences that stand on the ground beside it. */
    private Arrangement interior(Body host) {
        return reader.arrangement(contents.getOrDefault(host, List.of()).stream()
                        .filter(body ->
                                !isFence(body) || body.base().y() > host.base().y() + 2)
                        .toList())
                .transformed(SiteReader.into(host));
    }

    /** Buildings first, so that a silo or a canopy beside one belongs to its yard. */
    List<Lot> lots() {
        List<Lot> lots = new ArrayList<>();
        for (Body host : contents.keySet().stream()
                .sorted(Comparator.comparing(body -> !isHouse(body)))
                .toList()) {
            double floor = reader.aboveGround(host.thing().position());
            if (SiteReader.isUpright(host)
                    && floor > -0.5
                    && floor < HIGHEST_FLOOR
                    && SiteReader.isOrdinary(SiteReader.assetOf(host))
                    && Math.min(host.placed().size().x(), host.placed().size().z()) > 2.5
                    && !taken.contains(host.thing().id())) {
                Optional<Vec3> street = streetNear(host);
                LotUse.of(
                                SiteReader.assetOf(host).internalName(),
                                surroundings(host),
                                host.box().maxY() - host.thing().position().y(),
                                street.isPresent())
                        .ifPresent(use -> lots.add(lot(host, use, street, Math.max(0, floor))));
            }
        }
        return lots;
    }

    private Lot lot(Body host, LotUse use, Optional<Vec3> street, double floor) {
        Matrix4d facing =
                new Matrix4d().translation(0, floor, 0).rotateY(Math.toRadians(180 - 90 * front(host, street)));
        Matrix4d intoLot = facing.mul(SiteReader.into(host), new Matrix4d());
        List<Body> yard = yard(host);
        Box walls = boxIn(host, intoLot);
        return new Lot(
                new Placement(SiteReader.assetOf(host), Pose.at(Vec3.ZERO).transformed(facing)),
                use,
                walls,
                yard.stream()
                        .filter(body -> body.real() || body.isMarker())
                        .map(body -> body.isSolid()
                                ? boxIn(body, intoLot)
                                : Box.around(
                                        Vec3.of(intoLot.transformPosition(
                                                body.thing().position().toVector())),
                                        Vec3.all(body.thing().kind() == ThingKind.VEHICLE_SPAWN ? 3 : 1)))
                        .reduce(walls, Box::union),
                interior(host).transformed(facing),
                reader.arrangement(yard).transformed(intoLot),
                isHouse(host),
                fence(host),
                isPaved(host));
    }

    private static Box boxIn(Body body, Matrix4dc space) {
        return Box.of(
                body.placed().corners().stream().map(corner -> Vec3.of(space.transformPosition(corner.toVector()))));
    }

    /** In quarter turns from the model's north: the side with a door that is nearest to facing the street. */
    private static int front(Body host, Optional<Vec3> street) {
        Matrix4d into = SiteReader.into(host);
        Vector3d towards = street.map(at -> into.transformPosition(at.toVector())
                        .sub(host.placed().model().box().centre().toVector())
                        .mul(1, 0, 1)
                        .normalize())
                .orElse(new Vector3d(0, 0, -1));
        List<Vector3d> doors = Doorways.of(host).stream()
                .map(door -> into.transformDirection(door.outward().toVector()))
                .toList();
        Vector3d way =
                doors.stream().max(Comparator.comparingDouble(towards::dot)).orElse(towards);
        return Math.floorMod(Math.round(Math.toDegrees(Math.atan2(way.x, way.z)) / 90), 4);
    }

    private Optional<Vec3> streetNear(Body host) {
        Vec3 centre = host.box().centre();
        double reach = STREET_WITHIN
                + Math.max(host.placed().size().x(), host.placed().size().z()) / 2;
        return Stream.concat(
                        reader.site.within(host.box().grown(STREET_WITHIN)).stream()
                                .filter(body -> Occupancy.isStreet(body)
                                        && Math.abs(body.thing().position().y()
                                                        - host.thing()
                                                                .position()
                                                                .y())
                                                < 2)
                                .map(body -> body.thing().position()),
                        reader.occupancy.road(centre.x(), centre.z(), reach).map(Occupancy.OnRoad::centre).stream())
                .min(Comparator.comparingDouble(at -> at.minus(centre).withY(0).length()));
    }

    /** What stands on the same level ground, nearer to it than to any other building, and on no street. */
    private List<Body> yard(Body host) {
        double ground =
                host.thing().position().y() - reader.aboveGround(host.thing().position());
        List<Body> near = reader.site.within(host.box().grown(YARD + 12));
        List<Body> yard = new ArrayList<>();
        for (Body body : near.stream().sorted(HeldThings.roomiestFirst()).toList()) {
            Vec3 at = body.thing().position();
            double gap = Occupancy.gap(host, at.x(), at.z());
            double slack = contents.containsKey(body) && !isHouse(body) ? Math.min(12, body.radius()) : 0;
            boolean stands = Math.abs(at.y() - reader.aboveGround(at) - ground) < 0.25
                    && Math.abs(reader.aboveGround(body.base())) < 0.8
                    && (!body.isSolid() || body.box().minY() < ground + 0.25);
            boolean own = near.stream()
                    .noneMatch(other -> other != host
                            && other.real()
                            && ((isHouse(other) && Occupancy.gap(other, at.x(), at.z()) < gap)
                                    || (Occupancy.isStreet(other) && Occupancy.gap(other, at.x(), at.z()) == 0)));
            if (body != host
                    && gap < YARD + slack
                    && stands
                    && own
                    && belongsInAYard(body)
                    && reader.occupancy.road(at.x(), at.z(), 0.5).isEmpty()
                    && taken.add(body.thing().id())) {
                yard.add(body);
                List<Body> held = contents.containsKey(body)
                        ? Objects.requireNonNull(contents.get(body))
                        : reader.held(body, id -> !taken.contains(id));
                held.forEach(each -> taken.add(each.thing().id()));
                yard.addAll(held);
            }
        }
        return yard;
    }

    private static boolean belongsInAYard(Body body) {
        return switch (body.thing().kind()) {
            case ITEM_SPAWN, ZOMBIE_SPAWN, VEHICLE_SPAWN, TREE -> true;
            case OBJECT, OLD_OBJECT ->
                body.real()
                        && !isHouse(body)
                        && !isFence(body)
                        && !Occupancy.isStreet(body)
                        && body.radius() < 20
                        && !SiteReader.assetOf(body).category().equals("Scenery");
            default -> false;
        };
    }

    private Optional<Asset> fence(Body host) {
        return SiteReader.commonest(reader.site.within(host.box().grown(FENCES_WITHIN)).stream()
                .filter(body -> body.real()
                        && isFence(body)
                        && body.placed().size().y() > 0.8
                        && Math.max(
                                        body.placed().size().x(),
                                        body.placed().size().z())
                                > 2
                                        * Math.min(
                                                body.placed().size().x(),
                                                body.placed().size().z()))
                .map(SiteReader::assetOf)
                .filter(asset -> !asset.internalName().contains("Broken")
                        && !asset.internalName().contains("Road")));
    }

    private boolean isPaved(Body host) {
        return 2
                        * host.placed().corners().stream()
                                .flatMap(corner -> SiteReader.paintAt(reader.site.ground(), corner).stream())
                                .filter(material -> reader.site
                                        .things()
                                        .catalogue()
                                        .find(material)
                                        .filter(asset -> asset.internalName().contains("Road"))
                                        .isPresent())
                                .count()
                >= 8;
    }

    /** The name of the nearest place, and that of the commonest zombies. */
    private String surroundings(Body host) {
        Vec3 at = host.thing().position();
        Optional<String> place = reader.site
                .things()
                .all(ThingKind.NODE)
                .filter(node -> node.item()
                                .filter(item -> item.type() == ItemType.LOCATION)
                                .isPresent()
                        && node.position().minus(at).withY(0).length() < PLACE_WITHIN)
                .min(Comparator.comparingDouble(
                        node -> node.position().minus(at).length()))
                .map(Thing::label);
        Optional<String> zombies =
                SiteReader.commonest(reader.site.within(host.box().grown(YARD)).stream()
                        .map(Body::thing)
                        .filter(thing -> thing.kind() == ThingKind.ZOMBIE_SPAWN)
                        .map(Thing::label));
        return place.orElse("") + " " + zombies.orElse("");
    }

    private static boolean isHouse(Body body) {
        return body.real()
                && SiteReader.asset(body.thing()).filter(Buildings::isHouse).isPresent();
    }

    private static boolean isFence(Body body) {
        return SiteReader.asset(body.thing())
                .filter(asset ->
                        asset.category().equals("Fences") || Strings.CI.contains(asset.internalName(), "fence"))
                .isPresent();
    }

    /** The lowest piece of a ladder stands on the ground, and may touch nothing of its building. */
    private Stream<Body> ladders(Body host) {
        return reader.site.within(host.box()).stream()
                .filter(body -> SiteReader.asset(body.thing())
                                .filter(asset -> Strings.CI.contains(asset.internalName(), "ladder"))
                                .isPresent()
                        && !taken.contains(body.thing().id())
                        && host.placed().distanceTo(body.box().centre()) < 1);
    }

    /** The bales that lie in the open. */
    List<Placement> harvest() {
        return reader.objects.stream()
                .filter(body -> Strings.CI.containsAny(SiteReader.assetOf(body).internalName(), "hay", "bale")
                        && !taken.contains(body.thing().id())
                        && Math.abs(reader.aboveGround(
                                        body.box().centre().withY(body.box().minY())))
                                < 0.2)
                .map(body -> new Placement(
                        SiteReader.assetOf(body),
                        body.thing()
                                .pose()
                                .withPosition(Vec3.of(
                                        0, reader.aboveGround(body.thing().position()), 0))))
                .toList();
    }
}
