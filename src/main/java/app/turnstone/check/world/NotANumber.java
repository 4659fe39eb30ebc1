package app.turnstone.check.world;

import app.turnstone.assets.Catalogue;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RowFindings;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.value.Rows;
import app.turnstone.things.RoadLists;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;

/** NaN or infinity in a record's position, rotation or size. */
public final class NotANumber extends Rule {
    private final Map<Object, RowFindings<?, Boolean>> lists = new HashMap<>();

    public NotANumber() {
        super("record.not-a-number", "Positions that are not numbers", EVERY_FILE);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Level level = subject.level();
        found.addAll(scan(
                LevelFile.OBJECTS,
                level.get(LevelFile.OBJECTS).rows(),
                "object",
                id -> ThingKind.OBJECT,
                it -> it.position().isFinite()
                        && it.rotation().isFinite()
                        && it.scale().isFinite()));
        found.addAll(scan(
                LevelFile.TREES,
                level.get(LevelFile.TREES).rows(),
                "tree",
                id -> ThingKind.TREE,
                it -> it.position().isFinite()
                        && it.rotation().isFinite()
                        && it.scale().isFinite()));
        found.addAll(scan(
                LevelFile.BUILDABLES,
                level.get(LevelFile.BUILDABLES).rows(),
                "buildable",
                id -> ThingKind.BUILDABLE,
                it -> it.position().isFinite() && it.rotation().isFinite()));
        found.addAll(scan(
                LevelFile.NAV_FLAGS,
                level.get(LevelFile.NAV_FLAGS).rows(),
                "navigation flag",
                id -> ThingKind.NAV_FLAG,
                it -> it.position().isFinite() && Float.isFinite(it.width() + it.height())));
        found.addAll(scan(
                LevelFile.ROADS,
                level.get(LevelFile.ROADS).rows(),
                "road",
                id -> ThingKind.ROAD_JOINT,
                it -> it.joints().stream()
                        .allMatch(joint -> joint.position().isFinite()
                                && joint.back().isFinite()
                                && joint.forward().isFinite())));
        Rows<HierarchyItem> items = level.hierarchy().items();
        found.addAll(scan(
                LevelFile.HIERARCHY,
                items,
                "hierarchy item",
                id -> ItemKinds.of(items.get(id)),
                it -> it.position().isFinite() && it.scale().isFinite()));
        for (SpawnKind kind : SpawnKind.values()) {
            found.addAll(scan(
                    kind.pointsFile(),
                    kind.points(level),
                    "spawn point",
                    id -> ThingKind.of(kind),
                    it -> it.position().isFinite()));
        }
    }

    @SuppressWarnings("unchecked")
    private <T> Collection<Problem> scan(
            LevelFile<?> file, Rows<T> rows, String noun, IntFunction<ThingKind> kindOf, Predicate<T> finite) {
        RowFindings<T, Boolean> findings =
                (RowFindings<T, Boolean>) lists.computeIfAbsent(file, unused -> new RowFindings<T, Boolean>());
        return findings.update(rows, "", row -> finite.test(row) ? null : true, (unused, bad) -> {
            List<ThingId> ids =
                    bad.stream().map(id -> new ThingId(kindOf.apply(id), id)).toList();
            Set<Integer> roads = Set.copyOf(bad);
            return Optional.of(error(
                            file,
                            are(ids.size(), noun) + " placed, turned or sized by NaN or infinity",
                            "The game does not check for this, and such a thing is lost to play")
                    .at(new Place.Placed(ids))
                    .offer(
                            "Remove them",
                            level -> file.equals(LevelFile.ROADS)
                                    ? RoadLists.remove(level, roads)
                                    : new Things(level, Catalogue.EMPTY).remove(ids)));
        });
    }
}
