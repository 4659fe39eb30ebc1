package app.turnstone.loot.sheet;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.SpawnEntry;
import app.turnstone.assets.schema.AssetDraft;
import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.base.Blob;
import app.turnstone.base.Guid;
import app.turnstone.base.Words;
import app.turnstone.edit.loadouts.MapTables;
import app.turnstone.edit.spawns.TableEdits;
import app.turnstone.level.Level;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.value.Limit;
import app.turnstone.loot.sheet.SheetRow.Column;
import app.turnstone.things.indexed.TableSet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a sheet back. Its rows may be in any order, and a table that it does not mention stays as it is. */
public final class SheetImport {
    private final Map<String, Map<String, String>> known = new HashMap<>();
    private Level level;
    private Catalogue catalogue;

    /** The level with the sheet's tables, and how many of its tables the sheet left out. */
    public record Result(Level level, int unmentioned) {}

    private record TableKey(String list, String id) {}

    private SheetImport(Level level, Catalogue catalogue) {
        this.level = level;
        this.catalogue = catalogue;
    }

    /** Refuses the whole sheet at the first row that is wrong. The catalogue must include the level's present files. */
    public static Result of(Level level, Catalogue catalogue, Blob file) throws IOException {
        SheetImport sheet = new SheetImport(level, catalogue);
        Map<TableKey, List<SheetRow>> tables = new LinkedHashMap<>();
        for (SheetRow row : SheetText.read(file)) {
            tables.computeIfAbsent(sheet.tableOf(row), unused -> new ArrayList<>())
                    .add(row);
        }
        tables.forEach(sheet::apply);
        return new Result(
                sheet.level,
                SheetExport.KINDS.stream()
                                .mapToInt(kind -> TableSet.of(sheet.level, kind).size())
                                .sum()
                        + SheetExport.ownTables(sheet.catalogue).size()
                        - tables.size());
    }

    /** A row without a table id goes by the table's name, and makes the table if there is none. */
    private TableKey tableOf(SheetRow row) {
        String list = row.word(Column.LIST);
        Map<String, String> names = names(row);
        String name = row.text(Column.TABLE);
        String typed = row.text(Column.TABLE_ID);
        Supplier<List<String>> called = () -> names.keySet().stream()
                .filter(id -> SheetTargets.isSameName(names.getOrDefault(id, ""), name))
                .toList();
        if (typed.isEmpty()) {
            if (name.isEmpty() || called.get().size() > 1) {
                throw row.refusal(
                        Column.TABLE_ID,
                        "it is empty, and "
                                + (name.isEmpty() ? "so is the table's name" : "several tables are called " + name));
            }
            return new TableKey(
                    list,
                    called.get().isEmpty() ? create(row, name) : called.get().get(0));
        }
        String id = Guid.parse(typed)
                .map(SheetExport::idOf)
                .orElseGet(() -> Integer.toString(row.whole(
                        Column.TABLE_ID, 0, Limit.SHORT, number -> names.containsKey(Integer.toString(number)))));
        String own = names.get(id);
        if (own == null) {
            throw row.refusal(
                    Column.TABLE_ID,
                    "this map has no table " + typed + " of its own among its " + list
                            + ". Leave the id empty to make a new table");
        } else if (!SheetTargets.isSameName(own, name) && !called.get().isEmpty()) {
            throw row.refusal(
                    Column.TABLE,
                    "it says " + name + ", but table " + typed + " is " + own
                            + ". If the map's tables have changed, export the sheet again");
        }
        return new TableKey(list, id);
    }

    /** Of the tables in a row's list, by id. */
    private Map<String, String> names(SheetRow row) {
        return known.computeIfAbsent(row.word(Column.LIST), list -> {
            Map<String, String> names = new LinkedHashMap<>();
            if (list.equals(SheetExport.ASSETS)) {
                SheetExport.ownTables(catalogue)
                        .forEach(table -> names.put(SheetExport.idOf(table, catalogue), table.name()));
            } else {
                kindOf(row).tableNames(level).forEach(name -> names.put(Integer.toString(names.size()), name));
            }
            return names;
        });
    }

    private static SpawnKind kindOf(SheetRow row) {
        return SheetExport.KINDS.stream()
                .filter(kind -> SheetExport.list(kind).equals(row.word(Column.LIST)))
                .findFirst()
                .orElseThrow(() -> row.refusal(
                        Column.LIST,
                        "\"" + row.text(Column.LIST) + "\" is none of items, vehicles, animals, zombies and assets"));
    }

    private String create(SheetRow row, String name) {
        if (name.indexOf(0xFFFD) >= 0) {
            throw row.refusal(
                    Column.TABLE,
                    "some of its letters are lost, since the file is not UTF-8. Save it as \"CSV UTF-8\"");
        }
        String id;
        Map<String, String> names = names(row);
        if (row.word(Column.LIST).equals(SheetExport.ASSETS)) {
            MapTables.Created created = MapTables.create(level, catalogue, name, List.of());
            level = created.level();
            catalogue = catalogue.withFiles(level.carriedUnder(AssetDraft.BUNDLES));
            id = Integer.toString(created.id());
        } else {
            id = Integer.toString(names.size());
            level = TableEdits.create(level, kindOf(row), name);
        }
        names.put(id, name);
        return id;
    }

