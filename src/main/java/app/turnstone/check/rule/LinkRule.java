package app.turnstone.check.rule;

import app.turnstone.base.LastInputs;
import app.turnstone.links.LinkIndex;
import java.util.ArrayList;
import java.util.List;

/** A rule about what assets and the level name. It does not look again when objects or trees have only moved or multiplied. */
public abstract class LinkRule extends Rule {
    private final LastInputs inputs = new LastInputs();
    private List<Problem> known = List.of();

    protected LinkRule(RuleId id, String title) {
        super(id, title, EVERY_FILE);
    }

    protected abstract void checkLinks(Subject subject, List<Problem> found);

    @Override
    public final void check(Subject subject, List<Problem> found) {
        LinkIndex links = subject.links();
        if (inputs.changed(links.inUse(), links.names())) {
            // Should it fail, the next check tries again.
            inputs.forget();
            known = new ArrayList<>();
            checkLinks(subject, known);
            inputs.changed(links.inUse(), links.names());
        }
        found.addAll(known);
    }
}
