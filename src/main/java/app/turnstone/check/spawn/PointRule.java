package app.turnstone.check.spawn;

import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A rule for where spawn points lie. A stray item is a notice; a stray player is a warning. */
abstract class PointRule extends Rule {
    private final String where;
    private final String effect;

    PointRule(RuleId id, String title, String where, String effect) {
        this(id, title, where, effect, GROUND);
    }

    PointRule(RuleId id, String title, String where, String effect, Set<LevelFile.Kind> reads) {
        super(
                id,
                title,
                reads,
                LevelFile.Kind.LIGHTING,
                LevelFile.Kind.ITEM_POINTS,
                LevelFile.Kind.ZOMBIE_POINTS,
                LevelFile.Kind.VEHICLES,
                LevelFile.Kind.ANIMALS,
                LevelFile.Kind.PLAYERS);
        this.where = where;
        this.effect = effect;
    }

    static String noun(SpawnKind kind) {
        return ThingKind.of(kind).label().toLowerCase(Locale.ROOT);
    }

    abstract boolean isWrong(SpawnSurroundings around, SpawnPoint point, boolean arenaPlayer);

    /** Whether something else in the map makes a wrong place right. */
    boolean isExcused(Subject subject, SpawnSurroundings around, SpawnPoint point) {
        return false;
    }

    /** {@code all} says that players have no other spawn. */
    Severity ofPlayers(boolean all) {
        return Severity.WARNING;
    }

    Problem withFixes(Problem problem, List<ThingId> ids, Level now) {
        return problem.offerRemoval("Remove them");
    }

    @Override
    public final void check(Subject subject, List<Problem> found) {
        Level level = subject.level();
        if (!subject.knowsGround()) {
            return;
        }
        SpawnSurroundings around = new SpawnSurroundings(level);
        for (SpawnKind kind : SpawnKind.values()) {
            boolean arena = kind == SpawnKind.PLAYER && level.info().type() == LevelType.ARENA;
            Rows<SpawnPoint> points = kind.points(level);
            List<ThingId> ids = points.ids()
                    .filter(id -> (arena || !points.get(id).alternate())
                            && isWrong(around, points.get(id), arena)
                            && !isExcused(subject, around, points.get(id)))
                    .mapToObj(id -> new ThingId(ThingKind.of(kind), id))
                    .toList();
            if (!ids.isEmpty()) {
                Vec3 first = points.get(ids.get(0).row()).position();
                found.add(withFixes(
                        problem(
                                        kind == SpawnKind.PLAYER && !arena
                                                ? ofPlayers(ids.size()
                                                        == points.stream()
                                                                .filter(point -> !point.alternate())
                                                                .count())
                                                : Severity.NOTICE,
                                        kind.pointsFile(),
                                        are(ids.size(), noun(kind)) + " " + where + ", " + where(ids.size(), first),
                                        effect)
                                .at(new Place.Placed(ids)),
                        ids,
                        level));
            }
        }
    }
}
