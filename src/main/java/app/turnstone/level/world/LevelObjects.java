package app.turnstone.level.world;

import app.turnstone.level.value.Rows;

/**
 * Level/Objects.dat.
 *
 * @param owner stored by version 2 and ignored by the game
 * @param nextInstanceId the stored counter, which real files get wrong; see {@link #freeInstanceId}
 */
public record LevelObjects(int version, long owner, long nextInstanceId, Rows<LevelObject> rows) {
    public static final LevelObjects EMPTY = new LevelObjects(12, 0, 1, Rows.empty());

    public LevelObjects withRows(Rows<LevelObject> next) {
        return new LevelObjects(version, owner, nextInstanceId, next);
    }

    public LevelObjects withRows(Rows<LevelObject> next, long counter) {
        return new LevelObjects(version, owner, counter, next);
    }

    /** An id above the counter and above every id in this file. Old levels keep further objects in the hierarchy. */
    public long freeInstanceId() {
        long highest = rows.stream()
                .mapToLong(LevelObject::instanceId)
                .filter(id -> id != 0xFFFFFFFFL)
                .max()
                .orElse(0);
        return Math.max(nextInstanceId, highest + 1);
    }

    /** Before version 9 an object's id is its place in the file. */
    public boolean storesIds() {
        return version >= 9;
    }
}
