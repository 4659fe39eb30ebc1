package app.turnstone.check.config;

import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.config.Loadout;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.loot.LoadoutFit;
import java.util.List;
import java.util.function.UnaryOperator;

/** A loadout that hands out more than a player can carry at that point of its list. */
public final class OverfullLoadout extends Rule {
    /** Items for each player. Less is bad luck with a large item. */
    private static final double NOTICEABLE = 0.5;

    public OverfullLoadout() {
        super(RuleId.CONFIG_OVERFULL_LOADOUT, "Loadouts that do not fit", LevelFile.Kind.CONFIG);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        for (String field : List.of(Loadout.ARENA, Loadout.SPAWN)) {
            LoadoutFit fit = LoadoutFit.of(subject.level(), subject.catalogue(), field);
            if (fit.total() >= NOTICEABLE && !subject.links().lacksMod()) {
                UnaryOperator<Level> reorder = configure(config -> config.withLoadouts(
                        field, LoadoutFit.clothesFirst(config.values().loadouts(field), subject.catalogue())));
                boolean helps = LoadoutFit.of(reorder.apply(subject.level()), subject.catalogue(), field)
                                .total()
                        < fit.total() - NOTICEABLE;
                Problem problem = warning(
                                LevelFile.CONFIG,
                                field + ": " + fit.describe(),
                                "Entries are handed out in order, into the hands' 15 cells and whatever clothes came before")
                        .about(field)
                        .at(new Place.Setting(field));
                found.add(helps ? problem.offer("List the clothes first", reorder) : problem);
            }
        }
    }
}
