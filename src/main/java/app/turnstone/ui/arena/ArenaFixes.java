package app.turnstone.ui.arena;

import app.turnstone.base.Words;
import app.turnstone.check.rule.Problem;
import app.turnstone.ui.controls.FindingList;
import app.turnstone.ui.problems.ProblemWatch;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Notices;
import java.util.List;
import javafx.scene.Node;

/** The fixes that Problems has for an arena, under the verdict. */
final class ArenaFixes {
    private final FindingList list = new FindingList("arena-fixes");

    ArenaFixes(ProblemWatch problems, MapEdits edits, Notices notices) {
        Runnable show = () -> {
            List<Problem> fixable = problems.report().get().problems().stream()
                    .filter(problem -> problem.id().key().startsWith("arena.")
                            && !problem.fixes().isEmpty())
                    .toList();
            list.show(
                    Words.count(fixable.size(), "problem") + " with a fix",
                    true,
                    fixable,
                    problem -> new FindingList.Finding(
                            problem.message(),
                            problem.fixes().stream()
                                    .map(fix -> new FindingList.Fix(
                                            fix.label(),
                                            () -> notices.attempt(() -> edits.edit(fix.label(), fix.edit()))))
                                    .toList()));
        };
        problems.report().addListener((property, before, after) -> show.run());
        show.run();
    }

    Node node() {
        return list.node();
    }
}
