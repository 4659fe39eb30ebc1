package app.turnstone.check.assets;

import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.LevelFile;
import java.util.List;

/** Said once, in place of guessing at every asset. */
public final class UncheckedAssets extends Rule {
    public UncheckedAssets() {
        super(RuleId.ASSETS_UNCHECKED, "Assets were not checked");
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        if (!subject.catalogue().hasGame()) {
            found.add(
                    notice(
                            LevelFile.INFO,
                            "Assets were not checked, because no game install was found",
                            "Missing objects, trees, items and Workshop items go unnoticed until the game is located. Baking foliage and navigation needs the game too"));
        }
    }
}
