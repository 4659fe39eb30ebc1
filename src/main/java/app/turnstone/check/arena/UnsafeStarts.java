package app.turnstone.check.arena;

import app.turnstone.arena.Arena;
import app.turnstone.arena.Circle;
import app.turnstone.arena.StartCircle;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.check.spawn.SpawnSurroundings;
import app.turnstone.config.Difficulty;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Site;
import app.turnstone.things.ThingId;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Function;

/** Arena spawns that a round can use, and that doom whoever gets them. */
public final class UnsafeStarts extends ArenaRule {
    private final Function<Subject, Site> sites;

    public UnsafeStarts(Function<Subject, Site> sites) {
        super(RuleId.ARENA_UNSAFE_SPAWN, "Arena spawns in harm's way", WITH_OBJECTS);
        this.sites = sites;
    }

    @Override
    void check(Subject subject, Arena arena, Difficulty difficulty, List<Problem> found) {
        SpawnSurroundings around = new SpawnSurroundings(subject.level());
        Map<String, BiPredicate<Circle, Vec3>> dangers = Map.of(
                "out of bounds", (circle, at) -> around.isOutOfBounds(at),
                "under the terrain", (circle, at) -> around.isBuried(at, () -> sites.apply(subject)),
                "in a kill volume", (circle, at) -> around.isLethal(at),
                "outside a circle that is so small that it uses them all the same",
                        (circle, at) -> circle.excludes(at.x(), at.z()));
        dangers.forEach((where, danger) -> {
            List<ThingId> ids = players(
                    subject.level(),
                    point -> point.alternate()
                            && arena.circles().stream()
                                    .map(StartCircle::circle)
                                    .anyMatch(circle -> circle.admitsSpawn(point.position())
                                            && danger.test(circle, point.position())));
            if (!ids.isEmpty()) {
                found.add(warning(
                                LevelFile.PLAYERS,
                                are(ids.size(), "arena spawn") + " " + where,
                                "The game starts players there all the same")
                        .about(where)
                        .at(new Place.Placed(ids))
                        .offerRemoval("Remove them"));
            }
        });
    }
}
