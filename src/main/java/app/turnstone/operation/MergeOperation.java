package app.turnstone.operation;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.edit.combine.Merge;
import app.turnstone.edit.combine.Proposal;
import app.turnstone.level.Level;
import app.turnstone.store.MapAssets;

/** Brings a whole other map into this one. */
public record MergeOperation(String otherName, Level other, Merge.Choices choices) implements Operation {
    @Override
    public String title() {
        return "Merge " + otherName;
    }

    @Override
    public Proposal apply(MapState map, Progress progress) {
        WholeMap.require(otherName, other);
        Catalogue ofBoth = MapAssets.ofBoth(map.catalogue().get(), map.stored().name(), map.level(), other);
        return Merge.of(
                new Merge.Source(map.stored().name(), map.level()),
                new Merge.Source(otherName, other),
                choices,
                ofBoth,
                progress);
    }
}
