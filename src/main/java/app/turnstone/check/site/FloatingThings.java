package app.turnstone.check.site;

import app.turnstone.check.rule.RuleId;
import java.util.Optional;

/** Things that touch neither the ground, nor water, nor anything else. */
public final class FloatingThings extends MisplacementRule {
    public FloatingThings(SiteSurvey survey) {
        super(
                RuleId.THING_FLOATING,
                "Things that float",
                survey,
                Misplacement.Kind.FLOATING,
                "floating, with nothing to rest on",
                "Players see them hang in the air");
    }

    @Override
    Optional<String> move() {
        return Optional.of("Drop them onto what is beneath");
    }
}
