package app.turnstone.check.config;

import app.turnstone.check.rule.Fix;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.config.Gameplay;
import app.turnstone.config.LevelConfig;
import app.turnstone.config.OverrideFlag;
import app.turnstone.config.json.Json;
import app.turnstone.level.LevelFile;
import java.util.List;

/** A gameplay override that does not apply as written. */
public final class SkippedOverride extends Rule {
    public SkippedOverride() {
        super(RuleId.CONFIG_SKIPPED_OVERRIDE, "Overrides that the game skips", LevelFile.Kind.CONFIG);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        LevelConfig values = subject.level().config();
        for (OverrideFlag flag : Gameplay.flags(values)) {
            // Those are the doing of the entry before them, which is reported.
            if (flag.kind() == OverrideFlag.Kind.DROPPED) {
                continue;
            }
            Problem problem = warning(
                            LevelFile.CONFIG,
                            Json.of(flag.key()) + " in " + flag.scope().field() + ": " + flag.reason(),
                            flag.kind() == OverrideFlag.Kind.DOUBTFUL
                                    ? "The game applies it, but perhaps not as meant"
                                    : "The game logs a line, and the setting keeps the value that it had")
                    .about(flag.scope() + " " + flag.key())
                    .at(new Place.Setting(flag.suggestion().orElse(flag.key())));
            found.add(flag.suggestion()
                    .filter(right -> !values.overrides(flag.scope()).containsKey(right))
                    .map(right -> problem.cure(
                            "Rename it to " + right,
                            configure(config -> config.renameOverride(flag.scope(), flag.key(), right))))
                    .orElse(problem)
                    .with(new Fix(
                            "Remove the entry",
                            flag.kind() == OverrideFlag.Kind.DROPS_REST,
                            "",
                            configure(config -> config.unsetOverride(flag.scope(), flag.key())))));
        }
    }
}
