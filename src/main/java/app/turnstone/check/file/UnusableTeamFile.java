package app.turnstone.check.file;

import app.turnstone.arena.LimitKey;
import app.turnstone.arena.Limits;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.config.Spelling;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.TeamFile;
import app.turnstone.level.value.LevelType;
import java.util.List;

/** A team's file, or a limit in it, that cannot be used. An arena cannot be signed off by limits that are unknown. */
public final class UnusableTeamFile extends Rule {
    public UnusableTeamFile() {
        super(RuleId.TEAM_UNUSABLE, "A team's file that cannot be used", LevelFile.Kind.CARRIED, LevelFile.Kind.INFO);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Level level = subject.level();
        Limits limits = Limits.of(level);
        limits.faults()
                .forEach(fault -> found.add(problem(
                                level.info().type() == LevelType.ARENA ? Severity.ERROR : Severity.WARNING,
                                TeamFile.file(level),
                                fault,
                                "The game does not read this file. Until it is corrected, what the team shares there does not count")
                        .about(fault)));
        limits.unknown()
                .forEach(name -> found.add(warning(
                                TeamFile.file(level),
                                "There is no limit " + name
                                        + Spelling.hint(Spelling.nearest(
                                                name,
                                                LimitKey.ALL.stream()
                                                        .map(LimitKey::name)
                                                        .toList())),
                                "It is kept, but nothing is judged by it")
                        .about(name)));
    }
}
