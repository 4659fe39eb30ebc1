package app.turnstone.operation.shaping;

import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.generate.land.LandPlan;
import app.turnstone.generate.land.LandStage;
import app.turnstone.generate.land.Landform;
import app.turnstone.generate.nature.NatureRules;
import app.turnstone.generate.nature.NatureStage;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Site;
import app.turnstone.operation.MapState;
import app.turnstone.operation.Operation;
import app.turnstone.operation.Proposal;
import java.util.List;
import java.util.Optional;

/** Gives an area of a map, or all of it, new land. With {@code dresses}, that is then painted and planted by the map's rules. */
public record LandOperation(LandPlan plan, Optional<Box> area, boolean dresses) implements Operation {
    public LandOperation {
        if (plan.form() == Landform.FLAT) {
            throw new Refusal("Choose a landform other than flat");
        }
    }

    @Override
    public String title() {
        return "Make new land";
    }

    @Override
    public Proposal apply(MapState map, Progress progress) {
        ModelSource models = map.models().get();
        Site site = Site.of(map.level(), models);
        Level land = LandStage.within(site, plan, area, progress);
        return Consequences.of(
                site,
                dresses
                        ? new NatureStage(NatureRules.of(land), area, true, true, true)
                                .apply(Site.of(land, models), progress)
                        : land,
                List.of());
    }
}
