package app.turnstone.level.spawn;

import app.turnstone.level.value.Limit;
import app.turnstone.level.value.Rows;
import java.util.List;

/**
 * A file under Spawns/ that holds tables, points or both.
 *
 * @param owner stored by version 2 of some files and ignored by the game
 */
public record Spawns(int version, long owner, List<SpawnTable> tables, Rows<SpawnPoint> points) {
    public Spawns {
        tables = Limit.byteCounted(tables, "tables of one kind");
    }

    public static Spawns empty(int version) {
        return new Spawns(version, 0, List.of(), Rows.empty());
    }

    public Spawns withTables(List<SpawnTable> next) {
        return new Spawns(version, owner, next, points);
    }

    public Spawns withPoints(Rows<SpawnPoint> next) {
        return new Spawns(version, owner, tables, next);
    }
}
