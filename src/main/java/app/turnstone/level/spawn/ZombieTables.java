package app.turnstone.level.spawn;

import app.turnstone.level.value.Limit;
import java.util.List;
import org.pcollections.TreePVector;

/**
 * Spawns/Zombies.dat.
 *
 * @param owner stored by version 4 and ignored by the game
 */
public record ZombieTables(int version, long owner, int nextUniqueId, List<ZombieTable> tables) {
    public static final ZombieTables EMPTY = new ZombieTables(10, 0, 1, List.of());

    public ZombieTables {
        tables = Limit.byteCounted(tables, "zombie tables");
    }

    public ZombieTables withTables(List<ZombieTable> next) {
        return new ZombieTables(version, owner, nextUniqueId, next);
    }

    /** Appends a table under a fresh unique id. */
    public ZombieTables plus(ZombieTable table) {
        int id = Math.max(
                nextUniqueId,
                tables.stream().mapToInt(ZombieTable::uniqueId).max().orElse(0) + 1);
        return new ZombieTables(version, owner, id + 1, TreePVector.from(tables).plus(table.withUniqueId(id)));
    }
}
