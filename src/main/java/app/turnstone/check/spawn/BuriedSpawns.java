package app.turnstone.check.spawn;

import app.turnstone.assets.Catalogue;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.level.Level;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.things.ThingId;
import app.turnstone.things.Things;
import java.util.List;

/** Points under the terrain. */
public final class BuriedSpawns extends PointRule {
    public BuriedSpawns() {
        super(
                RuleId.SPAWN_UNDER_GROUND,
                "Spawn points under the ground",
                "under the terrain",
                "The game spawns there all the same: out of reach, unless a cellar or cave was built around it");
    }

    @Override
    boolean isWrong(Surroundings around, SpawnPoint point, boolean arenaPlayer) {
        return !point.alternate() && around.isBuried(point.position());
    }

    @Override
    Problem withFixes(Problem problem, List<ThingId> ids, Level now) {
        return super.withFixes(
                problem.offer("Lift them onto the ground", level -> {
                    Surroundings around = new Surroundings(level);
                    return new Things(level, Catalogue.EMPTY)
                            .change(ids, thing -> thing.movedTo(around.onGround(thing.position())));
                }),
                ids,
                now);
    }
}
