package app.turnstone.patch.merge;

import app.turnstone.assets.IdSpace;
import app.turnstone.base.Guid;
import app.turnstone.format.Formats;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.Hierarchy;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.TextNode;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.value.Rows;
import app.turnstone.level.world.Buildable;
import app.turnstone.level.world.LegacyNode;
import app.turnstone.level.world.LegacyNodes;
import app.turnstone.level.world.LevelObject;
import app.turnstone.level.world.LevelObjects;
import app.turnstone.level.world.Tree;
import app.turnstone.level.world.Trees;
import app.turnstone.patch.match.ItemLikeness;
import app.turnstone.patch.match.Likeness;
import app.turnstone.patch.match.PlacedLikeness;
import app.turnstone.patch.match.RowFile;
import app.turnstone.things.AssetRef;
import app.turnstone.things.Things;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Merges the files of objects, trees and buildables, and the items of the hierarchy. */
final class ThingMerges {
    private ThingMerges() {}

    static void objects(Merging merging) {
        ThreeVersions<LevelObjects> files = merging.values(LevelFile.OBJECTS);
        RowMerge<LevelObject> merge =
                rows(merging, RowFile.OBJECTS, object -> name(merging, object.guid(), IdSpace.OBJECT, object.id()));
        LevelObjects carrier = files.get(merge.carrier());
        if (merge.rows() == carrier.rows()) {
            merging.take(merge.carrier(), LevelFile.OBJECTS);
            return;
        }
        // The game moves old-style objects into this file under their ids.
        long oldStyle = merging.levels.stream()
                .flatMap(level -> level.hierarchy().items(ItemType.WORLD_OBJECT).stream())
                .mapToLong(HierarchyItem::instanceId)
                .max()
                .orElse(0);
        long free = Math.max(
                oldStyle + 1,
                files.stream().mapToLong(LevelObjects::freeInstanceId).max().orElseThrow());
        InstanceIds<LevelObject> ids = new InstanceIds<>(LevelObject::instanceId, LevelObject::withInstanceId, free);
        Rows<LevelObject> rows = ids.settle(
                merge, files.map(LevelObjects::storesIds), files.ours().rows());
        merging.store(
                LevelFile.OBJECTS,
                carrier.withRows(
                        rows,
                        ids.next() > free
                                ? ids.next()
                                : Math.max(
                                        files.ours().nextInstanceId(),
                                        files.theirs().nextInstanceId())));
    }

    /** Where only one side has the newest form, the other side's trees are brought up to it. */
    static void trees(Merging merging) {
        ThreeVersions<Boolean> newest = merging.values(LevelFile.TREES).map(Trees::storesTransforms);
        ThreeVersions<Level> given = merging.levels;
        boolean both = newest.ours() && newest.theirs();
        ThreeVersions<Level> upgraded = ThreeVersions.of(side -> (side == Side.BASE ? both : newest.get(side.other()))
                ? new Things(given.get(side), merging.catalogue).withNewestTrees()
                : given.get(side));
        ThreeVersions<Trees> files = upgraded.map(level -> level.get(LevelFile.TREES));
        RowMerge<Tree> merge = new RowMerge<>(
                merging,
                LevelFile.TREES,
                files.map(Trees::rows),
                new RowMerge.Plain<>(
                        upgraded,
                        RowFile.TREES,
                        (Tree tree) -> name(merging, tree.guid(), IdSpace.RESOURCE, tree.id())) {
                    @Override
                    public boolean prefersTheirForm() {
                        return newest.theirs() && !newest.ours();
                    }
                });
        merging.store(LevelFile.TREES, files.get(merge.carrier()).withRows(merge.rows()));
        Formats.encode(merging.result.part(LevelFile.TREES));
    }

    static void buildables(Merging merging) {
        RowMerge<Buildable> merge =
                rows(merging, RowFile.BUILDABLES, it -> name(merging, Guid.NONE, IdSpace.ITEM, it.itemId()));
        merging.store(
                LevelFile.BUILDABLES,
                merging.values(LevelFile.BUILDABLES).get(merge.carrier()).withRows(merge.rows()));
    }

    /** The lists of landscape tiles have been made equal by now. */
    static void hierarchy(Merging merging) {
        ThreeVersions<Hierarchy> given = merging.values(LevelFile.HIERARCHY);
        boolean bothHaveFoliage = given.ours().first(ItemType.FOLIAGE_SYSTEM).isPresent()
                && given.theirs().first(ItemType.FOLIAGE_SYSTEM).isPresent();
        Hierarchy converted = withConvertedNodes(merging.levels);
        ThreeVersions<Hierarchy> files = new ThreeVersions<>(
                bothHaveFoliage ? converted.withFoliageSystem() : converted, given.ours(), given.theirs());
        RowMerge<HierarchyItem> merge = new RowMerge<>(
                merging,
                LevelFile.HIERARCHY,
                files.map(Hierarchy::items),
                new RowMerge.Plain<>(merging.levels, RowFile.ITEMS, ThingMerges::name) {
                    @Override
                    public HierarchyItem editedByBoth(ThreeVersions<HierarchyItem> versions, Supplier<Side> choice) {
                        ItemType type = versions.ours().type();
                        return type == ItemType.FOLIAGE_SYSTEM
                                ? foliageTiles(versions)
                                : versions.get(type == ItemType.LANDSCAPE ? Side.OURS : choice.get());
                    }
                });
        Hierarchy carrier = files.get(merge.carrier());
        long free = files.stream().mapToLong(Hierarchy::freeInstanceId).max().orElseThrow();
        InstanceIds<HierarchyItem> ids =
                new InstanceIds<>(HierarchyItem::instanceId, HierarchyItem::withInstanceId, free);
        merging.store(
                LevelFile.HIERARCHY,
                merge.rows() == carrier.items()
                        ? carrier
                        : carrier.withItems(ids.settle(
                                        merge,
                                        new ThreeVersions<>(files.base() == given.base(), true, true),
                                        files.ours().items()))
                                .withCounter(
                                        ids.next() > free
                                                ? ids.next()
                                                : Math.max(
                                                        files.ours().counter(),
                                                        files.theirs().counter())));
    }

