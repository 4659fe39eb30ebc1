package app.turnstone.check.site;

import app.turnstone.base.Words;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.LevelFile;
import app.turnstone.reach.PlayFault;
import app.turnstone.reach.ReachSummary;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** What the last analysis of reach found, while it is current. It runs none itself. */
public final class ReachFindings extends Rule {
    public ReachFindings() {
        super(RuleId.REACH_FINDING, "Where players can get to", EVERY_FILE);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        for (ReachSummary.Entry entry :
                subject.reach().map(ReachSummary::entries).orElse(List.of())) {
            boolean trapped = entry.kind().equals(PlayFault.Kind.TRAPPED_SPAWN.key());
            boolean serious = trapped || entry.kind().equals(PlayFault.Kind.ESCAPE.key());
            found.add(problem(
                            serious ? Severity.WARNING : Severity.NOTICE,
                            trapped ? LevelFile.PLAYERS : LevelFile.OBJECTS,
                            entry.message()
                                    + Words.format(
                                            " (x %.0f, z %.0f)",
                                            entry.position().x(),
                                            entry.position().z())
                                    + (entry.count() > 1 ? ", and " + (entry.count() - 1) + " more like it" : ""),
                            "Test > Reach, or \"turnstone reach\", lists them all")
                    .about(entry.kind() + " " + StringUtils.substringBefore(entry.message(), ","))
                    .at(new Place.Spot(entry.position(), 8)));
        }
    }
}
