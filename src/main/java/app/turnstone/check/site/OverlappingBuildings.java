package app.turnstone.check.site;

import app.turnstone.check.rule.RuleId;

/** Buildings that stand in others. */
public final class OverlappingBuildings extends MisplacementRule {
    public OverlappingBuildings(SiteSurvey survey) {
        super(
                RuleId.BUILDING_IN_BUILDING,
                "Buildings in other buildings",
                survey,
                Misplacement.Kind.IN_BUILDING,
                "in another building",
                "Their walls run through each other's rooms");
    }
}
