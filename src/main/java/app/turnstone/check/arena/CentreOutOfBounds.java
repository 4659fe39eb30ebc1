package app.turnstone.check.arena;

import app.turnstone.arena.Arena;
import app.turnstone.arena.RoundBreak;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.config.Difficulty;
import java.util.List;

/** A starting circle centred beyond the border. */
public final class CentreOutOfBounds extends ArenaRule {
    public CentreOutOfBounds() {
        super(RuleId.ARENA_CENTRE_OUT_OF_BOUNDS, "Circles centred beyond the border");
    }

    @Override
    void check(Subject subject, Arena arena, Difficulty difficulty, List<Problem> found) {
        int half = arena.rules().size().playableHalf();
        breaks(subject, arena, RoundBreak.Cause.CENTRE_OUT_OF_BOUNDS)
                .flatMap(fault -> fault.circle().stream())
                .forEach(start -> found.add(error(
                                fileOf(start),
                                "Circle " + start.index() + " is centred beyond the border, which is " + half
                                        + " m from the middle",
                                "A target out there has a negative radius, so the circle closes to nothing in one sweep")
                        .about(start.index())
                        .at(placeOf(start))
                        .offer("Move it inside the border", pullIn(List.of(start), circle -> half - circle.radius()))));
    }
}
