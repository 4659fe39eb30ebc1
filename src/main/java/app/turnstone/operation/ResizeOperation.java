package app.turnstone.operation;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Progress;
import app.turnstone.edit.combine.Proposal;
import app.turnstone.edit.combine.Resize;
import app.turnstone.level.value.LevelSize;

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
