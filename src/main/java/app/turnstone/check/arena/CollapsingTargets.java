package app.turnstone.check.arena;

import app.turnstone.arena.Arena;
import app.turnstone.arena.ArenaRules;
import app.turnstone.arena.Circle;
import app.turnstone.arena.StartCircle;
import app.turnstone.base.Words;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.config.Difficulty;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Circles so near the border that it can cut a target to nothing. Official maps have them. */
public final class CollapsingTargets extends ArenaRule {
    public CollapsingTargets() {
        super(RuleId.ARENA_COLLAPSE, "Circles that can collapse at the border");
    }

    @Override
    void check(Subject subject, Arena arena, Difficulty difficulty, List<Problem> found) {
        ArenaRules rules = arena.rules();
        int half = rules.size().playableHalf();
        ToDoubleFunction<Circle> room = circle -> half - (1 - rules.factor()) * circle.radius();
        List<StartCircle> starts = arena.circles().stream()
                .filter(start -> {
                    double out = Math.max(
                            Math.abs(start.circle().x()),
                            Math.abs(start.circle().z()));
                    return out <= half && out >= room.applyAsDouble(start.circle());
                })
                .toList();
        if (rules.compactor() && rules.staged() && rules.factor() > 0 && !starts.isEmpty()) {
            found.add(notice(
                            fileOf(starts.get(0)),
                            "The first target can fall beyond the border for circle "
                                    + Words.some(
                                            starts.stream()
                                                    .map(StartCircle::index)
                                                    .toList(),
                                            8),
                            "In such a round the circle closes to nothing in one sweep")
                    .at(new Place.Placed(starts.stream()
                            .flatMap(start -> start.thing().stream())
                            .toList()))
                    .offer("Move them inwards", pullIn(starts, circle -> room.applyAsDouble(circle) - 1)));
        }
    }
}