    /** The base's hierarchy. Where both sides have converted its legacy nodes, those are no additions of theirs. */
    private static Hierarchy withConvertedNodes(ThreeVersions<Level> levels) {
        Hierarchy base = levels.base().get(LevelFile.HIERARCHY);
        List<HierarchyItem> pending = levels.base().get(LevelFile.NODES).pending();
        List<Level> sides = List.of(levels.ours(), levels.theirs());
        if (pending.isEmpty()
                || sides.stream()
                        .anyMatch(side -> !side.part(LevelFile.NODES).isReadable()
                                || !side.get(LevelFile.NODES).pending().isEmpty())) {
            return base;
        }
        Hierarchy numbered = base.plus(pending);
        List<HierarchyItem> converted =
                numbered.items().stream().skip(base.items().size()).toList();
        ItemLikeness likeness = new ItemLikeness();
        // A side that added something first has drawn other ids for them, which must not be taken for moves.
        boolean renumbered = sides.stream()
                .anyMatch(side -> converted.stream().anyMatch(item -> {
                    List<Long> ids = side.get(LevelFile.HIERARCHY).items().stream()
                            .filter(other -> likeness.unchanged(item, other))
                            .map(HierarchyItem::instanceId)
                            .toList();
                    return !ids.isEmpty() && !ids.contains(item.instanceId());
                }));
        return renumbered ? base.withItems(base.items().plusAll(pending)) : numbered;
    }

    /** A tile that is listed and has no foliage does no harm, and the game loses one that is not listed. */
    private static HierarchyItem foliageTiles(ThreeVersions<HierarchyItem> systems) {
        Map<TileCoord, TextNode> tiles = new LinkedHashMap<>();
        Stream.of(systems.ours(), systems.theirs())
                .flatMap(item -> item.body().list("Tiles").stream())
                .forEach(node -> {
                    if (node instanceof TextNode.Table tile) {
                        tiles.putIfAbsent(TileCoord.of(tile), tile);
                    }
                });
        HierarchyItem newer = systems.theirs().body().text("Version").equals(Optional.of("2"))
                        && !systems.ours().body().text("Version").equals(Optional.of("2"))
                ? systems.ours().with("Version", "2")
                : systems.ours();
        return newer.withBody(newer.body().with("Tiles", TextNode.Sequence.of(List.copyOf(tiles.values()))));
    }

    /** Once converted, legacy nodes have no effect, so only two files that are still in use can conflict. */
    static void legacyNodes(Merging merging) {
        ThreeVersions<LegacyNodes> files = merging.values(LevelFile.NODES);
        if (!merging.changed(Side.OURS, LevelFile.NODES) || !merging.changed(Side.THEIRS, LevelFile.NODES)) {
            merging.whole(LevelFile.NODES);
        } else if (files.stream().map(LegacyNodes::version).distinct().count() == 1) {
            RowMerge<LegacyNode> merge = new RowMerge<>(
                    merging, LevelFile.NODES, files.map(file -> Rows.of(file.nodes())), new RowMerge.Rules<>() {
                        @Override
                        public Likeness<LegacyNode> likeness(Side a, Side b) {
                            return new PlacedLikeness.OfLegacyNodes();
                        }

                        @Override
                        public String name(LegacyNode node) {
                            return StringUtils.capitalize(node.typeName().toLowerCase(Locale.ROOT)) + " node";
                        }
                    });
            merging.store(
                    LevelFile.NODES,
                    new LegacyNodes(files.ours().version(), merge.rows().toList()));
        } else if (!files.ours().pending().isEmpty()
                || !files.theirs().pending().isEmpty()) {
            merging.whole(LevelFile.NODES);
        }
    }

    private static <T, R> RowMerge<R> rows(Merging merging, RowFile<T, R> file, Function<R, String> name) {
        return new RowMerge<>(
                merging,
                file.file(),
                merging.levels.map(file::rowsOf),
                new RowMerge.Plain<>(merging.levels, file, name));
    }

    private static String name(Merging merging, Guid guid, IdSpace space, int id) {
        return AssetRef.resolve(merging.catalogue, guid, space, id).label();
    }

    private static String name(HierarchyItem item) {
        ItemType type = item.type();
        return type == null
                ? "Hierarchy item"
                : type == ItemType.LOCATION ? "Location " + item.text("LocationName") : type.label();
    }
}
