package app.turnstone.check.config;

import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.config.Remark;
import app.turnstone.level.LevelFile;
import java.util.List;

/** A key that is given twice, or text in the wrong encoding. */
public final class DoubtfulValue extends Rule {
    public DoubtfulValue() {
        super(RuleId.CONFIG_DOUBTFUL_VALUE, "Settings that read differently than they look", LevelFile.Kind.CONFIG);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        for (Remark remark : subject.level().get(LevelFile.CONFIG).remarks()) {
            String key = remark.key();
            if (remark.kind() == Remark.Kind.REPEATED) {
                found.add(warning(LevelFile.CONFIG, remark.message(), "The game does not complain")
                        .about(key)
                        .at(new Place.Setting(key))
                        .offer(
                                "Keep only the value in force",
                                configure(config -> config.unset(key)
                                        .set(key, config.values().get(key)))));
            } else if (remark.kind() == Remark.Kind.ENCODING) {
                found.add(warning(LevelFile.CONFIG, remark.message(), "Players see the wrong letters")
                        .about(key + " encoding")
                        .at(new Place.Setting(key)));
            }
        }
    }
}
