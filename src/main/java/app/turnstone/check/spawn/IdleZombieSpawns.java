package app.turnstone.check.spawn;

import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.value.Rows;
import app.turnstone.level.world.NavBounds;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import java.util.List;

/** Zombie points outside every navigation area. */
public final class IdleZombieSpawns extends Rule {
    public IdleZombieSpawns() {
        super(
                RuleId.SPAWN_OUTSIDE_NAVIGATION,
                "Zombie spawns outside navigation",
                LevelFile.Kind.ZOMBIE_POINTS,
                LevelFile.Kind.NAV_BOUNDS);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        List<NavBounds.Area> areas = subject.level().get(LevelFile.NAV_BOUNDS).areas();
        Rows<SpawnPoint> points = SpawnKind.ZOMBIE.points(subject.level());
        List<ThingId> ids = points.ids()
                .filter(id -> areas.stream()
                        .noneMatch(area -> area.bakes(points.get(id).position())))
                .mapToObj(id -> new ThingId(ThingKind.ZOMBIE_SPAWN, id))
                .toList();
        if (!ids.isEmpty() && subject.canRead(LevelFile.NAV_BOUNDS)) {
            found.add(warning(
                            LevelFile.ZOMBIE_POINTS,
                            are(ids.size(), "zombie spawn") + " outside every navigation area",
                            "The game ignores those points: no zombie appears there")
                    .at(new Place.Placed(ids))
                    .offerRemoval("Remove them"));
        }
    }
}
