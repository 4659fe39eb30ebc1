package app.turnstone.check.spawn;

import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import java.util.List;

/** Nowhere for players to join. On an arena that is the lobby. */
public final class NoPlayerSpawn extends Rule {
    public NoPlayerSpawn() {
        super(RuleId.SPAWN_NO_PLAYER, "No player spawn", LevelFile.Kind.PLAYERS, LevelFile.Kind.INFO);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        boolean arena = subject.level().info().type() == LevelType.ARENA;
        if (subject.canRead(LevelFile.PLAYERS)
                && SpawnKind.PLAYER.points(subject.level()).stream().allMatch(SpawnPoint::alternate)) {
            found.add(problem(
                            arena ? Severity.ERROR : Severity.WARNING,
                            LevelFile.PLAYERS,
                            arena ? "There is no lobby spawn" : "There is no player spawn",
                            "Players appear in mid-air at (0, 256, 0), and fall")
                    .at(new Place.Spot(new Vec3(0, 256, 0), 300))
                    .offer(
                            "Add one on dry ground",
                            level -> new SpawnSurroundings(level)
                                    .withPlayers(0, 0, level.info().size().playableHalf(), 1, false)));
        }
    }
}