    private void apply(TableKey key, List<SheetRow> rows) {
        SheetTargets targets = new SheetTargets(catalogue);
        if (key.list.equals(SheetExport.ASSETS)) {
            Asset table = ReferenceKind.SPAWN_TABLE.resolve(catalogue, key.id).orElseThrow();
            level = MapTables.withEntries(level, table, entries(targets, MapTables.entries(level, table), rows));
            return;
        }
        SpawnKind kind = kindOf(rows.get(0));
        TableSet tables = TableSet.of(level, kind);
        LevelTableRows read = new LevelTableRows(targets, rows);
        int index = Integer.parseInt(key.id);
        level = kind == SpawnKind.ZOMBIE
                ? TableEdits.changeZombie(level, index, table -> read.applyTo(table, tables))
                : TableEdits.change(level, kind, index, table -> read.applyTo(table, kind));
    }

    /** Entries that stay keep their order, and new ones follow. */
    private static List<SpawnEntry> entries(SheetTargets targets, List<SpawnEntry> old, List<SheetRow> all) {
        List<SheetRow> rows = all.stream()
                .filter(row -> !row.word(Column.GIVES).equals("empty"))
                .toList();
        List<SpawnEntry> wanted = new ArrayList<>();
        for (SheetRow row : rows) {
            SpawnEntry target = row.word(Column.GIVES).equals("nothing")
                    ? SpawnEntry.item(0, 0)
                    : targets.of(
                            row,
                            candidate -> old.stream()
                                    .anyMatch(entry -> targetOf(entry).equals(candidate)));
            IntPredicate had = weight ->
                    old.stream().anyMatch(entry -> targetOf(entry).equals(target) && entry.weight() == weight);
            int weight = isShare(row) ? 1 : row.whole(Column.WEIGHT, Integer.MIN_VALUE, Integer.MAX_VALUE, had);
            if (!had.test(weight) && (weight < 1 || weight > MapTables.MAX_WEIGHT)) {
                throw row.refusal(
                        Column.WEIGHT, "a weight lies between 1 and 1,000,000. Delete the row to take the entry out");
            }
            wanted.add(target.withWeight(weight));
        }
        List<SpawnEntry> left = new ArrayList<>(withShares(rows, wanted));
        Map<Integer, SpawnEntry> kept = new TreeMap<>();
        for (boolean sameWeight : List.of(true, false)) {
            for (int i = 0; i < old.size(); i++) {
                SpawnEntry entry = old.get(i);
                Optional<SpawnEntry> match = kept.containsKey(i)
                        ? Optional.empty()
                        : left.stream()
                                .filter(each -> targetOf(each).equals(targetOf(entry))
                                        && (!sameWeight || each.weight() == entry.weight()))
                                .findFirst();
                if (match.isPresent()) {
                    left.remove(match.get());
                    kept.put(i, entry.withWeight(match.get().weight()));
                }
            }
        }
        return Stream.concat(kept.values().stream(), left.stream()).toList();
    }

    /** A weight with a percent sign is that share of the table's rolls, and the plain weights divide the rest. */
    private static List<SpawnEntry> withShares(List<SheetRow> rows, List<SpawnEntry> entries) {
        List<SheetRow> shared = rows.stream().filter(SheetImport::isShare).toList();
        if (shared.isEmpty()) {
            return entries;
        }
        double shares =
                shared.stream().mapToDouble(row -> row.percent(Column.WEIGHT)).sum();
        double others = IntStream.range(0, rows.size())
                .filter(i -> !isShare(rows.get(i)))
                .mapToDouble(i -> Math.max(0, entries.get(i).weight()))
                .sum();
        if ((others > 0 ? shares >= 1 : Math.abs(shares - 1) > 0.01)
                || shared.stream().anyMatch(row -> row.percent(Column.WEIGHT) == 0)) {
            throw shared.get(0)
                    .refusal(
                            Column.WEIGHT,
                            "this table's shares add up to " + Words.amount(100 * shares)
                                    + "%. Each must be above 0, and "
                                    + (others > 0
                                            ? "they must leave something for its other rows"
                                            : "together they must be 100%"));
        }
        return MapTables.whole(
                entries,
                IntStream.range(0, rows.size())
                        .mapToObj(i -> isShare(rows.get(i))
                                ? rows.get(i).percent(Column.WEIGHT) * (others > 0 ? others / (1 - shares) : 100)
                                : entries.get(i).weight())
                        .toList(),
                0.002);
    }

    private static boolean isShare(SheetRow row) {
        return row.text(Column.WEIGHT).endsWith("%");
    }

    /** The one target that the game follows. */
    private static SpawnEntry targetOf(SpawnEntry entry) {
        return entry.tableId() != 0
                ? SpawnEntry.table(entry.tableId(), 0)
                : entry.assetId() != 0
                        ? SpawnEntry.item(entry.assetId(), 0)
                        : new SpawnEntry(0, 0, entry.guid(), 0, false);
    }
}
