package app.turnstone.level.spawn;

import app.turnstone.level.value.Limit;
import app.turnstone.level.value.Rgb;
import app.turnstone.level.value.ShortText;
import java.util.List;

/**
 * What may appear at an item, vehicle or animal spawn point.
 *
 * @param spawnAssetId the legacy id of a spawn table asset that replaces the tiers, or 0
 */
public record SpawnTable(Rgb colour, ShortText name, int spawnAssetId, List<Tier> tiers) {
    /** Legacy ids that are equally likely, and the chance of this tier itself. */
    public record Tier(ShortText name, float chance, List<Integer> ids) {
        public Tier {
            ids = Limit.byteCounted(ids, "assets in one tier");
        }

        public Tier withChance(float next) {
            return new Tier(name, next, ids);
        }
    }

    public SpawnTable {
        tiers = Limit.byteCounted(tiers, "tiers in one table");
    }

    public SpawnTable withLook(Rgb nextColour, ShortText nextName) {
        return new SpawnTable(nextColour, nextName, spawnAssetId, tiers);
    }

    public SpawnTable withSpawnAssetId(int next) {
        return new SpawnTable(colour, name, next, tiers);
    }

    public SpawnTable withTiers(List<Tier> next) {
        return new SpawnTable(colour, name, spawnAssetId, next);
    }
}
