package app.turnstone.patch.group;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Lazy;
import app.turnstone.base.Refusal;
import app.turnstone.config.json.Json;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.TeamFile;
import app.turnstone.level.TeamSection;
import app.turnstone.things.Changes;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Reads and edits the "groups" section of the team's file. */
public final class Groups {
    public static final int MAX_NAME = 80;

    private static final TeamSection SECTION = TeamSection.GROUPS;
    private static final String MEMBERS = "members";

    /** What can be set for a whole group. */
    public enum Flag {
        HIDDEN,
        LOCKED;

        private String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private Groups() {}

    /** By name, with their members found among a level's things. */
    public static List<ThingGroup> of(Level level) {
        Map<String, Json> groups = new TreeMap<>(stored(level));
        Map<String, ThingId> found = matcher(level).find(new Things(level, Catalogue.EMPTY));
        return groups.entrySet().stream()
                .map(group -> {
                    Set<ThingId> members = new LinkedHashSet<>();
                    Map<String, String> missing = new TreeMap<>();
                    entries(group.getValue())
                            .forEach((key, label) -> Optional.ofNullable(found.get(key))
                                    .ifPresentOrElse(members::add, () -> missing.put(key, label.text())));
                    return new ThingGroup(
                            group.getKey(),
                            is(group.getValue(), Flag.HIDDEN),
                            is(group.getValue(), Flag.LOCKED),
                            members,
                            missing);
                })
                .toList();
    }

    /** Makes the group if there is none of that name. */
    public static Level add(Things things, String name, Collection<ThingId> ids) {
        Level level = things.level();
        MemberMatcher known = new MemberMatcher(entries(group(level, name)).keySet().stream());
        return withEntries(
                level,
                checked(name),
                entries -> things.find(ids.stream().map(ThingId::owner).toList()).stream()
                        .filter(thing -> thing.position().isFinite()
                                && known.keysOf(thing, level).findAny().isEmpty())
                        .forEach(thing -> entries.put(Member.of(thing, level).key(), Json.of(thing.label()))));
    }

    public static Level remove(Things things, String name, Collection<ThingId> ids) {
        MemberMatcher known = matcher(things.level());
        return withEntries(
                things.level(),
                name,
                entries -> things.find(ids).stream()
                        .flatMap(thing -> known.keysOf(thing, things.level()))
                        .forEach(entries::remove));
    }

    /** Takes out the entries that name nothing. */
    public static Level forgetMissing(Level level, String name) {
        Map<String, ThingId> found = matcher(level).find(new Things(level, Catalogue.EMPTY));
        return stored(level).containsKey(name)
                ? withEntries(level, name, entries -> entries.keySet().retainAll(found.keySet()))
                : level;
    }

    public static Level set(Level level, String name, Flag flag, boolean on) {
        Map<String, Json> group = new LinkedHashMap<>(group(level, name).members());
        group.keySet().removeIf(flag.key()::equalsIgnoreCase);
        if (on) {
            group.put(flag.key(), Json.of(true));
        }
        return TeamFile.withEntry(level, SECTION, name, Json.object(group));
    }

    public static Level rename(Level level, String name, String next) {
        if (!next.equals(name) && stored(level).containsKey(next)) {
            throw new Refusal("There is a group called " + next + " already");
        }
        return TeamFile.withEntry(dissolve(level, name), SECTION, checked(next), group(level, name));
    }

    /** Its things stay in the map. */
    public static Level dissolve(Level level, String name) {
        return TeamFile.withEntry(level, SECTION, name, Json.NULL);
    }

