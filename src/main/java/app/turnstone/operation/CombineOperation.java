package app.turnstone.operation;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.edit.combine.Combination;
import app.turnstone.edit.combine.Proposal;
import app.turnstone.level.Level;
import app.turnstone.store.MapAssets;

/** Brings a whole other map into this one. */
public record CombineOperation(String otherName, Level other, Combination.Choices choices) implements Operation {
    @Override
    public String title() {
        return "Merge " + otherName;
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
