package app.turnstone.check.site;

import app.turnstone.check.rule.RuleId;

/** Buildings whose walls stand across a road. */
public final class BuildingsOnRoads extends MisplacementRule {
    public BuildingsOnRoads(SiteSurvey survey) {
        super(
                RuleId.BUILDING_ON_ROAD,
                "Buildings on roads",
                survey,
                Misplacement.Kind.ACROSS_ROAD,
                "on a road",
                "Vehicles run into them, and the road shows through their floor");
    }
}