    /** Keeps the entries true across one of our own edits: those of things that moved follow them, and those of deleted things go. */
    public static Level follow(Level before, Level after) {
        if (stored(after).isEmpty() || before == after) {
            return after;
        }
        Things old = new Things(before, Catalogue.EMPTY);
        Things now = old.on(after);
        MemberMatcher matcher = matcher(after);
        Changes changes = Changes.between(before, after);
        Lazy<Map<String, ThingId>> stillThere = new Lazy<>(() -> matcher.find(now));
        Map<String, Optional<Thing>> fates = new HashMap<>();
        for (Thing was : old.find(Stream.concat(changes.removed().stream(), changes.changed().stream())
                .toList())) {
            // A file that was read afresh shares no row ids with the last, so its changes tell nothing.
            if (was.kind()
                    .records(before)
                    .rows()
                    .sharesIdsWith(was.kind().records(after).rows())) {
                Optional<Thing> is = now.find(was.id()).filter(thing -> keepsNumber(was.id(), before, after));
                matcher.keysOf(was, before)
                        .filter(key -> is.map(
                                        thing -> !Member.of(thing, after).key().equals(key))
                                .orElseGet(() -> !stillThere.get().containsKey(key)))
                        .forEach(key -> fates.putIfAbsent(key, is));
            }
        }
        if (fates.isEmpty()) {
            return after;
        }
        Map<String, Json> groups = new LinkedHashMap<>(stored(after));
        groups.replaceAll((name, group) -> withEntries(group, entries -> {
            Map<String, Json> moved = new LinkedHashMap<>();
            fates.forEach((key, fate) -> Optional.ofNullable(entries.remove(key))
                    .ifPresent(label -> fate.ifPresent(
                            thing -> moved.put(Member.of(thing, after).key(), label))));
            entries.putAll(moved);
        }));
        return TeamFile.withSection(after, SECTION, Json.object(groups));
    }

    /**
     * A joint's id is its place in its road, which another joint takes over when one is added or removed. Legacy nodes are
     * numbered on from the hierarchy's items, so another takes over a node's id when an item is added ahead of them.
     */
    private static boolean keepsNumber(ThingId id, Level before, Level after) {
        int firstLegacy = before.hierarchy().items().nextId();
        if ((id.kind() == ThingKind.NODE || id.kind() == ThingKind.VOLUME) && id.row() >= firstLegacy) {
            return after.hierarchy().items().nextId() == firstLegacy
                    || after.get(LevelFile.NODES).pending().isEmpty();
        }
        ToIntFunction<Level> joints = level ->
                level.get(LevelFile.ROADS).rows().get(id.row()).joints().size();
        return id.kind() != ThingKind.ROAD_JOINT || joints.applyAsInt(before) == joints.applyAsInt(after);
    }

    private static String checked(String name) {
        if (name.isBlank() || name.length() > MAX_NAME) {
            throw new Refusal("A group's name has from 1 to " + MAX_NAME + " characters");
        }
        return name;
    }

    private static Map<String, Json> stored(Level level) {
        return TeamFile.section(level, SECTION).members();
    }

    private static Json group(Level level, String name) {
        return stored(level).getOrDefault(name, Json.NULL);
    }

    private static boolean is(Json group, Flag flag) {
        return TeamFile.member(group, flag.key()).text().equalsIgnoreCase("true");
    }

    private static Map<String, Json> entries(Json group) {
        return TeamFile.member(group, MEMBERS).members();
    }

    private static MemberMatcher matcher(Level level) {
        return new MemberMatcher(stored(level).values().stream().flatMap(group -> entries(group).keySet().stream()));
    }

    private static Level withEntries(Level level, String name, Consumer<Map<String, Json>> change) {
        return TeamFile.withEntry(level, SECTION, name, withEntries(group(level, name), change));
    }

    private static Json withEntries(Json group, Consumer<Map<String, Json>> change) {
        Map<String, Json> entries = new LinkedHashMap<>(entries(group));
        change.accept(entries);
        Map<String, Json> members = new LinkedHashMap<>(group.members());
        members.keySet().removeIf(key -> key.equalsIgnoreCase(MEMBERS) && !key.equals(MEMBERS));
        members.put(MEMBERS, Json.object(entries));
        return Json.object(members);
    }
}
