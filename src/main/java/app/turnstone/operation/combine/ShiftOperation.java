package app.turnstone.operation.combine;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.level.BuiltInTriggers;
import app.turnstone.level.LevelFile;
import app.turnstone.level.world.Trees;
import app.turnstone.operation.MapState;
import app.turnstone.operation.Operation;
import app.turnstone.operation.Proposal;
import app.turnstone.things.Changes;

/** Moves or turns every layer of a map together. */
public record ShiftOperation(Offset by) implements Operation {
    @Override
    public String title() {
        return "Shift the map";
    }

    @Override
    public Proposal apply(MapState map, Progress progress) {
        // Only trees in an old file need their assets, to keep their looks. Reading those takes longer than the shift.
        Trees trees = map.level().get(LevelFile.TREES);
        Catalogue catalogue = trees.storesTransforms() || trees.rows().isEmpty()
                ? Catalogue.EMPTY
                : map.catalogue().get();
        Proposal shifted = Shift.of(map.level(), by, catalogue, progress);
        return shifted.withNotices(Changes.conversions(map.level(), shifted.level()))
                .withNotices(
                        BuiltInTriggers.onMoving(map.stored().name()).stream().toList());
    }
}
