package app.turnstone.check.file;

import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A rule that judges each file alone, and looks again only at those that changed. */
abstract class PerFile<V> extends Rule {
    private final Map<LevelFile<?>, V> suspects = new HashMap<>();
    private Level seen = Level.EMPTY;

    PerFile(RuleId id, String title) {
        super(id, title, EVERY_FILE);
    }

    /** Empty for a file that is fine. It may be slow, and must depend on nothing but the part. */
    abstract Optional<V> inspect(Part<?> part);

    abstract void describe(Level level, LevelFile<?> file, V finding, List<Problem> found);

    @Override
    public final void check(Subject subject, List<Problem> found) {
        Level level = subject.level();
        for (LevelFile<?> file : level.changedSince(seen)) {
            suspects.compute(file, (same, old) -> inspect(level.part(file)).orElse(null));
        }
        seen = level;
        suspects.forEach((file, finding) -> describe(level, file, finding, found));
    }
}
