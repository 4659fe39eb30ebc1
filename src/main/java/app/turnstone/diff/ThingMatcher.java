package app.turnstone.diff;

import app.turnstone.base.Words;
import app.turnstone.diff.ThingChange.How;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Road;
import app.turnstone.things.Attribute;
import app.turnstone.things.AttributeId;
import app.turnstone.things.AttributeId.Known;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.lang3.math.NumberUtils;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Pairs the things of two levels. Most have no id in the files, so it goes from the surest evidence to the weakest. */
final class ThingMatcher {
    /** Two like things that are further apart than this count as one removed and one added. */
    private static final double NEAR = 128;

    /** Below this, a difference is the drift of the game's own saves. */
    private static final double DRIFT = 0.002;

    /** {@code properties} is every property but the pose; {@code instance} is empty where the file stores none. */
    private record Seen(Thing thing, Pose pose, Map<AttributeId, String> properties, String instance) {}

    private final List<ThingChange> changes = new ArrayList<>();
    private List<Seen> gone = List.of();
    private List<Seen> fresh = List.of();

    private ThingMatcher() {}

    static List<ThingChange> between(Things a, Things b) {
        ThingMatcher matcher = new ThingMatcher();
        for (ThingKind kind : ThingKind.values()) {
            if (a.level().differs(b.level(), kind.files().toArray(LevelFile<?>[]::new))) {
                matcher.match(seen(a, kind), seen(b, kind));
            }
        }
        return matcher.changes;
    }

    private void match(List<Seen> before, List<Seen> after) {
        gone = before;
        fresh = after;
        pairBy(it -> List.of(it.pose, it.properties));
        pairBy(it -> it.instance.isEmpty()
                ? null
                : List.of(
                        it.instance,
                        it.properties.getOrDefault(Known.ITEM_TYPE, it.properties.getOrDefault(Known.MODEL, ""))));
        pairBy(it -> List.of(it.pose.position(), it.properties));
        pairBy(it -> it.pose.position());
        if (gone.size() == fresh.size() && gone.size() > 2) {
            pairNear(centre(fresh).minus(centre(gone)), 0.5);
        }
        pairNear(Vec3.ZERO, 0.5);
        pairNear(Vec3.ZERO, 8);
        pairNear(Vec3.ZERO, NEAR);
        gone.forEach(it -> add(How.REMOVED, it, it, ""));
        fresh.forEach(it -> add(How.ADDED, it, it, ""));
    }

    private void pairBy(Function<Seen, @Nullable Object> key) {
        Map<Object, Deque<Seen>> waiting = new HashMap<>();
        gone.forEach(it -> Optional.ofNullable(key.apply(it))
                .ifPresent(known -> waiting.computeIfAbsent(known, unused -> new ArrayDeque<>())
                        .add(it)));
        pair(it -> Optional.ofNullable(key.apply(it)).map(waiting::get).map(Deque::poll));
    }

    /** Pairs each thing with the nearest like it, after the shift that all may have had. */
    private void pairNear(Vec3 shift, double reach) {
        Map<List<Object>, List<Seen>> cells = new HashMap<>();
        gone.forEach(it -> cells.computeIfAbsent(cell(it, it.pose.position(), reach, 4), unused -> new ArrayList<>())
                .add(it));
        pair(it -> {
            Vec3 origin = it.pose.position().minus(shift);
            ToDoubleFunction<Seen> distance =
                    old -> old.pose.position().minus(origin).length();
            Optional<Seen> nearest = IntStream.range(0, 9)
                    .boxed()
                    .flatMap(i -> cells.getOrDefault(cell(it, origin, reach, i), List.of()).stream())
                    .filter(old -> distance.applyAsDouble(old) <= reach)
                    .min(Comparator.comparingDouble(distance));
            nearest.ifPresent(old -> Objects.requireNonNull(cells.get(cell(old, old.pose.position(), reach, 4)))
                    .remove(old));
            return nearest;
        });
    }

    /** One of the nine cells around a place; number 4 is its own. */
    private static List<Object> cell(Seen it, Vec3 at, double side, int neighbour) {
        return List.of(
                it.properties,
                (long) Math.floor(at.x() / side) + neighbour % 3,
                (long) Math.floor(at.z() / side) + neighbour / 3);
    }

    private void pair(Function<Seen, Optional<Seen>> partner) {
        Set<Seen> taken = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Seen now : fresh) {
            partner.apply(now).ifPresent(old -> {
                taken.add(old);
                taken.add(now);
                compare(old, now);
            });
        }
        gone = gone.stream().filter(it -> !taken.contains(it)).toList();
        fresh = fresh.stream().filter(it -> !taken.contains(it)).toList();
    }

    private void compare(Seen old, Seen now) {
        List<String> details = new ArrayList<>();
        double turn = Math.toDegrees(2
                * Math.acos(Math.min(1, Math.abs(new Quaterniond(old.pose.rotation()).dot(now.pose.rotation())))));
        if (turn > 0.1) {
            details.add(Words.format("turned by %.1f°", turn));
        }
        if (old.pose.scale().minus(now.pose.scale()).length() > DRIFT) {
            details.add("resized");
        }
        now.properties.forEach((name, value) -> {
            if (!value.equals(old.properties.get(name))) {
                details.add(name.label() + " " + old.properties.getOrDefault(name, "(none)") + " → " + value);
            }
        });
        boolean moved = old.pose.position().minus(now.pose.position()).length() > DRIFT;
        if (moved || !details.isEmpty()) {
            add(moved ? How.MOVED : How.CHANGED, old, now, String.join(", ", details));
        }
    }

    private void add(How how, Seen old, Seen now, String detail) {
        changes.add(new ThingChange(
                how, now.thing.id(), now.thing.label(), old.pose.position(), now.pose.position(), detail));
    }

    private static Vec3 centre(List<Seen> all) {
        Vector3d sum = new Vector3d();
        all.forEach(it -> sum.add(it.pose.position().toVector()));
        return Vec3.of(sum.div(all.size()));
    }

    private static List<Seen> seen(Things things, ThingKind kind) {
        boolean storesIds = kind != ThingKind.OBJECT
                || things.level().get(LevelFile.OBJECTS).version() >= 9;
        return things.all(kind)
                .map(thing -> {
                    Map<AttributeId, String> properties = new LinkedHashMap<>();
                    String instance = "";
                    // A table's number shifts when an earlier one is removed, so a spawn point goes by its table's
                    // name.
                    List<Attribute> attributes = thing.colour().isPresent() ? List.of() : thing.attributes(things);
                    thing.colour().ifPresent(unused -> properties.put(Known.TABLE_NAME, thing.label()));
                    for (Attribute attribute : attributes) {
                        if (attribute.id() == Known.INSTANCE_ID) {
                            instance = storesIds && NumberUtils.toLong(attribute.text()) > 0 ? attribute.text() : "";
                        } else if (attribute.type() != Attribute.Type.FACT || attribute.id() == Known.ITEM_TYPE) {
                            properties.put(attribute.id(), attribute.text());
                        }
                    }
                    if (kind == ThingKind.ROAD_JOINT) {
                        Road.Joint joint = things.level()
                                .get(LevelFile.ROADS)
                                .rows()
                                .get(thing.id().row())
                                .joints()
                                .get(thing.id().part());
                        properties.put(
                                Known.TANGENT_LENGTHS,
                                Words.format(
                                        "%.1f and %.1f m",
                                        joint.back().length(), joint.forward().length()));
                    }
                    return new Seen(thing, thing.pose(), properties, instance);
                })
                .toList();
    }
}
