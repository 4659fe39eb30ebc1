package app.turnstone.check.site;

import app.turnstone.check.rule.RuleId;

/** Trees that grow through a building's roof. */
public final class TreesIndoors extends MisplacementRule {
    public TreesIndoors(SiteSurvey survey) {
        super(
                RuleId.TREE_IN_BUILDING,
                "Trees inside buildings",
                survey,
                Misplacement.Kind.INDOORS,
                "inside a building",
                "They grow through its floor and its roof");
    }
}
