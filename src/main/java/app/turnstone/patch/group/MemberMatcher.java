package app.turnstone.patch.group;

import app.turnstone.level.Level;
import app.turnstone.patch.match.SaveNoise;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Tells which entries of the team's file name a thing, within the noise of the game's saves. */
final class MemberMatcher {
    private final Map<Long, List<String>> byId = new HashMap<>();
    private final NavigableMap<Double, Map<String, Member>> byEast = new TreeMap<>();
    private final Set<ThingKind> kinds = EnumSet.noneOf(ThingKind.class);

    /** A key that cannot be read names nothing. */
    MemberMatcher(Stream<String> keys) {
        keys.distinct()
                .forEach(key -> Member.parse(key).ifPresent(member -> {
                    kinds.add(member.kind());
                    if (member.instanceId() != 0) {
                        byId.computeIfAbsent(member.instanceId(), id -> new ArrayList<>())
                                .add(key);
                    } else {
                        byEast.computeIfAbsent((double) member.place().x(), x -> new HashMap<>())
                                .put(key, member);
                    }
                }));
    }

    Stream<String> keysOf(Thing thing, Level level) {
        double x = thing.position().x();
        return Stream.concat(
                byId.getOrDefault(Member.instanceId(thing, level), List.of()).stream(),
                byEast.subMap(x - 2 * SaveNoise.POSITION, true, x + 2 * SaveNoise.POSITION, true).values().stream()
                        .flatMap(members -> members.entrySet().stream())
                        .filter(entry -> entry.getValue().isAt(thing))
                        .map(Map.Entry::getKey));
    }

    /** The thing that each key names, of those that name one. Of exact twins, the first. */
    Map<String, ThingId> find(Things things) {
        Map<String, ThingId> found = new HashMap<>();
        Stream.of(ThingKind.values())
                .filter(kind -> kinds.contains(kind == ThingKind.OLD_OBJECT ? ThingKind.OBJECT : kind))
                .flatMap(things::all)
                .forEach(thing -> keysOf(thing, things.level()).forEach(key -> found.putIfAbsent(key, thing.id())));
        return found;
    }
}
