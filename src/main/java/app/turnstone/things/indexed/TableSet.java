package app.turnstone.things.indexed;

import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.spawn.ZombieTable;
import app.turnstone.level.value.Limit;
import app.turnstone.level.value.Rgb;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The tables that one kind of spawn point refers to by index.
 *
 * @param plain the item, vehicle or animal tables; for zombies, the item tables that their loot refers to
 */
public record TableSet(SpawnKind kind, List<SpawnTable> plain, List<ZombieTable> zombies) {
    /** The loot index that no table can have. */
    public static final int NO_LOOT = Limit.BYTE;

    /** A level that has a table, and where. */
    public record Imported(Level level, int index) {}

    public static TableSet of(Level level, SpawnKind kind) {
        return kind == SpawnKind.ZOMBIE
                ? new TableSet(
                        kind,
                        level.get(LevelFile.ITEM_TABLES).tables(),
                        level.get(LevelFile.ZOMBIE_TABLES).tables())
                : new TableSet(
                        kind,
                        kind.tablesFile().map(file -> level.get(file).tables()).orElse(List.of()),
                        List.of());
    }

    public int size() {
        return kind == SpawnKind.ZOMBIE ? zombies.size() : plain.size();
    }

    public boolean has(int index) {
        return index >= 0 && index < size();
    }

    public String name(int index) {
        return (kind == SpawnKind.ZOMBIE
                        ? zombies.get(index).name()
                        : plain.get(index).name())
                .toString();
    }

    public Rgb colour(int index) {
        return kind == SpawnKind.ZOMBIE
                ? zombies.get(index).colour()
                : plain.get(index).colour();
    }

    /** Such as "3: Police". Names alone may repeat. */
    public List<String> numberedNames() {
        return IntStream.range(0, size())
                .mapToObj(index -> index + ": " + name(index))
                .toList();
    }

    /** Whether a point with this index has the same name and colour under both. */
    public boolean looksSame(TableSet other, int index) {
        return has(index) == other.has(index)
                && (!has(index)
                        || (name(index).equals(other.name(index))
                                && colour(index).equals(other.colour(index))));
    }

    /** Finds a table equal to one of these in a level, or adds it. A zombie table brings its loot table. */
    public Imported importInto(Level level, int index) {
        if (!has(index)) {
            throw new Refusal(
                    kind.label() + " table " + index + " does not exist; give its spawn points another table first");
        }
        if (kind != SpawnKind.ZOMBIE) {
            SpawnTable table = plain.get(index);
            List<SpawnTable> there =
                    level.require(kind.tablesFile().orElseThrow()).tables();
            int found = indexOf(there, index, table::equals);
            return found >= 0
                    ? new Imported(level, found)
                    : new Imported(TableLists.add(level, kind, table), there.size());
        }
        ZombieTable table = zombies.get(index);
        List<ZombieTable> there = level.require(LevelFile.ZOMBIE_TABLES).tables();
        TableSet target = of(level, kind);
        int found = indexOf(
                there,
                index,
                other -> other.withUniqueId(0)
                                .withLootIndex(0)
                                .equals(table.withUniqueId(0).withLootIndex(0))
                        && target.loot(other).equals(loot(table)));
        if (found >= 0) {
            return new Imported(level, found);
        }
        Imported loot = loot(table).isPresent()
                ? new TableSet(SpawnKind.ITEM, plain, List.of()).importInto(level, table.lootIndex())
                : new Imported(level, NO_LOOT);
        return new Imported(TableLists.add(loot.level, table.withLootIndex(loot.index)), there.size());
    }

    /** The item table that a zombie drops from, unless it names a spawn table asset or none that exists. */
    public Optional<SpawnTable> loot(ZombieTable table) {
        return table.lootId() == 0 && table.lootIndex() < plain.size()
                ? Optional.of(plain.get(table.lootIndex()))
                : Optional.empty();
    }

    /** The same place if it fits, so that a copy within one level keeps its table; else the first that does. */
    private static <T> int indexOf(List<T> tables, int preferred, Predicate<T> fits) {
        return preferred < tables.size() && fits.test(tables.get(preferred))
                ? preferred
                : IntStream.range(0, tables.size())
                        .filter(i -> fits.test(tables.get(i)))
                        .findFirst()
                        .orElse(-1);
    }
}
