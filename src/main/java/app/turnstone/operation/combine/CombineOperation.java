package app.turnstone.operation.combine;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.level.Level;
import app.turnstone.operation.MapState;
import app.turnstone.operation.Operation;
import app.turnstone.operation.Proposal;
import app.turnstone.operation.WholeMap;
import app.turnstone.store.MapAssets;

/** Brings a whole other map into this one. */
public record CombineOperation(String otherName, Level other, Combination.Choices choices) implements Operation {
    @Override
    public String title() {
        return "Combine with " + otherName;
    }

    @Override
    public Proposal apply(MapState map, Progress progress) {
        WholeMap.require(otherName, other);
        Catalogue ofBoth = MapAssets.ofBoth(map.catalogue().get(), map.stored().name(), map.level(), other);
        return Combination.of(
                new Combination.Source(map.stored().name(), map.level()),
                new Combination.Source(otherName, other),
                choices,
                ofBoth,
                progress);
    }
}
