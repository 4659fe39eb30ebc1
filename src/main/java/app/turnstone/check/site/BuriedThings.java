package app.turnstone.check.site;

import app.turnstone.check.rule.RuleId;
import java.util.Optional;

/** Things of which nothing shows above the terrain, and that are in no cellar or cave. */
public final class BuriedThings extends MisplacementRule {
    public BuriedThings(SiteSurvey survey) {
        super(
                RuleId.THING_BURIED,
                "Things that are wholly buried",
                survey,
                Misplacement.Kind.BURIED,
                "wholly under the terrain",
                "Nobody sees them, and the game still loads and draws them");
    }

    @Override
    Optional<String> move() {
        return Optional.of("Lift them onto the ground");
    }
}
