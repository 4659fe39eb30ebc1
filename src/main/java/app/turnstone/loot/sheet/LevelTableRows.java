package app.turnstone.loot.sheet;

import app.turnstone.assets.IdSpace;
import app.turnstone.edit.spawns.TableEdits;
import app.turnstone.edit.spawns.TableOdds;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.spawn.ZombieTable;
import app.turnstone.level.value.Limit;
import app.turnstone.level.value.ShortText;
import app.turnstone.loot.sheet.SheetRow.Column;
import app.turnstone.things.indexed.TableSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the rows of one of the level's own tables. Whatever they say as it already is keeps its stored value and its place. */
record LevelTableRows(SheetTargets targets, List<SheetRow> rows) {
    SpawnTable applyTo(SpawnTable table, SpawnKind kind) {
        List<SheetRow> assets = giving("table");
        List<SheetRow> tiered = rows.stream()
                .filter(row -> !assets.contains(row) && !row.word(Column.GIVES).equals("empty"))
                .toList();
        if (!assets.isEmpty()) {
            if (assets.size() > 1 || !tiered.isEmpty()) {
                throw (assets.size() > 1 ? assets.get(1) : tiered.get(0))
                        .refusal(
                                Column.GIVES,
                                table.name() + " draws from one spawn table (row "
                                        + assets.get(0).line()
                                        + "), which replaces everything else. Add this to that table instead");
            }
            return table.withSpawnAssetId(targets.id(assets.get(0), List.of(table.spawnAssetId())));
        }
        List<SpawnTable.Tier> tiers = new ArrayList<>();
        byTier(tiered, Limit.BYTE).forEach((number, group) -> {
            SheetRow head = head(number, group);
            SpawnTable.Tier old = number <= table.tiers().size()
                    ? table.tiers().get(number - 1)
                    : new SpawnTable.Tier(ShortText.of(head.text(Column.NAME)), Float.NaN, List.of());
            tiers.add(new SpawnTable.Tier(
                    old.name(),
                    chance(head, old.chance(), number <= table.tiers().size()),
                    ids(group, old.ids(), TableOdds.space(kind))));
        });
        if (tiers.stream()
                .map(SpawnTable.Tier::chance)
                .toList()
                .equals(table.tiers().stream().map(SpawnTable.Tier::chance).toList())) {
            return table.withSpawnAssetId(0).withTiers(tiers);
        }
        // The game needs chances that add up to 100%, so they count as weights.
        List<SpawnTable.Tier> scaled = TableEdits.scaled(tiers, 1);
        boolean same = scaled.size() == table.tiers().size()
                && IntStream.range(0, scaled.size())
                        .allMatch(i -> Math.abs(scaled.get(i).chance()
                                        - table.tiers().get(i).chance())
                                < 1e-6);
        return table.withSpawnAssetId(0)
                .withTiers(IntStream.range(0, scaled.size())
                        .mapToObj(i -> same
                                ? scaled.get(i).withChance(table.tiers().get(i).chance())
                                : scaled.get(i))
                        .toList());
    }

    ZombieTable applyTo(ZombieTable table, TableSet tables) {
        List<SheetRow> loot = Stream.of("table", "item table", "nothing")
                .flatMap(what -> giving(what).stream())
                .toList();
        if (loot.size() > 1) {
            throw loot.get(1)
                    .refusal(
                            Column.GIVES,
                            "zombies drop from one table, and row "
                                    + loot.get(0).line() + " names it");
        }
        ZombieTable result = loot.isEmpty() ? table : withLoot(table, tables, loot.get(0));
        for (Map.Entry<Integer, List<SheetRow>> slot : byTier(
                        rows.stream().filter(row -> !loot.contains(row)).toList(), ZombieTable.SLOTS)
                .entrySet()) {
            ZombieTable.Slot old = table.slots().get(slot.getKey() - 1);
            result = result.withSlot(
                    slot.getKey() - 1,
                    new ZombieTable.Slot(
                            chance(head(slot.getKey(), slot.getValue()), old.chance(), true),
                            ids(slot.getValue(), old.ids(), IdSpace.ITEM)));
        }
        return result;
    }

    private ZombieTable withLoot(ZombieTable table, TableSet tables, SheetRow row) {
        ZombieTable plain = table.withRewards(0, table.xp());
        return switch (row.word(Column.GIVES)) {
            case "table" -> table.withRewards(targets.id(row, List.of(table.lootId())), table.xp());
            case "item table" ->
                plain.withLootIndex(
                        row.whole(Column.ID, 0, tables.plain().size() - 1, index -> index == table.lootIndex()));
            default -> tables.loot(plain).isPresent() ? plain.withLootIndex(TableSet.NO_LOOT) : plain;
        };
    }

    private List<SheetRow> giving(String what) {
        return rows.stream().filter(row -> row.word(Column.GIVES).equals(what)).toList();
    }

    private static SortedMap<Integer, List<SheetRow>> byTier(List<SheetRow> rows, int most) {
        return rows.stream()
                .collect(Collectors.groupingBy(
                        row -> row.whole(Column.TIER, 1, most, tier -> tier <= most),
                        TreeMap::new,
                        Collectors.toList()));
    }

    private static SheetRow head(int number, List<SheetRow> group) {
        List<SheetRow> heads = group.stream()
                .filter(row -> row.word(Column.GIVES).equals("tier"))
                .toList();
        if (heads.size() != 1) {
            throw (heads.isEmpty() ? group.get(0) : heads.get(1))
                    .refusal(
                            Column.TIER,
                            "tier " + number
                                    + " needs exactly one row that gives \"tier\", with its chance as the weight");
        }
        return heads.get(0);
    }

    /** The sheet shows a chance rounded, so one that still reads the same is unchanged. */
    private static float chance(SheetRow row, float old, boolean existed) {
        String text = row.text(Column.WEIGHT);
        if (Float.isFinite(old) ? text.equals(SheetExport.percent(old).toPlainString()) : (existed && text.isEmpty())) {
            return old;
        }
        float typed = row.percent(Column.WEIGHT);
        return Float.isFinite(old) && SheetExport.percent(typed).compareTo(SheetExport.percent(old)) == 0 ? old : typed;
    }

    /** Those that stay keep their order, and new ones follow. */
    private List<Integer> ids(List<SheetRow> group, List<Integer> old, IdSpace space) {
        List<Integer> wanted = new ArrayList<>();
        for (SheetRow row : group.stream()
                .filter(each -> !each.word(Column.GIVES).equals("tier"))
                .toList()) {
            if (SheetTargets.space(row) != space) {
                throw row.refusal(Column.GIVES, "this table's tiers can only give " + space.label() + "s");
            } else if (!row.text(Column.WEIGHT).isEmpty()) {
                throw row.refusal(
                        Column.WEIGHT,
                        "all in a tier are equally likely, so only the tier's own row has a weight. Repeat this row to make it likelier");
            }
            wanted.add(targets.id(row, old));
        }
        List<Integer> ids = new ArrayList<>();
        old.stream().filter(wanted::remove).forEach(ids::add);
        ids.addAll(wanted);
        return ids;
    }
}
