package app.turnstone.operation.shaping;

import app.turnstone.base.Progress;
import app.turnstone.generate.nature.NatureStage;
import app.turnstone.model.site.Site;
import app.turnstone.operation.MapState;
import app.turnstone.operation.Operation;
import app.turnstone.operation.Proposal;
import java.util.List;

/** Paints and plants by rule, and saves the rules with the map. */
public record NatureOperation(NatureStage stage) implements Operation {
    @Override
    public String title() {
        return "Paint and plant by rule";
    }

    @Override
    public Proposal apply(MapState map, Progress progress) {
        Site site = Consequences.site(map);
        return Consequences.of(site, stage.rules().saveTo(stage.apply(site, progress)), List.of());
    }
}
