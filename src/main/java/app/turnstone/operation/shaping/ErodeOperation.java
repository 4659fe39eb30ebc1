package app.turnstone.operation.shaping;

import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.generate.land.Reshaping;
import app.turnstone.geometry.Box;
import app.turnstone.model.site.Site;
import app.turnstone.operation.MapState;
import app.turnstone.operation.Operation;
import app.turnstone.operation.Proposal;
import java.util.List;
import java.util.Optional;

/** Weathers the ground of an area, or of the whole map, by a strength from 0 to 1. */
public record ErodeOperation(Optional<Box> area, double strength, long seed) implements Operation {
    public static final double USUAL_STRENGTH = 0.5;

    public ErodeOperation {
        if (!(strength > 0 && strength <= 1)) {
            throw new Refusal("The strength of erosion is from 1 to 100");
        }
    }

    @Override
    public String title() {
        return "Erode the ground";
    }

    @Override
    public Proposal apply(MapState map, Progress progress) {
        Site site = Consequences.site(map);
        return Consequences.of(site, new Reshaping(site, area).eroded(strength, seed, progress), List.of());
    }
}
