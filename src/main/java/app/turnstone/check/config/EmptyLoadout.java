package app.turnstone.check.config;

import app.turnstone.assets.Catalogue;
import app.turnstone.assets.LoadoutOdds;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.config.Loadout;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A loadout entry that gives nothing, always or through a fault. A chance of nothing that was put in on purpose is fine. */
public final class EmptyLoadout extends Rule {
    public EmptyLoadout() {
        super(RuleId.CONFIG_EMPTY_LOADOUT, "Loadouts that give nothing", EVERY_FILE);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        for (String field : List.of(Loadout.ARENA, Loadout.SPAWN)) {
            for (Loadout entry : new LinkedHashSet<>(subject.level().config().loadouts(field))) {
                List<String> faults = faults(entry, subject.catalogue());
                if (!faults.isEmpty()
                        && !(entry.tableId() != 0
                                && entry.amount() != 0
                                && subject.links().lacksMod())) {
                    Problem problem = warning(
                                    LevelFile.CONFIG,
                                    field + ", table " + entry.tableId() + ": "
                                            + String.join(" ", faults.subList(0, Math.min(3, faults.size()))),
                                    "Players get less than the list promises, and the game says nothing")
                            .about(field + " " + entry.tableId())
                            .at(new Place.Setting(field));
                    found.add((entry.amount() == 0 && entry.tableId() != 0
                                    ? problem.offer(
                                            "Roll it once",
                                            replace(field, entry, List.of(new Loadout(entry.tableId(), 1))))
                                    : problem)
                            .offer("Remove the entry", replace(field, entry, List.of())));
                }
            }
        }
    }

    private static List<String> faults(Loadout entry, Catalogue catalogue) {
        if (entry.tableId() == 0 || entry.amount() == 0) {
            return List.of((entry.tableId() == 0 ? "Table_ID" : "Amount") + " is 0 or left out, so it gives nothing.");
        }
        if (!catalogue.hasGame()) {
            return List.of();
        }
        LoadoutOdds odds = LoadoutOdds.of(List.of(new Loadout(entry.tableId(), 1)), catalogue.spawnTables());
        return odds.problems().isEmpty() && odds.items().isEmpty()
                ? List.of("All of its rolls give nothing.")
                : odds.problems();
    }

    private static UnaryOperator<Level> replace(String field, Loadout entry, List<Loadout> with) {
        return configure(config -> config.withLoadouts(
                field,
                config.values().loadouts(field).stream()
                        .flatMap(it -> it.equals(entry) ? with.stream() : Stream.of(it))
                        .toList()));
    }
}
