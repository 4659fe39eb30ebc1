package app.turnstone.example;

import app.turnstone.assets.Asset;
import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.edit.spawns.TableEdits;
import app.turnstone.edit.spawns.TableOdds;
import app.turnstone.level.Level;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.spawn.ZombieTable;
import app.turnstone.level.value.Rgb;
import app.turnstone.level.value.ShortText;
import app.turnstone.things.NewThings;
import app.turnstone.things.Thing;
import app.turnstone.things.indexed.TableLists;
import app.turnstone.things.indexed.TableSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A spawn table of an example map. {@code level} is one that has it, at this index. */
public record ExampleTable(SpawnKind kind, Level level, int index) {
    public String name() {
        return TableSet.of(level, kind).name(index);
    }

    /** A point that uses the target's own table where that gives the same, whatever it is called. Any other brings this table along. */
    public Thing point(Level target) {
        TableSet there = TableSet.of(target, kind);
        Object wanted = content(TableSet.of(level, kind), index);
        return IntStream.range(0, there.size())
                .filter(other -> content(there, other).equals(wanted))
                .mapToObj(other -> NewThings.spawn(target, kind, other))
                .findFirst()
                .orElseGet(() -> NewThings.spawn(level, kind, index));
    }

    /** The id of the spawn table asset that it rolls, or 0. */
    public int assetId() {
        return kind == SpawnKind.ZOMBIE
                ? 0
                : TableSet.of(level, kind).plain().get(index).spawnAssetId();
    }

    /** Without what the players of a map would not have. Nothing where it would then give nothing. */
    Optional<ExampleTable> cleaned(Catalogue catalogue, Predicate<Asset> usable) {
        TableSet tables = TableSet.of(level, kind);
        IntPredicate isTable =
                id -> catalogue.spawnTables().table(id).filter(usable).isPresent();
        BiFunction<IdSpace, List<Integer>, List<Integer>> known = (space, ids) -> ids.stream()
                .filter(id -> catalogue.find(space, id).filter(usable).isPresent())
                .toList();
        if (kind != SpawnKind.ZOMBIE) {
            return clean(tables.plain().get(index), isTable, ids -> known.apply(TableOdds.space(kind), ids))
                    .map(table -> new ExampleTable(kind, TableLists.add(Level.EMPTY, kind, table), 0));
        }
        ZombieTable table = tables.zombies().get(index).withDifficulty(ShortText.of(""));
        for (int slot = 0; slot < table.slots().size(); slot++) {
            table = table.withSlot(
                    slot,
                    new ZombieTable.Slot(
                            table.slots().get(slot).chance(),
                            known.apply(IdSpace.ITEM, table.slots().get(slot).ids())));
        }
        table = isTable.test(table.lootId()) ? table : table.withRewards(0, table.xp());
        Optional<SpawnTable> loot =
                tables.loot(table).flatMap(items -> clean(items, isTable, ids -> known.apply(IdSpace.ITEM, ids)));
        Level alone = loot.map(items -> TableLists.add(Level.EMPTY, SpawnKind.ITEM, items))
                .orElse(Level.EMPTY);
        return Optional.of(new ExampleTable(
                kind, TableLists.add(alone, table.withLootIndex(loot.isPresent() ? 0 : TableSet.NO_LOOT)), 0));
    }

    private static Optional<SpawnTable> clean(
            SpawnTable table, IntPredicate isTable, UnaryOperator<List<Integer>> known) {
        List<SpawnTable.Tier> tiers = table.tiers().stream()
                .map(tier -> new SpawnTable.Tier(tier.name(), tier.chance(), known.apply(tier.ids())))
                .filter(tier -> !tier.ids().isEmpty() && tier.chance() > 0)
                .toList();
        SpawnTable kept = table.withSpawnAssetId(isTable.test(table.spawnAssetId()) ? table.spawnAssetId() : 0)
                .withTiers(
                        tiers.equals(table.tiers())
                                        && Math.abs(tiers.stream()
                                                                .mapToDouble(SpawnTable.Tier::chance)
                                                                .sum()
                                                        - 1)
                                                < 0.005
                                ? tiers
                                : TableEdits.scaled(tiers, 1));
        return Optional.of(kept).filter(left -> left.spawnAssetId() != 0 || !tiers.isEmpty());
    }

    private static Object content(TableSet tables, int index) {
        if (tables.kind() == SpawnKind.ZOMBIE) {
            ZombieTable table = tables.zombies().get(index);
            return List.of(
                    table.withUniqueId(0).withLootIndex(0).withLook(Rgb.WHITE, ShortText.of("")),
                    tables.loot(table).map(ExampleTable::content));
        }
        return content(tables.plain().get(index));
    }

    private static Object content(SpawnTable table) {
        return table.spawnAssetId() != 0
                ? table.spawnAssetId()
                : table.tiers().stream()
                        .map(tier -> List.of(tier.chance(), tier.ids()))
                        .toList();
    }
}
