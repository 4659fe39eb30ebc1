package app.turnstone.check.spawn;

import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.spawn.SpawnTable;
import java.util.function.UnaryOperator;

/** Tier chances that do not add up to 1. */
public final class UnevenChances extends TableRule {
    public UnevenChances() {
        super(RuleId.SPAWN_CHANCES, "Chances that do not sum to 1");
    }

    @Override
    boolean isWrong(SpawnTable table) {
        return !table.tiers().isEmpty()
                && !(Math.abs(table.tiers().stream()
                                        .mapToDouble(SpawnTable.Tier::chance)
                                        .sum()
                                - 1)
                        < 0.01);
    }

    @Override
    SpawnTable corrected(SpawnTable table) {
        return normalised(table);
    }

    @Override
    Problem describe(LevelFile<?> file, String tables, UnaryOperator<Level> fix) {
        return warning(
                        file,
                        "The tiers' chances do not sum to 1 in the " + tables,
                        "The game does not scale them: what is over comes off the likeliest tier, and what is short is spread evenly")
                .cure("Scale them to 1", fix);
    }
}
