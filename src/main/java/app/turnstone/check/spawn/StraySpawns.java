package app.turnstone.check.spawn;

import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.PlayArea;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.ThingId;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Points out of bounds. An arena's lobby often is, on purpose. */
public final class StraySpawns extends PointRule {
    private static final int MANY = 20;

    public StraySpawns() {
        super(
                RuleId.SPAWN_OUT_OF_BOUNDS,
                "Spawn points out of bounds",
                "out of bounds",
                "The game spawns there all the same, beyond the border or inside a clip volume that blocks players");
    }

    @Override
    boolean isWrong(SpawnSurroundings around, SpawnPoint point, boolean arenaPlayer) {
        return !arenaPlayer && around.isOutOfBounds(point.position());
    }

    @Override
    Severity ofPlayers(boolean all) {
        return all ? Severity.ERROR : Severity.WARNING;
    }

    /** Where most of a map lies beyond its walls, it is the size that is wrong, and no point should go. */
    @Override
    Problem withFixes(Problem problem, List<ThingId> ids, Level now) {
        List<Vec3> all = Stream.of(SpawnKind.values())
                .flatMap(kind -> kind.points(now).stream())
                .map(SpawnPoint::position)
                .toList();
        ToDoubleFunction<LevelSize> inside = size -> all.stream()
                        .filter(at -> Math.max(Math.abs(at.x()), Math.abs(at.z())) <= size.playableHalf())
                        .count()
                / (double) all.size();
        Optional<LevelSize> fitting = !PlayArea.of(now).legacyWalls()
                        || now.hasLegacyGround()
                        || all.size() < MANY
                        || inside.applyAsDouble(now.info().size()) > 0.7
                ? Optional.empty()
                : Stream.of(LevelSize.values())
                        .filter(size -> inside.applyAsDouble(size) > 0.95)
                        .findFirst();
        return fitting.map(size -> problem.offer(
                        "Set the size to " + size.label(),
                        level -> level.update(LevelFile.INFO, info -> info.withSize(size))))
                .orElseGet(() -> super.withFixes(problem, ids, now));
    }
}
