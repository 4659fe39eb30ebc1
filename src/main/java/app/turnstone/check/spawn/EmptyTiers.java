package app.turnstone.check.spawn;

import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.spawn.SpawnTable;
import java.util.function.UnaryOperator;

/** A tier with nothing in it. */
public final class EmptyTiers extends TableRule {
    public EmptyTiers() {
        super(RuleId.SPAWN_EMPTY_TIER, "Empty tiers");
    }

    @Override
    boolean isWrong(SpawnTable table) {
        return table.tiers().stream().anyMatch(tier -> tier.ids().isEmpty());
    }

    @Override
    SpawnTable corrected(SpawnTable table) {
        return normalised(table.withTiers(
                table.tiers().stream().filter(tier -> !tier.ids().isEmpty()).toList()));
    }

    @Override
    Problem describe(LevelFile<?> file, String tables, UnaryOperator<Level> fix) {
        return warning(
                        file,
                        "There is an empty tier in the " + tables,
                        file.equals(LevelFile.ITEM_TABLES)
                                ? "The game drops the tier as it loads, and spreads its chance evenly over the others"
                                : "Whenever that tier is drawn, nothing spawns")
                .offer("Remove the empty tiers", fix);
    }
}
