package app.turnstone.edit.loadouts;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.SpawnEntry;
import app.turnstone.assets.SpawnTableFile;
import app.turnstone.assets.SpawnTables;
import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import app.turnstone.config.Loadout;
import app.turnstone.edit.settings.ConfigEdits;
import app.turnstone.edit.spawns.TableEdits;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.hierarchy.Hierarchy;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.Scalars;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.spawn.ZombieTable;
import app.turnstone.level.value.Limit;
import app.turnstone.things.indexed.TableSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/**
 * Gives a map its own copy of a table of the game or the Workshop, and makes the map use it. The tables on the way from the
 * map to that one are copied too, so no odds change until a copy is edited.
 */
public final class TableCopy {
    private static final String CARGO = "SpawnTable_ID";

    private final Catalogue catalogue;
    private final SpawnTables tables;

    /** The ids of the copies. */
    private final Map<Asset, Integer> copies = new LinkedHashMap<>();

    private TableCopy(Catalogue catalogue) {
        this.catalogue = catalogue;
        tables = catalogue.spawnTables();
    }

    /** The catalogue must include the level's present files. */
    public static MapTables.Created of(Level level, Catalogue catalogue, Asset table) {
        return new TableCopy(catalogue).make(level, table);
    }

    private MapTables.Created make(Level level, Asset wanted) {
        List<Asset> named = new ArrayList<>(List.of(wanted));
        tables.all().stream().filter(catalogue::isInOpenMap).forEach(named::add);
        withUses(level, id -> {
            tables.table(id).ifPresent(named::add);
            return id;
        });
        Set<Asset> used = reached(named, this::children);
        Map<Asset, List<Asset>> parents = new HashMap<>();
        used.forEach(parent -> children(parent)
                .forEach(child -> parents.computeIfAbsent(child, unused -> new ArrayList<>())
                        .add(parent)));
        Set<Asset> leading = reached(
                List.of(wanted),
                child -> catalogue.isInOpenMap(child) ? List.of() : parents.getOrDefault(child, List.of()));
        leading.stream()
                .filter(table -> !catalogue.isInOpenMap(table))
                .forEach(table -> copies.put(table, MapTables.freeId(level, catalogue, copies.values())));
        if (!copies.containsKey(wanted)) {
            throw new Refusal(wanted.name() + " is this map's own already");
        }

        Level next = withUses(level, id -> tables.table(id).map(copies::get).orElse(id));
        for (Asset table : leading) {
            Integer id = copies.get(table);
            next = id == null
                    ? MapTables.withEntries(
                            next,
                            table,
                            MapTables.entries(next, table).stream()
                                    .map(this::redirected)
                                    .toList())
                    : MapTables.add(next, table.name(), Guid.random(), id, entries(table));
        }
        return new MapTables.Created(next, copies.get(wanted));
    }

    /** With those that other tables insert, unless the map's players need not have them. */
    private List<SpawnEntry> entries(Asset table) {
        List<SpawnEntry> own = SpawnTableFile.children(table.body());
        return tables.branches(table).stream()
                .filter(branch -> branch.chance() > 0)
                .filter(branch -> own.contains(branch.entry())
                        || !(branch.target() instanceof SpawnTables.Target.Table inserted)
                        || catalogue.reachesPlayers(inserted.table()))
                .map(SpawnTables.Branch::entry)
                .map(entry -> redirected(new SpawnEntry(
                        entry.tableId(), entry.assetId(), entry.guid(), Math.max(1, entry.weight()), false)))
                .toList();
    }

    private SpawnEntry redirected(SpawnEntry entry) {
        Integer copy = tables.target(entry) instanceof SpawnTables.Target.Table next ? copies.get(next.table()) : null;
        return copy == null ? entry : new SpawnEntry(copy, 0, Guid.NONE, entry.weight(), entry.isOverride());
    }

    private List<Asset> children(Asset table) {
        return tables.branches(table).stream()
                .flatMap(branch -> branch.chance() > 0 && branch.target() instanceof SpawnTables.Target.Table next
                        ? Stream.of(next.table())
                        : Stream.empty())
                .toList();
    }

    private static Set<Asset> reached(List<Asset> start, Function<Asset, List<Asset>> step) {
        Set<Asset> found = new LinkedHashSet<>();
        for (Deque<Asset> open = new ArrayDeque<>(start); !open.isEmpty(); ) {
            Asset table = open.pop();
            if (found.add(table)) {
                open.addAll(step.apply(table));
            }
        }
        return found;
    }

    /** Passes each table id that the level's files name through {@code swap}. Only what that changes is touched. */
    private Level withUses(Level level, IntUnaryOperator swap) {
        Level next = level;
        for (SpawnKind kind : List.of(SpawnKind.ITEM, SpawnKind.VEHICLE, SpawnKind.ANIMAL)) {
            List<SpawnTable> own = TableSet.of(level, kind).plain();
            for (int i = 0; i < own.size(); i++) {
                int id = swap.applyAsInt(own.get(i).spawnAssetId());
                if (id != own.get(i).spawnAssetId()) {
                    next = TableEdits.change(next, kind, i, table -> table.withSpawnAssetId(id));
                }
            }
        }
        List<ZombieTable> zombies = level.get(LevelFile.ZOMBIE_TABLES).tables();
        for (int i = 0; i < zombies.size(); i++) {
            int id = swap.applyAsInt(zombies.get(i).lootId());
            if (id != zombies.get(i).lootId()) {
                next = TableEdits.changeZombie(next, i, table -> table.withRewards(id, table.xp()));
            }
        }
        for (String field : List.of(Loadout.ARENA, Loadout.SPAWN)) {
            List<Loadout> before = level.config().loadouts(field);
            List<Loadout> after = before.stream()
                    .map(entry -> new Loadout(swap.applyAsInt(entry.tableId()), entry.amount()))
                    .toList();
            next = after.equals(before) ? next : ConfigEdits.update(next, config -> config.withLoadouts(field, after));
        }
        Hierarchy hierarchy = level.get(LevelFile.HIERARCHY);
        for (int row : hierarchy.ids(ItemType.AIRDROP)) {
            HierarchyItem marker = hierarchy.items().get(row);
            int before = Guid.parse(marker.text(CARGO))
                    .flatMap(catalogue::find)
                    .map(Asset::id)
                    .orElseGet(() -> (int) Scalars.integer(marker.text(CARGO), 0, Limit.SHORT));
            int id = swap.applyAsInt(before);
            if (id != before) {
                next = next.update(
                        LevelFile.HIERARCHY,
                        file -> file.withItems(file.items().with(row, marker.with(CARGO, Integer.toString(id)))));
            }
        }
        return next;
    }
}
