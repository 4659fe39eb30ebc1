package app.turnstone.model.site;

import app.turnstone.geometry.Box;
import app.turnstone.geometry.Ray;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Works out from their shapes what stands in or on a building or a piece of furniture. */
public final class HeldThings {
    /** How far a thing may be from what holds it, in metres. */
    private static final double CONTACT = 0.25;

    /** Spawn points are often put a little above their floor. */
    private static final float HOVER = 1.5f;

    private HeldThings() {}

    /** With what those hold in turn, and without the host. What is not {@code free} is passed over. */
    public static Set<ThingId> of(Site site, Body host, Predicate<ThingId> free) {
        Set<ThingId> found = new LinkedHashSet<>();
        Deque<Body> hosts = new ArrayDeque<>(List.of(host));
        while (!hosts.isEmpty()) {
            Body next = hosts.remove();
            if (next.isSolid()) {
                Box box = next.box();
                site.bodies()
                        .visit(
                                new Box(box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY() + HOVER, box.maxZ())
                                        .grown(CONTACT),
                                body -> {
                                    ThingId id = body.thing().id();
                                    if (canBeHeld(next, body)
                                            && !id.equals(host.thing().id())
                                            && !found.contains(id)
                                            && free.test(id)
                                            && holds(next, body)) {
                                        found.add(id);
                                        // Whatever stands on something indoors is indoors too, and is found without it.
                                        if (body.isSolid()
                                                && !(next.radius() > Body.LARGE && isWellInside(next, body))) {
                                            hosts.add(body);
                                        }
                                    }
                                });
            }
        }
        return found;
    }

    /** The order in which hosts get what several of them hold: a house before the pavement under it. */
    public static Comparator<Body> roomiestFirst() {
        return Comparator.comparingDouble((Body body) -> {
                    Vec3 size = body.placed().size();
                    return body.isSolid() ? -size.x() * size.y() * size.z() : 0;
                })
                .thenComparingDouble(body -> body.box().minY());
    }

    private static boolean holds(Body host, Body body) {
        Thing thing = body.thing();

        Vec3 middle = body.isSolid() ? body.box().centre() : thing.position().plus(new Vec3(0, 0.3f, 0));
        Vec3 base = body.base();
        double floor = host.hit(Ray.of(middle, Ray.DOWN))
                .map(hit -> middle.y() - hit.distance())
                .orElse(Double.NaN);
        boolean smaller = body.radius() < (body.isSolid() ? 0.9 : Double.MAX_VALUE) * host.radius();
        boolean stands = base.y() - floor < (body.isMarker() ? HOVER : CONTACT) && floor - base.y() < 2 * CONTACT;
        if (stands && (smaller || body.box().minY() > host.box().minY() + CONTACT)) {
            return true;
        }
        if (!smaller || thing.kind() == ThingKind.TREE) {
            return false;
        }
        double outside = host.placed().distanceTo(middle);
        if (!host.real()) {
            return outside == 0;
        }
        if (outside == 0 && isInside(host, middle, !Double.isNaN(floor))) {
            return true;
        }
        // Glass, signs and lamps hang on it. A fence or a bush that stands against it does not.
        return body.isSolid()
                && outside < 1 + CONTACT
                && body.box().minY() > host.base().y() + CONTACT
                && body.radius() < host.radius() / 2
                && host.placed().touches(body.placed(), 0.1);
    }

    private static boolean isWellInside(Body host, Body body) {
        Vec3 top = body.box().centre().withY(body.box().maxY());
        return body.radius() < Body.LARGE
                && host.hit(Ray.of(top, Ray.UP)).isPresent()
                && host.hit(Ray.of(top, Ray.DOWN)).isPresent();
    }

    /** Roads, navigation and the names of places belong to the map, and so does a volume that is larger than the host. */
    private static boolean canBeHeld(Body host, Body body) {
        Thing thing = body.thing();
        return switch (thing.kind()) {
            case ROAD_JOINT, ROAD_HANDLE, NAV_FLAG -> false;
            case VOLUME -> thing.pose().scale().length() < 3 * host.radius();
            case NODE ->
                thing.item().filter(item -> item.type() == ItemType.LOCATION).isEmpty();
            case TREE -> body.radius() < host.radius();
            default -> body.isMarker() || body.radius() < 1.05 * host.radius();
        };
    }

    /** Under its roof, with a floor or between walls; or over its floor, between walls; or within a wall itself. */
    private static boolean isInside(Body host, Vec3 point, boolean floored) {
        boolean roofed = host.hit(Ray.of(point, Ray.UP)).isPresent();
        return (roofed && floored)
                || ((roofed || floored)
                        && Ray.LEVEL.stream()
                                        .filter(way ->
                                                host.hit(Ray.of(point, way)).isPresent())
                                        .count()
                                >= (roofed ? 2 : 3))
                || host.placed().isSolidAt(point);
    }
}
