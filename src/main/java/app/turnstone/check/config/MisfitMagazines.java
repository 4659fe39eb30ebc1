package app.turnstone.check.config;

import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.config.Loadout;
import app.turnstone.level.LevelFile;
import app.turnstone.loot.Guns;
import java.util.List;

/** A loadout that hands out magazines and guns which do not go together. */
public final class MisfitMagazines extends Rule {
    public MisfitMagazines() {
        super(RuleId.CONFIG_MISFIT_MAGAZINE, "Magazines that do not fit the loadout's gun", LevelFile.Kind.CONFIG);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        for (String field : List.of(Loadout.ARENA, Loadout.SPAWN)) {
            Guns.misfits(subject.level(), subject.catalogue(), field)
                    .forEach(misfit -> found.add(warning(
                                    LevelFile.CONFIG,
                                    field + ": " + misfit,
                                    "Players cannot reload from what they were handed, since the two share no caliber")
                            .about(field + " " + misfit)
                            .at(new Place.Setting(field))));
        }
    }
}
