package app.turnstone.things.indexed;

import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.spawn.ZombieTable;
import app.turnstone.level.value.Limit;
import java.util.function.UnaryOperator;
import org.pcollections.PVector;
import org.pcollections.TreePVector;

/** Adds and removes spawn tables, keeping every reference by index true and the files within their limits. */
public final class TableLists {
    private TableLists() {}

    public static Level add(Level level, SpawnKind kind, SpawnTable table) {
        return withTables(level, kind, tables -> tables.plus(table));
    }

    public static Level add(Level level, ZombieTable table) {
        return savable(level, level.update(LevelFile.ZOMBIE_TABLES, file -> file.plus(table)));
    }

    /** Removes a table with its points. Higher indices go down by one, and zombies that dropped from it drop nothing. */
    public static Level remove(Level level, SpawnKind kind, int index) {
        Level next = level.update(
                kind.pointsFile(),
                file -> file.withPoints(file.points()
                        .removeIf(point -> point.table() == index)
                        .map(point -> point.table() > index ? point.withTable(point.table() - 1) : point)));
        if (kind == SpawnKind.ZOMBIE) {
            return next.update(
                    LevelFile.ZOMBIE_TABLES,
                    file -> file.withTables(TreePVector.from(file.tables()).minus(index)));
        }
        if (kind == SpawnKind.ITEM) {
            int count = TableSet.of(level, kind).size();
            next = next.update(
                    LevelFile.ZOMBIE_TABLES,
                    file -> file.withTables(file.tables().stream()
                            .map(table -> table.lootIndex() < index || table.lootIndex() >= count
                                    ? table
                                    : table.withLootIndex(
                                            table.lootIndex() == index ? TableSet.NO_LOOT : table.lootIndex() - 1))
                            .toList()));
        }
        return withTables(next, kind, tables -> tables.minus(index));
    }

    public static Level withTables(Level level, SpawnKind kind, UnaryOperator<PVector<SpawnTable>> change) {
        return savable(
                level,
                level.update(
                        kind.tablesFile().orElseThrow(),
                        file -> file.withTables(change.apply(TreePVector.from(file.tables())))));
    }

    /** The game's editor cannot save these two files past 65,535 bytes, so they may not grow past that. */
    public static Level savable(Level before, Level after) {
        if (itemBytes(after) > itemBytes(before)) {
            Limit.require(itemBytes(after), Limit.SHORT, "bytes of item tables");
        }
        if (zombieBytes(after) > zombieBytes(before)) {
            Limit.require(zombieBytes(after), Limit.SHORT, "bytes of zombie tables");
        }
        return after;
    }

    private static int itemBytes(Level level) {
        return 2
                + level.get(LevelFile.ITEM_TABLES).tables().stream()
                        .mapToInt(table -> 7
                                + table.name().bytes().length()
                                + table.tiers().stream()
                                        .mapToInt(tier -> 6
                                                + tier.name().bytes().length()
                                                + 2 * tier.ids().size())
                                        .sum())
                        .sum();
    }

    private static int zombieBytes(Level level) {
        return 6
                + level.get(LevelFile.ZOMBIE_TABLES).tables().stream()
                        .mapToInt(table -> 25
                                + table.name().bytes().length()
                                + table.difficulty().bytes().length()
                                + table.slots().stream()
                                        .mapToInt(slot -> 5 + 2 * slot.ids().size())
                                        .sum())
                        .sum();
    }
}
