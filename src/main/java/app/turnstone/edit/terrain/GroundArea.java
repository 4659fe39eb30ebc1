package app.turnstone.edit.terrain;

import app.turnstone.base.Refusal;
import app.turnstone.geometry.Box;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.Tile;
import java.util.Optional;

/** The rectangle of the map that a tool works on. */
public final class GroundArea {
    private GroundArea() {}

    /** The part of an area that lies within the rectangle around all tiles, or with no area all of that. */
    public static Box of(Ground ground, Optional<Box> area) {
        Box all = ground.tiles().stream()
                .map(Tile::coord)
                .map(at -> Box.column(at.minX(), at.minZ(), at.minX() + TileCoord.SIDE, at.minZ() + TileCoord.SIDE))
                .reduce(Box.NONE, Box::union);
        Box box = area.orElse(all);
        if (all.isEmpty() || !box.intersects(all)) {
            throw new Refusal(all.isEmpty() ? "The map has no terrain tiles" : "There is no ground in that area");
        }
        return Box.column(
                Math.max(box.minX(), all.minX()),
                Math.max(box.minZ(), all.minZ()),
                Math.min(box.maxX(), all.maxX()),
                Math.min(box.maxZ(), all.maxZ()));
    }
}
