package app.turnstone.check.spawn;

import app.turnstone.base.Words;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.spawn.SpawnTable;
import app.turnstone.level.spawn.Spawns;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;

/** A rule for the tiers of item, vehicle and animal tables. A table that draws from a spawn asset ignores its tiers, and passes. */
abstract class TableRule extends Rule {
    TableRule(RuleId id, String title) {
        super(id, title, LevelFile.Kind.ITEM_TABLES, LevelFile.Kind.VEHICLES, LevelFile.Kind.ANIMALS);
    }

    abstract boolean isWrong(SpawnTable table);

    abstract SpawnTable corrected(SpawnTable table);

    /** {@code fix} corrects all of them. */
    abstract Problem describe(LevelFile<?> file, String tables, UnaryOperator<Level> fix);

    @Override
    public final void check(Subject subject, List<Problem> found) {
        Predicate<SpawnTable> wrong = table -> table.spawnAssetId() == 0 && isWrong(table);
        for (SpawnKind kind : List.of(SpawnKind.ITEM, SpawnKind.VEHICLE, SpawnKind.ANIMAL)) {
            LevelFile<Spawns> file = kind.tablesFile().orElseThrow();
            List<String> names = subject.level().get(file).tables().stream()
                    .filter(wrong)
                    .map(table -> "\"" + table.name() + "\"")
                    .toList();
            if (!names.isEmpty()) {
                found.add(describe(
                                file,
                                kind.label().toLowerCase(Locale.ROOT)
                                        + (names.size() == 1 ? " table " : " tables ")
                                        + Words.some(names, 4),
                                level -> level.update(
                                        file,
                                        spawns -> spawns.withTables(spawns.tables().stream()
                                                .map(table -> wrong.test(table) ? corrected(table) : table)
                                                .toList())))
                        .at(new Place.SpawnTables(kind)));
            }
        }
    }

    static SpawnTable normalised(SpawnTable table) {
        ToDoubleFunction<SpawnTable.Tier> chance =
                tier -> Float.isFinite(tier.chance()) ? Math.max(0, tier.chance()) : 0;
        double sum = table.tiers().stream().mapToDouble(chance).sum();
        return table.withTiers(table.tiers().stream()
                .map(tier -> tier.withChance((float)
                        (sum > 0
                                ? chance.applyAsDouble(tier) / sum
                                : 1.0 / table.tiers().size())))
                .toList());
    }
}
