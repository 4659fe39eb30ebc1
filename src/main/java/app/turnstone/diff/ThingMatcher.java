package app.turnstone.diff;

import app.turnstone.base.Words;
import app.turnstone.diff.ThingChange.How;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Rotations;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Road;
import app.turnstone.patch.match.Likeness;
import app.turnstone.patch.match.Pairing;
import app.turnstone.patch.match.SaveNoise;
import app.turnstone.things.Attribute;
import app.turnstone.things.AttributeId;
import app.turnstone.things.AttributeId.Known;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.math.NumberUtils;

/** Says how each thing differs between two levels. {@link Pairing} tells which are the same, as it does for a merge. */
final class ThingMatcher {

    /** {@code properties} is every property but the pose; {@code instance} is 0 where the file stores none. */
    private record Seen(Thing thing, Pose pose, Map<AttributeId, String> properties, long instance) {}

    private final List<ThingChange> changes = new ArrayList<>();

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
    private void match(List<Seen> gone, List<Seen> fresh, boolean related) {
        Rows<Seen> before = Rows.of(gone);
        Rows<Seen> after = Rows.of(fresh);
        Pairing<Seen> pairing =
                Pairing.of(before, after, new SeenLikeness(related ? Long.MAX_VALUE : highestAgreedId(gone, fresh)));
        after.ids()
                .filter(id -> pairing.before(id) != Pairing.NONE)
                .forEach(id -> compare(before.get(pairing.before(id)), after.get(id)));
        before.ids()
                .filter(id -> pairing.after(id) == Pairing.NONE)
                .mapToObj(before::get)
                .forEach(it -> add(How.REMOVED, it, it, ""));
        pairing.added().stream().map(after::get).forEach(it -> add(How.ADDED, it, it, ""));
    }

    /** Two people draw new ids from one counter, so ids above the last that both have in one place may name different things. */
    private static long highestAgreedId(List<Seen> gone, List<Seen> fresh) {
        Set<List<Object>> known = gone.stream()
                .filter(it -> it.instance != 0)
                .map(it -> List.<Object>of(it.instance, it.pose.position()))
                .collect(Collectors.toSet());
        return fresh.stream()
                .filter(it -> known.contains(List.<Object>of(it.instance, it.pose.position())))
                .mapToLong(Seen::instance)
                .max()
                .orElse(Long.MAX_VALUE);
    }

    private record SeenLikeness(long highestTrustedId) implements Likeness<Seen> {
        @Override
        public Vec3 position(Seen it) {
            return it.pose.position();
        }

        @Override
        public boolean unchanged(Seen a, Seen b) {
            return a.properties.equals(b.properties);
        }

        @Override
        public long instanceId(Seen it) {
            return it.instance > highestTrustedId ? 0 : it.instance;
        }

        @Override
        public boolean movesFar(Seen it) {
            return it.thing.kind() != ThingKind.OBJECT && it.instance == 0;
        }

        @Override
        public Optional<Object> movedAs(Seen it) {
            return Optional.of(it.properties);
        }
    }

    private void compare(Seen old, Seen now) {
        List<String> details = new ArrayList<>();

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
