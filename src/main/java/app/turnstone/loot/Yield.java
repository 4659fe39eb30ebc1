package app.turnstone.loot;

import app.turnstone.assets.Asset;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.value.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What one table, or one kind of placed thing, contributes to a source.
 *
 * @param spots where it is rolled; none for what is handed to players
 * @param rolls how often it is rolled on average, over all its spots
 */
public record Yield(Source source, String name, Roll roll, List<Spot> spots, double rolls) {
    public record Spot(Vec3 at, double rolls) {}

    /** One of the level's own tables. */
    public record LevelTable(SpawnKind kind, int index) {}

    /**
     * One roll.
     *
     * @param odds the mean number of each thing that it gives
     * @param asset the spawn table asset that is rolled, if one is
     * @param table the level's table that is rolled, or that names that asset
     */
    public record Roll(Map<Spawnable, Double> odds, Optional<Asset> asset, Optional<LevelTable> table) {
        static Roll plain(Map<Spawnable, Double> odds) {
            return new Roll(odds, Optional.empty(), Optional.empty());
        }

        /** The chance that it gives anything, with rounding errors taken off. */
        public double anything() {
            double sum = odds.values().stream().mapToDouble(Double::doubleValue).sum();
            return sum > 1 - 1e-6 ? 1 : sum;
        }
    }

    static Yield at(Source source, String name, Roll roll, List<Spot> spots) {
        return new Yield(
                source,
                name,
                roll,
                List.copyOf(spots),
                spots.stream().mapToDouble(Spot::rolls).sum());
    }

    /** The same spots, where each of this one's rolls leads to so many rolls of something else. */
    Yield leadingTo(Source next, String nextName, Roll nextRoll, double times) {
        return at(
                next,
                nextName,
                nextRoll,
                spots.stream()
                        .map(spot -> new Spot(spot.at, spot.rolls * times))
                        .toList());
    }

    public double expected(Spawnable thing) {
        return rolls * roll.odds.getOrDefault(thing, 0.0);
    }
}
