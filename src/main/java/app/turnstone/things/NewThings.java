package app.turnstone.things;

import app.turnstone.assets.Asset;
import app.turnstone.assets.IdSpace;
import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Buildable;
import app.turnstone.level.world.LevelObject;
import app.turnstone.level.world.NavZombies;
import app.turnstone.level.world.Tree;
import app.turnstone.things.indexed.TableSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Things that are in no level yet, upright at the origin. Give them a pose, then {@link Things#add} them. */
public final class NewThings {
    private static final Set<String> BUILDABLE_TYPES = Set.of(
            "Barricade",
            "Structure",
            "Storage",
            "Tank",
            "Generator",
            "Beacon",
            "Farm",
            "Trap",
            "Charge",
            "Library",
            "Sentry",
            "Oil_Pump");
    private static final float VOLUME_SIZE = 32;
    private static final float CIRCLE_SIZE = 512;
    private static final float AREA_SIZE = 128;

    private NewThings() {}

    /** Whether it is an object, a resource or an item that can be built. */
    public static boolean isPlaceable(Asset asset) {
        return asset.space() == IdSpace.OBJECT
                || asset.space() == IdSpace.RESOURCE
                || (asset.space() == IdSpace.ITEM && asset.id() != 0 && BUILDABLE_TYPES.contains(asset.type()));
    }

    /** An object, tree or buildable. A tree that is not turned or scaled gets the game's variation by position. */
    public static Thing of(AssetRef ref) {
        return switch (ref.space()) {
            case OBJECT ->
                new ObjectThing(
                        ThingId.unplaced(ThingKind.OBJECT),
                        LevelObject.placed(ref.guid(), ref.id(), Vec3.ZERO, 0),
                        ref);
            case RESOURCE ->
                new TreeThing(
                        ThingId.unplaced(ThingKind.TREE), Tree.placed(ref.guid(), ref.id(), Vec3.ZERO), ref, true);
            case ITEM ->
                new BuildableThing(
                        ThingId.unplaced(ThingKind.BUILDABLE),
                        Buildable.placed(Vec3.ZERO, LevelObject.UPRIGHT, BuildableThing.itemId(ref)),
                        ref);
            default -> throw new Refusal(ref.label() + " is not something that can be placed");
        };
    }

    /** A tree or object as foliage: from a bake, which the next bake replaces, or else from the brush. */
    public static Thing grown(AssetRef ref, boolean baked) {
        if (ref.space() == IdSpace.RESOURCE) {
            return new TreeThing(
                    ThingId.unplaced(ThingKind.TREE),
                    Tree.placed(ref.guid(), ref.id(), Vec3.ZERO).withGenerated(baked),
                    ref,
                    true);
        }
        LevelObject row = LevelObject.placed(ref.guid(), ref.id(), Vec3.ZERO, 0);
        return new ObjectThing(
                ThingId.unplaced(ThingKind.OBJECT),
                row.withOptions(
                        baked ? LevelObject.BAKED : LevelObject.PAINTED,
                        row.palette(),
                        row.materialIndex(),
                        row.ownCulling()),
                ref);
    }

    /** A point that uses one of this level's tables. */
    public static Thing spawn(Level level, SpawnKind kind, int table) {
        return new SpawnThing(
                ThingId.unplaced(ThingKind.of(kind)), kind, SpawnPoint.of(table, Vec3.ZERO), TableSet.of(level, kind));
    }

    public static Thing player(boolean arenaStart) {
        return new SpawnThing(
                ThingId.unplaced(ThingKind.PLAYER_SPAWN),
                SpawnKind.PLAYER,
                SpawnPoint.player(Vec3.ZERO, 0, arenaStart),
                TableSet.of(Level.EMPTY, SpawnKind.PLAYER));
    }

    /** The volume and node types that the game's editor still creates. */
    public static List<ItemType> itemTypes() {
        return Stream.of(ItemType.values())
                .filter(type ->
                        (type.isVolume() || type.family() == ItemType.Family.NODE) && type != ItemType.LANDSCAPE_HOLE)
                .toList();
    }

    /** A node, or a volume of a size that can be seen. */
    public static Thing of(ItemType type) {
        HierarchyItem item = HierarchyItem.create(type, Vec3.ZERO);
        return new ItemThing(
                ThingId.unplaced(ThingKind.of(item)),
                type.isVolume()
                        ? item.withScale(Vec3.all(type == ItemType.ARENA_COMPACTOR ? CIRCLE_SIZE : VOLUME_SIZE))
                        : item,
                type,
                null);
    }

    public static Thing navigationFlag() {
        return new FlagThing(
                ThingId.unplaced(ThingKind.NAV_FLAG), Vec3.ZERO, AREA_SIZE, AREA_SIZE, NavZombies.Entry.DEFAULT, 0);
    }
}
