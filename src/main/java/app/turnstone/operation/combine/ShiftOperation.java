package app.turnstone.operation.combine;

import app.turnstone.base.Progress;
import app.turnstone.level.BuiltInTriggers;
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
        Proposal shifted = Shift.of(map.level(), by, map.catalogue().get(), progress);
        return shifted.withNotices(Changes.conversions(map.level(), shifted.level()))
                .withNotices(
                        BuiltInTriggers.onMoving(map.stored().name()).stream().toList());
    }
}
