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

/** Cuts the slopes of an area, or of the whole map, into level steps of so many metres. */
public record TerraceOperation(Optional<Box> area, double step) implements Operation {
    public TerraceOperation {
        if (!(step >= 1 && step <= 100)) {
            throw new Refusal("A terrace is from 1 to 100 m high");
        }
    }

    @Override
    public String title() {
        return "Terrace the ground";
    }

    @Override
    public Proposal apply(MapState map, Progress progress) {
        Site site = Consequences.site(map);
        return Consequences.of(site, new Reshaping(site, area).terraced(step), List.of());
    }
}
