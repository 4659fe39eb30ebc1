package app.turnstone.check.arena;

import app.turnstone.arena.Arena;
import app.turnstone.arena.Circle;
import app.turnstone.arena.RoundBreak;
import app.turnstone.arena.StartCircle;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.check.spawn.SpawnSurroundings;
import app.turnstone.config.Difficulty;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** A starting circle with fewer arena spawns than players, or with none. */
public final class TooFewSeats extends ArenaRule {
    public TooFewSeats() {
        super(RuleId.ARENA_TOO_FEW_SPAWNS, "Circles that cannot seat the players");
    }

    @Override
    void check(Subject subject, Arena arena, Difficulty difficulty, List<Problem> found) {
        breaks(subject, arena, RoundBreak.Cause.NO_ELIGIBLE_SPAWN, RoundBreak.Cause.TOO_FEW_SPAWNS)
                .forEach(fault -> {
                    StartCircle start = fault.circle().orElseThrow();
                    found.add(error(
                                    LevelFile.PLAYERS,
                                    StringUtils.substringBefore(fault.message(), ". "),
                                    StringUtils.substringAfter(fault.message(), ". "))
                            .about(start.index())
                            .at(placeOf(start))
                            .offer(
                                    "Add arena spawns on dry ground",
                                    level -> seat(level, start.circle(), subject.players())));
                });
    }

    private static Level seat(Level level, Circle circle, int players) {
        int missing = players
                - players(level, point -> point.alternate() && circle.admitsSpawn(point.position()))
                        .size();
        double reach = Math.min(
                0.95 * Math.min(circle.radius(), Math.abs(circle.radius() - 32)),
                level.info().size().side());
        return missing <= 0
                ? level
                : new SpawnSurroundings(level).withPlayers(circle.x(), circle.z(), reach, missing, true);
    }
}
