package app.turnstone.links;

import app.turnstone.assets.Catalogue;
import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.base.Guid;
import app.turnstone.base.Words;
import app.turnstone.config.Loadout;
import app.turnstone.config.Train;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.ListedTile;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.spawn.Spawns;
import app.turnstone.level.spawn.ZombieTable;
import app.turnstone.level.spawn.ZombieTables;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Buildable;
import app.turnstone.level.world.LevelObject;
import app.turnstone.level.world.NavFlags;
import app.turnstone.level.world.Road;
import app.turnstone.level.world.Tree;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.things.indexed.TableSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Reads the references that a level's own files hold. */
public final class LevelReferences {
    public static final String TABLE_ASSET = "spawn table asset";
    public static final List<String> SLOTS = List.of("shirt", "pants", "hat", "gear");

    private static final String AIRDROP_TABLE = "SpawnTable_ID";

    /** Reads some of them; again only when one of its files has changed. */
    interface Reader {
        List<Reference> updated(Level before, List<Reference> known, Level level);
    }

    private record WholeFiles(Function<Level, List<Reference>> read, List<LevelFile<?>> files) implements Reader {
        @Override
        public List<Reference> updated(Level before, List<Reference> known, Level level) {
            return level.differs(before, files.toArray(LevelFile<?>[]::new)) ? read.apply(level) : known;
        }
    }

    private record ItemKey(String key, ReferenceKind kind) {}

    private static final Map<ItemType, ItemKey> OF_ITEMS = Map.of(
            ItemType.AIRDROP, new ItemKey(AIRDROP_TABLE, ReferenceKind.SPAWN_TABLE),
            ItemType.AMBIANCE, new ItemKey("Ambiance_ID", ReferenceKind.EFFECT),
            ItemType.EFFECT, new ItemKey("ID", ReferenceKind.EFFECT),
            ItemType.HORDE_PURCHASE, new ItemKey("Item_ID", ReferenceKind.ITEM),
            ItemType.NPC_REWARD, new ItemKey("AssetGuid", ReferenceKind.REWARDS_LIST),
            ItemType.TELEPORTER_ENTRANCE, new ItemKey("Pair_Id", ReferenceKind.EXIT),
            ItemType.WATER, new ItemKey("Fish_Spawn_Table", ReferenceKind.SPAWN_TABLE),
            ItemType.WORLD_OBJECT, new ItemKey("GUID", ReferenceKind.OBJECT));

    static final List<Reader> READERS = List.of(
            new PlacedReferences<>(
                    LevelFile.OBJECTS,
                    ThingKind.OBJECT,
                    ReferenceKind.OBJECT,
                    level -> level.get(LevelFile.OBJECTS).rows(),
                    it -> it.guid().isNone() ? it.id() : it.guid(),
                    LevelObject::position),
            new PlacedReferences<>(
                    LevelFile.TREES,
                    ThingKind.TREE,
                    ReferenceKind.RESOURCE,
                    level -> level.get(LevelFile.TREES).rows(),
                    it -> it.guid().isNone() ? it.id() : it.guid(),
                    Tree::position),
            new PlacedReferences<>(
                    LevelFile.BUILDABLES,
                    ThingKind.BUILDABLE,
                    ReferenceKind.ITEM,
                    level -> level.get(LevelFile.BUILDABLES).rows(),
                    Buildable::itemId,
                    Buildable::position),
            new WholeFiles(LevelReferences::ofItems, List.of(LevelFile.HIERARCHY, LevelFile.NODES)),
            new WholeFiles(LevelReferences::ofGround, List.of(LevelFile.HIERARCHY)),
            new WholeFiles(
                    LevelReferences::ofTables, List.of(LevelFile.ITEM_TABLES, LevelFile.VEHICLES, LevelFile.ANIMALS)),
            new WholeFiles(LevelReferences::ofZombies, List.of(LevelFile.ZOMBIE_TABLES, LevelFile.ITEM_TABLES)),
            new WholeFiles(LevelReferences::ofAreas, List.of(LevelFile.NAV_FLAGS, LevelFile.NAV_ZOMBIES)),
            new WholeFiles(LevelReferences::ofRoads, List.of(LevelFile.ROADS)),
            new WholeFiles(LevelReferences::ofConfig, List.of(LevelFile.CONFIG)));

    private LevelReferences() {}

    /** The tables of the airdrop markers. The game ignores a marker without one. */
    public static List<Reference> airdrops(Level level) {
        return LinkIndex.ofLevel(level).stream()
                .filter(reference -> reference.key().equals(AIRDROP_TABLE))
                .toList();
    }

    private static List<Reference> ofItems(Level level) {
        Things things = new Things(level, Catalogue.EMPTY);
        List<Reference> found = new ArrayList<>();
        Stream.of(ThingKind.VOLUME, ThingKind.NODE, ThingKind.OLD_OBJECT)
                .flatMap(things::all)
                .forEach(thing -> {
                    HierarchyItem item = thing.item().orElseThrow();
                    ItemType type = item.type();
                    ItemKey key = type != null ? OF_ITEMS.get(type) : null;
                    if (type != null && key != null) {
                        Vec3 at = thing.position();
                        String label = Words.format(
                                "the %s at x %.0f, z %.0f",
                                StringUtils.uncapitalize(type.label()).replace("nPC", "NPC"), at.x(), at.z());
                        add(
                                found,
                                key.kind,
                                item.text(key.key),
                                LevelFile.HIERARCHY,
                                key.key,
                                new Holder.InThings(List.of(thing.id()), label, at));
                    }
                });
        return found;
    }

