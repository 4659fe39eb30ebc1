package app.turnstone.assets;

import app.turnstone.base.Guid;

/**
 * A weighted line of a spawn table. Its target is the first of {@code tableId}, {@code assetId} and {@code guid} that is
 * set; with none, it is a chance of nothing.
 */
public record SpawnEntry(int tableId, int assetId, Guid guid, int weight, boolean isOverride) {
    public static SpawnEntry item(int id, int weight) {
        return new SpawnEntry(0, id, Guid.NONE, weight, false);
    }

    public static SpawnEntry table(int id, int weight) {
        return new SpawnEntry(id, 0, Guid.NONE, weight, false);
    }

    public SpawnEntry withWeight(int newWeight) {
        return new SpawnEntry(tableId, assetId, guid, newWeight, isOverride);
    }

    public boolean hasTarget() {
        return tableId != 0 || assetId != 0 || !guid.isNone();
    }
}
