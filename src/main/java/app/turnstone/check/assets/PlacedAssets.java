package app.turnstone.check.assets;

import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.base.Guid;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RowFindings;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.Scalars;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Buildable;
import app.turnstone.level.world.LevelObject;
import app.turnstone.level.world.Tree;
import app.turnstone.things.AssetRef;
import app.turnstone.things.ThingKind;
import java.util.Collection;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A rule that groups objects, trees and buildables by something about their asset. */
abstract class PlacedAssets<K> extends Rule {
    private final RowFindings<LevelObject, K> objects = new RowFindings<>();
    private final RowFindings<Tree, K> trees = new RowFindings<>();
    private final RowFindings<Buildable, K> buildables = new RowFindings<>();
    private final RowFindings<HierarchyItem, K> oldObjects = new RowFindings<>();

    PlacedAssets(RuleId id, String title) {
        super(
                id,
                title,
                LevelFile.Kind.OBJECTS,
                LevelFile.Kind.TREES,
                LevelFile.Kind.BUILDABLES,
                LevelFile.Kind.HIERARCHY,
                LevelFile.Kind.CONFIG);
    }

    /** Null where there is nothing to say. */
    abstract @Nullable K group(AssetRef asset, Catalogue catalogue);

    /** What the file holds of a thing besides its GUID. The name is empty, and the id 0, where it has none. */
    record Clue(String name, int id, Vec3 position) {}

    abstract Problem describe(K group, LevelFile<?> file, ThingKind kind, Collection<Integer> rows, Clue first);

    @Override
    public void check(Subject subject, List<Problem> found) {
        Level level = subject.level();
        Catalogue known = subject.catalogue();
        if (!known.hasGame()) {
            return;
        }
        found.addAll(objects.update(
                level.get(LevelFile.OBJECTS).rows(),
                known,
                it -> group(known, it.guid(), IdSpace.OBJECT, it.id()),
                as(
                        LevelFile.OBJECTS,
                        ThingKind.OBJECT,
                        level.get(LevelFile.OBJECTS).rows(),
                        it -> new Clue(it.name().toString(), it.id(), it.position()))));
        found.addAll(trees.update(
                level.get(LevelFile.TREES).rows(),
                known,
                it -> group(known, it.guid(), IdSpace.RESOURCE, it.id()),
                as(
                        LevelFile.TREES,
                        ThingKind.TREE,
                        level.get(LevelFile.TREES).rows(),
                        it -> new Clue("", it.id(), it.position()))));
        found.addAll(buildables.update(
                level.get(LevelFile.BUILDABLES).rows(),
                known,
                it -> group(known, Guid.NONE, IdSpace.ITEM, it.itemId()),
                as(
                        LevelFile.BUILDABLES,
                        ThingKind.BUILDABLE,
                        level.get(LevelFile.BUILDABLES).rows(),
                        it -> new Clue("", it.itemId(), it.position()))));
        found.addAll(oldObjects.update(
                level.hierarchy().items(),
                known,
                it -> it.type() == ItemType.WORLD_OBJECT
                        ? group(known, Scalars.guid(it.text("GUID")).orElse(Guid.NONE), IdSpace.OBJECT, 0)
                        : null,
                as(
                        LevelFile.HIERARCHY,
                        ThingKind.OLD_OBJECT,
                        level.hierarchy().items(),
                        it -> new Clue("", 0, it.position()))));
    }

    private @Nullable K group(Catalogue catalogue, Guid guid, IdSpace space, int id) {
        return guid.isNone() && id == 0 ? null : group(AssetRef.resolve(catalogue, guid, space, id), catalogue);
    }

    private <T> BiFunction<K, NavigableSet<Integer>, Optional<Problem>> as(
            LevelFile<?> file, ThingKind kind, Rows<T> all, Function<T, Clue> clue) {
        return (group, rows) -> Optional.of(describe(group, file, kind, rows, clue.apply(all.get(rows.first())))
                .at(Place.of(kind, rows)));
    }
}
