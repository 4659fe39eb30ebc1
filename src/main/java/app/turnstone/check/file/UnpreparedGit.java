package app.turnstone.check.file;

import app.turnstone.base.Words;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.LevelFile;
import app.turnstone.store.repo.GitRisks;
import java.util.List;

/** The map lies in a Git repository that would change its files, or leave some out. */
public final class UnpreparedGit extends Rule {
    public UnpreparedGit() {
        super(RuleId.GIT_UNPREPARED, "Git would damage the map", LevelFile.Kind.CARRIED);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        GitRisks risks = subject.provenance().git();
        // What was found is the state on disk, so a fix that is not saved yet has to be seen in the level.
        if (risks.equals(GitRisks.NONE) || risks.ended(subject.level()) == subject.level()) {
            return;
        }
        add(
                found,
                risks,
                risks.converted(),
                "line ends",
                "Git may convert the line ends of ",
                "That changes the level hash, so a server that has one person's copy kicks those who have another's");
        add(
                found,
                risks,
                risks.merged(),
                "markers",
                "Git may write conflict markers into ",
                "The game cannot read such a file");
        add(
                found,
                risks,
                risks.ignored(),
                "ignored",
                "Git ignores ",
                "Whoever clones the repository gets the map without them");
    }

    private void add(
            List<Problem> found, GitRisks risks, List<String> files, String subject, String start, String effect) {
        if (!files.isEmpty()) {
            found.add(warning(LevelFile.of(files.get(0)), start + Words.some(files, 3), effect)
                    .about(subject)
                    .offer("Prepare for Git", risks::ended));
        }
    }
}
