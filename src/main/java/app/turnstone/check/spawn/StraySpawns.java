package app.turnstone.check.spawn;

import app.turnstone.check.rule.RuleId;
import app.turnstone.level.spawn.SpawnPoint;

/** Points out of bounds. An arena's lobby often is, on purpose. */
public final class StraySpawns extends PointRule {
    public StraySpawns() {
        super(
                RuleId.SPAWN_OUT_OF_BOUNDS,
                "Spawn points out of bounds",
                "out of bounds",
                "The game spawns there all the same, beyond the border or inside a clip volume that blocks players");
    }

    @Override
    boolean isWrong(Surroundings around, SpawnPoint point, boolean arenaPlayer) {
        return !arenaPlayer && around.isOutOfBounds(point.position());
    }
}
