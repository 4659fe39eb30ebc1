package app.turnstone.check.file;

import app.turnstone.base.Words;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.LevelFile;
import java.util.List;
import java.util.Set;

/** Git has stopped in a merge, and the folder holds only one side of the files that it could not merge. */
public final class UnfinishedMerge extends Rule {
    public UnfinishedMerge() {
        super(RuleId.GIT_UNMERGED, "A Git merge is unfinished", LevelFile.Kind.CARRIED);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Set<String> unmerged = subject.provenance().unmerged();
        if (!unmerged.isEmpty()) {
            found.add(
                    error(
                            LevelFile.of(unmerged.iterator().next()),
                            "Git could not merge " + Words.some(unmerged, 3),
                            "The map lacks the other side's work there until it is reconciled and saved. Use Tools > Team > Reconcile a Git merge, or \"turnstone reconcile MAP\""));
        }
    }
}
