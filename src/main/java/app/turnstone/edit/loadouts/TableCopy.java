package app.turnstone.edit.loadouts;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.SpawnEntry;
import app.turnstone.assets.SpawnTableFile;
import app.turnstone.assets.SpawnTables;
import app.turnstone.base.Guid;
import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.links.LinkIndex;
import app.turnstone.links.Reference;
import app.turnstone.links.Retargeting;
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
import java.util.stream.Stream;

/**
 * Gives a map its own copy of a table of the game or the Workshop, and makes the map use it. The tables on the way from the
 * map to that one are copied too, so no odds change until a copy is edited.
 */
public final class TableCopy {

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
        LinkIndex index = LinkIndex.of(level, catalogue);
        Set<Asset> used = reached(
                Stream.concat(
                                Stream.of(wanted),
                                tables.all().stream()
                                        .filter(table -> catalogue.isInOpenMap(table)
                                                || !ourUses(index, table).isEmpty()))
                        .toList(),
                this::children);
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

        Level next = level;
        for (Asset table : leading) {
            Integer id = copies.get(table);
            if (id == null) {
                next = MapTables.withEntries(
                        next,
                        table,
                        MapTables.entries(next, table).stream()
                                .map(entry -> redirected(catalogue, entry, copies))
                                .toList());
                continue;
            }
            Guid guid = Guid.random();
            next = MapTables.add(
                    next,
                    table.name(),
                    guid,
                    id,
                    entries(catalogue, table).stream()
                            .map(entry -> redirected(catalogue, entry, copies))
                            .toList());
            for (Reference use : ourUses(index, table)) {
                next = Retargeting.to(next, use, use.isByGuid() ? guid.toString() : id.toString());
            }
        }
        return new MapTables.Created(next, copies.get(wanted));
    }

    /** With those that other tables insert, unless the map's players need not have them. */
    public static List<SpawnEntry> entries(Catalogue catalogue, Asset table) {
        SpawnTables tables = catalogue.spawnTables();
        List<SpawnEntry> own = SpawnTableFile.children(table.body());
        return tables.branches(table).stream()
                .filter(branch -> branch.chance() > 0)
                .filter(branch -> own.contains(branch.entry())
                        || !(branch.target() instanceof SpawnTables.Target.Table inserted)
                        || catalogue.reachesPlayers(inserted.table()))
                .map(SpawnTables.Branch::entry)
                .map(entry -> new SpawnEntry(
                        entry.tableId(), entry.assetId(), entry.guid(), Math.max(1, entry.weight()), false))
                .toList();
    }

    /** Leads to the copy, where its table has one. */
    public static SpawnEntry redirected(Catalogue catalogue, SpawnEntry entry, Map<Asset, Integer> copies) {
        Integer copy =
                entry.weight() > 0 && catalogue.spawnTables().target(entry) instanceof SpawnTables.Target.Table next
                        ? copies.get(next.table())
                        : null;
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

    /** Where the level, or one of the map's own assets other than a table, names it. */
    private List<Reference> ourUses(LinkIndex index, Asset table) {
        return index.usedBy(table).stream()
                .filter(use -> Retargeting.isOurs(use, catalogue)
                        && use.owner().filter(owner -> owner.is("Spawn")).isEmpty())
                .toList();
    }
}
