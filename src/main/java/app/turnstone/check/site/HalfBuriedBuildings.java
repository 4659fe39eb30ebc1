package app.turnstone.check.site;

import app.turnstone.check.rule.RuleId;
import java.util.Optional;

/** Buildings with the ground over every door. */
public final class HalfBuriedBuildings extends MisplacementRule {
    public HalfBuriedBuildings(SiteSurvey survey) {
        super(
                RuleId.BUILDING_HALF_BURIED,
                "Buildings that are half buried",
                survey,
                Misplacement.Kind.HALF_BURIED,
                "half buried",
                "The ground shuts their doors and fills their rooms");
    }

    @Override
    Optional<String> move() {
        return Optional.of("Lift them onto the ground");
    }
}
