package app.turnstone.operation.combine;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.level.value.LevelSize;
import app.turnstone.operation.MapState;
import app.turnstone.operation.Operation;
import app.turnstone.operation.Proposal;

/**
 * Gives a map another size.
 *
 * @param addGround also adds the tiles that the new size lacks
 */
public record ResizeOperation(LevelSize size, boolean addGround) implements Operation {
    @Override
    public String title() {
        return "Resize the map";
    }

    @Override
    public Proposal apply(MapState map, Progress progress) {
        return Resize.of(map.level(), size, addGround, Catalogue.EMPTY, progress);
    }
}