    private static List<Reference> ofGround(Level level) {
        List<Reference> found = new ArrayList<>();
        for (ListedTile tile : level.hierarchy().tiles()) {
            for (int layer = 0; layer < tile.materials().size(); layer++) {
                add(
                        found,
                        ReferenceKind.ASSET,
                        tile.materials().get(layer),
                        LevelFile.HIERARCHY,
                        "Materials",
                        new Holder.InGround(tile.coord(), layer));
            }
        }
        return found;
    }

    private static List<Reference> ofTables(Level level) {
        List<Reference> found = new ArrayList<>();
        for (SpawnKind kind : List.of(SpawnKind.ITEM, SpawnKind.VEHICLE, SpawnKind.ANIMAL)) {
            LevelFile<Spawns> file = kind.tablesFile().orElseThrow();
            List<SpawnTable> tables = level.get(file).tables();
            for (int index = 0; index < tables.size(); index++) {
                SpawnTable table = tables.get(index);
                Holder holder = new Holder.InTable(kind, index, table.name().toString());
                add(found, ReferenceKind.SPAWN_TABLE, table.spawnAssetId(), file, TABLE_ASSET, holder);
                // A spawn table asset replaces the tiers.
                for (SpawnTable.Tier tier : table.spawnAssetId() == 0 ? table.tiers() : List.<SpawnTable.Tier>of()) {
                    tier.ids()
                            .forEach(id -> add(
                                    found,
                                    ReferenceKind.valueOf(kind.name()),
                                    id,
                                    file,
                                    "tier " + tier.name(),
                                    holder));
                }
            }
        }
        return found;
    }

    private static List<Reference> ofZombies(Level level) {
        List<Reference> found = new ArrayList<>();
        LevelFile<ZombieTables> file = LevelFile.ZOMBIE_TABLES;
        TableSet tables = TableSet.of(level, SpawnKind.ZOMBIE);
        for (int index = 0; index < tables.size(); index++) {
            ZombieTable table = tables.zombies().get(index);
            Holder holder = new Holder.InTable(SpawnKind.ZOMBIE, index, tables.name(index));
            add(found, ReferenceKind.SPAWN_TABLE, table.lootId(), file, TABLE_ASSET, holder);
            tables.loot(table)
                    .ifPresent(loot ->
                            add(found, ReferenceKind.ITEM_TABLE, table.lootIndex(), file, "loot table", holder));
            Guid.parse(table.difficulty().toString())
                    .ifPresent(guid -> add(found, ReferenceKind.DIFFICULTY, guid, file, "difficulty", holder));
            for (int slot = 0; slot < table.slots().size(); slot++) {
                for (int id : table.slots().get(slot).ids()) {
                    add(found, ReferenceKind.ITEM, id, file, SLOTS.get(slot), holder);
                }
            }
        }
        return found;
    }

    private static List<Reference> ofAreas(Level level) {
        List<Reference> found = new ArrayList<>();
        Rows<NavFlags.Flag> flags = level.get(LevelFile.NAV_FLAGS).rows();
        int[] rows = flags.ids().toArray();
        for (int index = 0; index < rows.length; index++) {
            Holder holder = new Holder.InThings(
                    List.of(new ThingId(ThingKind.NAV_FLAG, rows[index])),
                    "navigation area " + index,
                    flags.get(rows[index]).position());
            Guid.parse(level.get(LevelFile.NAV_ZOMBIES).get(index).difficulty().toString())
                    .ifPresent(guid ->
                            add(found, ReferenceKind.DIFFICULTY, guid, LevelFile.NAV_ZOMBIES, "difficulty", holder));
        }
        return found;
    }

    private static List<Reference> ofRoads(Level level) {
        List<Reference> found = new ArrayList<>();
        Rows<Road> roads = level.get(LevelFile.ROADS).rows();
        roads.ids()
                .filter(id -> !roads.get(id).joints().isEmpty())
                .forEach(id -> add(
                        found,
                        ReferenceKind.ASSET,
                        roads.get(id).asset(),
                        LevelFile.ROADS,
                        "road asset",
                        new Holder.InThings(
                                List.of(new ThingId(ThingKind.ROAD_JOINT, id)),
                                "road " + roads.indexOf(id),
                                roads.get(id).joints().get(0).position())));
        return found;
    }

    private static List<Reference> ofConfig(Level level) {
        List<Reference> found = new ArrayList<>();
        for (String field : List.of(Loadout.ARENA, Loadout.SPAWN)) {
            List<Loadout> loadouts = level.config().loadouts(field);
            for (int index = 0; index < loadouts.size(); index++) {
                add(
                        found,
                        ReferenceKind.SPAWN_TABLE,
                        loadouts.get(index).tableId(),
                        LevelFile.CONFIG,
                        field,
                        new Holder.InSetting(field, index));
            }
        }
        List<Train> trains = level.config().trains();
        for (int index = 0; index < trains.size(); index++) {
            add(
                    found,
                    ReferenceKind.VEHICLE,
                    trains.get(index).vehicleId(),
                    LevelFile.CONFIG,
                    "Trains",
                    new Holder.InSetting("Trains", index));
        }
        add(
                found,
                ReferenceKind.ASSET,
                level.config().levelAsset(),
                LevelFile.CONFIG,
                "Asset",
                new Holder.InSetting("Asset", 0));
        return found;
    }

    private static void add(
            List<Reference> found, ReferenceKind kind, Object value, LevelFile<?> file, String key, Holder holder) {
        String text = value.toString();
        if (!kind.normalise(text).isEmpty()) {
            found.add(new Reference(kind, text, file.path(), key, holder));
        }
    }
}
