package app.turnstone.links;

import app.turnstone.assets.Catalogue;
import app.turnstone.assets.schema.AssetDraft;
import app.turnstone.assets.schema.OwnReferences;
import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.spawn.ZombieTable;
import app.turnstone.level.spawn.ZombieTables;
import app.turnstone.things.Thing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Two levels made ready to become one, so that every link of each still means what it meant. The other's areas and zombie tables
 * come after the base's.
 *
 * @param notices what was renamed or could not follow
 */
public record MergedLinks(Level base, Level other, List<String> notices) {
    private static final List<ReferenceKind> NAMES =
            List.of(ReferenceKind.SPAWNPOINT, ReferenceKind.EXIT, ReferenceKind.VOLUME);

    /** Refuses where an asset that is neither map's own names an area or table of the other map that has to get another number. */
    public static MergedLinks of(Level base, Level other, String otherName, Catalogue installed) {
        LinkIndex ours = LinkIndex.of(
                base,
                installed.withMap(
                        "", base.carriedUnder(AssetDraft.BUNDLES), base.config().requiredWorkshopIds()));
        LinkIndex theirs = LinkIndex.of(
                other,
                ours.catalogue()
                        .withMap(
                                "",
                                other.carriedUnder(AssetDraft.BUNDLES),
                                other.config().requiredWorkshopIds()));
        List<String> notices = new ArrayList<>();
        int first = ours.names().of(ReferenceKind.AREA).size();
        int count = theirs.names().of(ReferenceKind.AREA).size();
        Map<Integer, Integer> areas =
                IntStream.range(0, count).boxed().collect(Collectors.toMap(area -> area, area -> first + area));
        Map<Integer, Integer> tables = new HashMap<>();
        ZombieTables zombies = base.get(LevelFile.ZOMBIE_TABLES);
        for (ZombieTable table : other.get(LevelFile.ZOMBIE_TABLES).tables()) {
            zombies = zombies.plus(table);
            tables.putIfAbsent(table.uniqueId(), zombies.nextUniqueId() - 1);
        }
        requireAllCanFollow(theirs, ReferenceKind.AREA, areas, otherName);
        requireAllCanFollow(theirs, ReferenceKind.ZOMBIE_TABLE, tables, otherName);
        // A number that named nothing must not come to name something of the other map.
        Set<Integer> ids = zombies.tables().stream().map(ZombieTable::uniqueId).collect(Collectors.toSet());
        Level nextBase = OwnReferences.renumber(
                base, ReferenceKind.AREA, area -> areas.containsValue(area) ? ReferenceKind.NO_AREA : area);
        nextBase = OwnReferences.renumber(
                nextBase, ReferenceKind.ZOMBIE_TABLE, id -> tables.containsValue(id) ? Integer.MAX_VALUE : id);
        Level next = OwnReferences.renumber(
                other,
                ReferenceKind.AREA,
                area -> areas.getOrDefault(area, area < first + count ? ReferenceKind.NO_AREA : area));
        next = OwnReferences.renumber(
                next,
                ReferenceKind.ZOMBIE_TABLE,
                id -> tables.getOrDefault(id, ids.contains(id) ? Integer.MAX_VALUE : id));
        for (ReferenceKind kind : NAMES) {
            next = withOwnNames(next, kind, ours, theirs, otherName, notices);
        }
        return new MergedLinks(nextBase, next, notices);
    }

    private static void requireAllCanFollow(
            LinkIndex theirs, ReferenceKind kind, Map<Integer, Integer> numbers, String otherName) {
        List<Reference> stuck = numbers.entrySet().stream()
                .filter(number -> !number.getKey().equals(number.getValue()))
                .flatMap(number -> theirs.naming(kind, number.getKey().toString()).stream())
                .filter(reference -> !Retargeting.isOurs(reference, theirs.catalogue()))
                .toList();
        if (!stuck.isEmpty()) {
            throw new Refusal(
                    otherName + "'s " + kind.label() + "s would get other numbers, and " + Reference.holders(stuck, 3)
                            + " cannot follow, not being its own. Merge the other way round, or make " + otherName
                            + "'s own copy in Story first");
        }
    }

    private static Level withOwnNames(
            Level other, ReferenceKind kind, LinkIndex ours, LinkIndex theirs, String otherName, List<String> notices) {
        Map<String, String> renamed = new LinkedHashMap<>();
        Level next = other;
        Predicate<String> inBase = name -> !ours.names().find(kind, name).isEmpty()
                || !ours.naming(kind, name).isEmpty();
        for (MapNames.Named named : theirs.names().of(kind)) {
            if (!inBase.test(named.value())) {
                continue;
            }
            List<Reference> users = theirs.naming(kind, named.value());
            if (!users.stream().allMatch(reference -> Retargeting.isOurs(reference, theirs.catalogue()))) {
                notices.add("Both maps have the " + kind.label() + " \"" + named.value()
                        + "\". It keeps that name, since " + Reference.holders(users, 2) + " cannot be changed");
                continue;
            }
            String name = renamed.computeIfAbsent(
                    kind.normalise(named.value()),
                    unused -> IntStream.iterate(2, i -> i + 1)
                            .mapToObj(i -> named.value() + "_" + i)
                            .filter(fresh -> !inBase.test(fresh)
                                    && theirs.names().find(kind, fresh).isEmpty()
                                    && theirs.naming(kind, fresh).isEmpty())
                            .findFirst()
                            .orElseThrow());
            Thing thing = named.thing().orElseThrow();
            next = Retargeting.withKey(
                    next,
                    thing.id(),
                    Objects.requireNonNull(
                            MapNames.KEYS.get(thing.item().orElseThrow().type())),
                    name);
            for (Reference user : users) {
                next = Retargeting.to(next, user, name);
            }
            notices.add("Both maps have the " + kind.label() + " \"" + named.value() + "\", so " + otherName
                    + "'s is now \"" + name + "\", also in what names it");
        }
        return next;
    }
}
