package app.turnstone.check.spawn;

import app.turnstone.check.rule.RuleId;
import app.turnstone.level.spawn.SpawnPoint;

/** Points under water. */
public final class SunkenSpawns extends PointRule {
    public SunkenSpawns() {
        super(
                RuleId.SPAWN_UNDER_WATER,
                "Spawn points under water",
                "under water",
                "The game spawns there all the same, which is fine only for a wreck or a dive");
    }

    @Override
    boolean isWrong(SpawnSurroundings around, SpawnPoint point, boolean arenaPlayer) {
        return around.isSunken(point.position());
    }
}
