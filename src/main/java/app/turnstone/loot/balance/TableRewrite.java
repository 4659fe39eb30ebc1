package app.turnstone.loot.balance;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.SpawnEntry;
import app.turnstone.assets.SpawnTables;
import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.base.Guid;
import app.turnstone.edit.loadouts.MapTables;
import app.turnstone.edit.loadouts.TableCopy;
import app.turnstone.edit.spawns.TableEdits;
import app.turnstone.level.Level;
import app.turnstone.level.PortableName;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.links.Holder;
import app.turnstone.links.LinkIndex;
import app.turnstone.links.Reference;
import app.turnstone.links.Retargeting;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** Changes the spawn tables below some uses of them, and gives the map its own copy of each that it may not change. */
final class TableRewrite {
    /**
     * What becomes of the tables.
     *
     * @param touches whether a table changes, given also whether a use names it directly. If it does, so must every table on the way to it
     * @param tiers for one of the level's tables that has tiers of its own
     */
    record Change(
            BiPredicate<Asset, Boolean> touches,
            UnaryOperator<List<SpawnEntry>> entries,
            UnaryOperator<SpawnTable> tiers) {}

    private final LinkIndex index;
    private final Catalogue catalogue;
    private final Change change;

    TableRewrite(LinkIndex index, Change change) {
        this.index = index;
        this.change = change;
        catalogue = index.catalogue();
    }

    /**
     * Changes what these uses lead to.
     *
     * @param uses ours, each naming a spawn table
     * @param apart empty to change the map's own tables for all their users. Else those that others use too are copied, under this name
     */
    Level below(List<Reference> uses, String apart) {
        Set<Asset> touched = new LinkedHashSet<>();
        uses.forEach(use -> use.target(catalogue)
                .filter(top -> change.touches.test(top, true))
                .ifPresent(touched::add));
        for (Deque<Asset> open = new ArrayDeque<>(touched); !open.isEmpty(); ) {
            for (SpawnTables.Branch branch : catalogue.spawnTables().branches(open.pop())) {
                if (branch.chance() > 0
                        && branch.target() instanceof SpawnTables.Target.Table next
                        && change.touches.test(next.table(), false)
                        && touched.add(next.table())) {
                    open.add(next.table());
                }
            }
        }
        Set<Asset> inPlace =
                touched.stream().filter(catalogue::isInOpenMap).collect(Collectors.toCollection(HashSet::new));
        for (boolean shrinking = !apart.isEmpty(); shrinking; ) {
            shrinking = inPlace.removeIf(table -> index.usedBy(table).stream()
                    .anyMatch(use -> !uses.contains(use)
                            && use.owner().filter(inPlace::contains).isEmpty()));
        }
        Map<Asset, Integer> ids = new HashMap<>();
        touched.stream()
                .filter(table -> !inPlace.contains(table))
                .forEach(table -> ids.put(table, MapTables.freeId(index.level(), catalogue, ids.values())));
        Map<Asset, Guid> guids =
                ids.keySet().stream().collect(Collectors.toMap(table -> table, table -> Guid.random()));
        Level level = index.level();
        for (Asset table : touched) {
            Integer id = ids.get(table);
            List<SpawnEntry> entries = change
                    .entries
                    .apply(id == null ? MapTables.entries(level, table) : TableCopy.entries(catalogue, table))
                    .stream()
                    .map(entry -> TableCopy.redirected(catalogue, entry, ids))
                    .toList();
            level = id == null
                    ? MapTables.withEntries(level, table, entries)
                    : MapTables.add(
                            level, copyName(table, apart), Objects.requireNonNull(guids.get(table)), id, entries);
        }
        for (Reference use : uses) {
            Asset top = use.target(catalogue).filter(ids::containsKey).orElse(null);
            level = top == null
                    ? level
                    : Retargeting.to(level, use, String.valueOf(use.isByGuid() ? guids.get(top) : ids.get(top)));
        }
        return level;
    }

    /** The same below these of the level's tables, whether they name an asset or have tiers. */
    Level below(SpawnKind kind, Set<Integer> tables, List<Reference> more, String apart) {
        Level level = below(
                Stream.concat(
                                index.ofLevel().stream()
                                        .filter(use -> use.kind() == ReferenceKind.SPAWN_TABLE
                                                && use.holder() instanceof Holder.InTable in
                                                && in.kind() == kind
                                                && tables.contains(in.index())),
                                more.stream())
                        .toList(),
                apart);
        for (int table : tables) {
            level = TableEdits.change(
                    level, kind, table, old -> old.spawnAssetId() == 0 ? change.tiers.apply(old) : old);
        }
        return level;
    }

    /** Never the name of another of the map's own tables, from which it could not be told. */
    private String copyName(Asset table, String apart) {
        String name = PortableName.of(Strings.CS.removeEnd(table.name(), "_" + apart) + " " + apart);
        Set<String> taken = catalogue.spawnTables().all().stream()
                .filter(catalogue::isInOpenMap)
                .map(Asset::name)
                .collect(Collectors.toSet());
        return IntStream.iterate(1, n -> n + 1)
                .mapToObj(n -> n == 1 ? name : StringUtils.left(name, 44) + "_" + n)
                .filter(free -> !taken.contains(free))
                .findFirst()
                .orElseThrow();
    }
}
