package app.turnstone.check.site;

import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.things.ThingKind;
import java.util.Optional;

/** Spawn points within a wall, a rock or a piece of furniture. */
public final class EmbeddedSpawns extends MisplacementRule {
    public EmbeddedSpawns(SiteSurvey survey) {
        super(
                RuleId.SPAWN_IN_SOLID,
                "Spawn points inside solid objects",
                survey,
                Misplacement.Kind.IN_SOLID,
                "inside a solid object",
                "What spawns there is stuck or out of sight");
    }

    @Override
    Optional<String> move() {
        return Optional.of("Lift them onto the object");
    }

    @Override
    Severity severity(ThingKind things) {
        return things == ThingKind.PLAYER_SPAWN ? Severity.WARNING : Severity.NOTICE;
    }
}
