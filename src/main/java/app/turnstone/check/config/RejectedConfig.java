package app.turnstone.check.config;

import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.config.ConfigDocument;
import app.turnstone.config.Rejection;
import app.turnstone.edit.settings.ConfigEdits;
import app.turnstone.level.Damage;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.LevelType;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** One mistake costs every setting. */
public final class RejectedConfig extends Rule {
    public RejectedConfig() {
        super(RuleId.CONFIG_REJECTED, "Config.json is rejected", LevelFile.Kind.CONFIG, LevelFile.Kind.INFO);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        ConfigDocument document = subject.level().get(LevelFile.CONFIG);
        Damage damage = subject.level().part(LevelFile.CONFIG).damage();
        Rejection why = document.rejection().orElse(null);
        if (why == null && damage != null) {
            found.add(warning(
                    LevelFile.CONFIG,
                    "Config.json cannot be read: " + damage.cause(),
                    "What the game makes of it is unknown"));
        } else if (why != null) {
            String arena = why.byGame() && subject.level().info().type() == LevelType.ARENA
                    ? " Loadouts and overrides vanish, and the compactor is on."
                    : "";
            Problem problem = problem(
                            why.byGame() ? Severity.ERROR : Severity.WARNING,
                            LevelFile.CONFIG,
                            StringUtils.capitalize(why.describe()),
                            why.consequence() + arena)
                    .at(new Place.Line(why.line(), why.column()));
            found.add(document.repaired()
                    .map(fixed -> problem.cure("Repair the text", level -> ConfigEdits.replace(level, fixed)))
                    .orElse(problem));
        }
    }
}
