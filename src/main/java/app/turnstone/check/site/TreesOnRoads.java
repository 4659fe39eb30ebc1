package app.turnstone.check.site;

import app.turnstone.check.rule.RuleId;

/** Trees, bushes and ore in the way of traffic. */
public final class TreesOnRoads extends MisplacementRule {
    public TreesOnRoads(SiteSurvey survey) {
        super(
                RuleId.TREE_ON_ROAD,
                "Trees on roads",
                survey,
                Misplacement.Kind.ON_ROAD,
                "on a road",
                "Vehicles run into them");
    }
}
