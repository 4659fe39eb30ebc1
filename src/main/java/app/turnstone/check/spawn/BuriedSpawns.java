package app.turnstone.check.spawn;

import app.turnstone.assets.Catalogue;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.Level;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.model.site.Site;
import app.turnstone.things.ThingId;
import app.turnstone.things.Things;
import java.util.List;
import java.util.function.Function;

/** Points under the terrain that are in no cellar. */
public final class BuriedSpawns extends PointRule {
    private final Function<Subject, Site> sites;

    public BuriedSpawns(Function<Subject, Site> sites) {
        super(
                RuleId.SPAWN_UNDER_GROUND,
                "Spawn points under the ground",
                "under the terrain",
                "The game spawns there all the same: out of reach, unless they are in a cellar or cave that has no model here",
                WITH_OBJECTS);
        this.sites = sites;
    }

    @Override
    boolean isWrong(SpawnSurroundings around, SpawnPoint point, boolean arenaPlayer) {
        return !point.alternate() && around.isBuried(point.position());
    }

    @Override
    boolean isExcused(Subject subject, SpawnSurroundings around, SpawnPoint point) {
        return !around.isBuried(point.position(), () -> sites.apply(subject));
    }

    @Override
    Problem withFixes(Problem problem, List<ThingId> ids, Level now) {
        return super.withFixes(
                problem.offerForEach("Lift them onto the ground", (level, chosen) -> {
                    SpawnSurroundings around = new SpawnSurroundings(level);
                    return new Things(level, Catalogue.EMPTY)
                            .change(chosen, thing -> thing.movedTo(around.onGround(thing.position())));
                }),
                ids,
                now);
    }
}
