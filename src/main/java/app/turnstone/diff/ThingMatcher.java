package app.turnstone.diff;

import app.turnstone.base.Words;
import app.turnstone.diff.ThingChange.How;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Rotations;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Road;
import app.turnstone.patch.match.SaveNoise;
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
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** Pairs the things of two levels. Most have no id in the files, so it goes from the surest evidence to the weakest. */
final class ThingMatcher {
    /** Two like things that are further apart than this count as one removed and one added. */
    private static final double NEAR = 128;

    /** How many things are tried against all like them, to find the step by which a block has moved. */
    private static final int SAMPLES = 24;

    /** {@code properties} is every property but the pose; {@code instance} is 0 where the file stores none. */
    private record Seen(Thing thing, Pose pose, Map<AttributeId, String> properties, long instance) {}

    private final List<ThingChange> changes = new ArrayList<>();
    private List<Seen> gone = List.of();
    private List<Seen> fresh = List.of();

    /** The highest instance id under which both levels have one thing in one place. */
    private long agreed;

    private ThingMatcher() {}

    static List<ThingChange> between(Things a, Things b) {
        ThingMatcher matcher = new ThingMatcher();
        for (ThingKind kind : ThingKind.values()) {
            if (a.level().differs(b.level(), kind.files().toArray(LevelFile<?>[]::new))) {
                matcher.match(
                        seen(a, kind),
                        seen(b, kind),
                        kind.records(a.level())
                                .rows()
                                .sharesIdsWith(kind.records(b.level()).rows()));
            }
        }
        return matcher.changes;
    }

    /** {@code related} says that one level was made from the other, so that no id can have been drawn twice. */
    private void match(List<Seen> before, List<Seen> after, boolean related) {
        gone = before;
        fresh = after;
        agreed = 0;
        pairBy(it -> List.of(it.pose, it.properties));
        // Two people draw new ids from one counter, so the newest ids may name different things in their copies.
        long trusted = related || agreed == 0 ? Long.MAX_VALUE : agreed;
        pairBy(it -> it.instance == 0 || it.instance > trusted
                ? null
                : List.of(
                        it.instance,
                        it.properties.getOrDefault(Known.ITEM_TYPE, it.properties.getOrDefault(Known.MODEL, ""))));
        pairBy(it -> List.of(it.pose.position(), it.properties));
        pairBy(it -> it.pose.position());
        pairNear(Vec3.ZERO, Steps.TOLERANCE);
        blockSteps().forEach(step -> pairNear(step, 2 * Steps.TOLERANCE));
        pairNear(Vec3.ZERO, 0.5);
        pairNear(Vec3.ZERO, 8);
        pairNear(Vec3.ZERO, NEAR);
        gone.forEach(it -> add(How.REMOVED, it, it, ""));
        fresh.forEach(it -> add(How.ADDED, it, it, ""));
    }

    /** The steps that several things already paired have taken, and those that several of the rest could have. */
    private List<Vec3> blockSteps() {
        Map<Object, List<Seen>> sorts = fresh.stream().collect(Collectors.groupingBy(Seen::properties));
        List<Vec3> possible = IntStream.range(0, gone.size())
                .filter(i -> i % (gone.size() / SAMPLES + 1) == 0)
                .mapToObj(gone::get)
                .flatMap(old -> sorts.getOrDefault(old.properties, List.of()).stream()
                        .map(now -> now.pose.position().minus(old.pose.position())))
                .toList();
        List<Vec3> taken = changes.stream()
                .filter(change -> change.how() == How.MOVED)
                .map(change -> change.to().minus(change.from()))
                .toList();
        return Stream.concat(
                        Steps.alike(taken, step -> step, 2).stream().limit(8),
                        Steps.alike(possible, step -> step, 3).stream().limit(4))
                .map(steps -> steps.get(0))
                .toList();
    }

    private void pairBy(Function<Seen, @Nullable Object> key) {
        Map<Object, Deque<Seen>> waiting = new HashMap<>();
        gone.forEach(it -> Optional.ofNullable(key.apply(it))
                .ifPresent(known -> waiting.computeIfAbsent(known, unused -> new ArrayDeque<>())
                        .add(it)));
        pair(it -> Optional.ofNullable(key.apply(it)).map(waiting::get).map(Deque::poll));
    }

