package app.turnstone.check.config;

import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.config.ConfigDocument;
import app.turnstone.config.GameplayKey;
import app.turnstone.config.Remark;
import app.turnstone.level.LevelFile;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A misspelt or unknown key. Keys that the game has merely retired are too common to mention. */
public final class IgnoredKey extends Rule {
    private static final String EFFECT = "The game skips it without a word";

    public IgnoredKey() {
        super(RuleId.CONFIG_IGNORED_KEY, "Keys that the game skips", LevelFile.Kind.CONFIG);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        ConfigDocument document = subject.level().get(LevelFile.CONFIG);
        Set<String> said = new HashSet<>();
        for (Remark remark : document.remarks()) {
            String key = remark.key();
            if (remark.kind() == Remark.Kind.UNKNOWN_PART) {
                found.add(warning(LevelFile.CONFIG, remark.message(), EFFECT)
                        .about(remark.message())
                        .at(new Place.Setting(key)));
            } else if (remark.isIgnoredKey() && remark.kind() != Remark.Kind.RETIRED && said.add(remark.message())) {
                boolean meant =
                        remark.suggestion().isPresent() || GameplayKey.find(key).isPresent() || key.indexOf(0) >= 0;
                Problem problem = problem(
                                meant ? Severity.WARNING : Severity.NOTICE, LevelFile.CONFIG, remark.message(), EFFECT)
                        .about(key);
                found.add(remark.suggestion()
                        .filter(right -> !document.has(right))
                        .map(right ->
                                problem.cure("Rename it to " + right, configure(config -> config.rename(key, right))))
                        .orElse(problem)
                        .offer("Remove the key", configure(config -> config.unset(key))));
            }
        }
    }
}