    /** Pairs each thing with the nearest like it, after a sideways shift that it may have had. */
    private void pairNear(Vec3 shift, double reach) {
        Map<List<Object>, List<Seen>> cells = new HashMap<>();
        gone.forEach(it -> cells.computeIfAbsent(cell(it, it.pose.position(), reach, 4), unused -> new ArrayList<>())
                .add(it));
        pair(it -> {
            Vec3 origin = it.pose.position().minus(shift);
            ToDoubleFunction<Seen> distance =
                    old -> old.pose.position().minus(origin).length();
            Predicate<Seen> inReach =
                    old -> old.pose.position().minus(origin).withY(0).length() <= reach
                            && (!shift.equals(Vec3.ZERO) || distance.applyAsDouble(old) <= reach);
            Optional<Seen> nearest = IntStream.range(0, 9)
                    .boxed()
                    .flatMap(i -> cells.getOrDefault(cell(it, origin, reach, i), List.of()).stream())
                    .filter(inReach)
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
        agreed = old.instance == now.instance ? Math.max(agreed, now.instance) : agreed;
        if (!SaveNoise.sameTurn(old.pose.rotation(), now.pose.rotation())) {
            details.add(Words.format(
                    "turned by %.1f°", Rotations.degreesBetween(old.pose.rotation(), now.pose.rotation())));
        }
        if (!SaveNoise.sameScale(old.pose.scale(), now.pose.scale())) {
            details.add("resized");
        }
        now.properties.forEach((name, value) -> {
            if (!SaveNoise.sameText(value, old.properties.getOrDefault(name, SettingChange.UNSET))) {
                details.add(
                        name == Known.MODEL
                                ? "was " + old.thing.label()
                                : name.label() + " " + old.properties.getOrDefault(name, SettingChange.UNSET) + " → "
                                        + value);
            }
        });
        // The game puts such a thing back on the ground whenever it saves.
        boolean settles = old.thing.clingsToGround() && now.thing.clingsToGround();
        boolean moved = !SaveNoise.samePlace(
                old.pose.position(),
                settles ? now.pose.position().withY(old.pose.position().y()) : now.pose.position());
        if (moved || !details.isEmpty()) {
            add(moved ? How.MOVED : How.CHANGED, old, now, String.join(", ", details));
        }
    }

    private void add(How how, Seen old, Seen now, String detail) {
        changes.add(new ThingChange(
                how,
                now.thing.id(),
                old.thing.id(),
                now.thing.label(),
                old.pose.position(),
                now.pose.position(),
                detail));
    }

    private static List<Seen> seen(Things things, ThingKind kind) {
        boolean storesIds = kind != ThingKind.OBJECT
                || things.level().get(LevelFile.OBJECTS).storesIds();
        return things.all(kind)
                .map(thing -> {
                    Map<AttributeId, String> properties = new LinkedHashMap<>();
                    long instance = 0;
                    // A table's number shifts when an earlier one is removed, so a spawn point goes by its table's
                    // name.
                    List<Attribute> attributes = thing.colour().isPresent() ? List.of() : thing.attributes(things);
                    thing.colour().ifPresent(unused -> properties.put(Known.TABLE_NAME, thing.label()));
                    for (Attribute attribute : attributes) {
                        if (attribute.id() == Known.INSTANCE_ID) {
                            instance = storesIds ? NumberUtils.toLong(attribute.text()) : 0;
                        } else if (attribute.type() != Attribute.Type.FACT || attribute.id() == Known.ITEM_TYPE) {
                            properties.put(attribute.id(), attribute.text());
                        }
                    }
                    // The game invents a GUID for an asset that has none, so an object goes by its legacy id where it
                    // has one.
                    int legacyId = kind == ThingKind.OBJECT
                            ? things.level()
                                    .get(LevelFile.OBJECTS)
                                    .rows()
                                    .get(thing.id().row())
                                    .id()
                            : 0;
                    if (legacyId != 0) {
                        properties.put(Known.MODEL, Integer.toString(legacyId));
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
