package app.turnstone.level.terrain;

import app.turnstone.base.Guid;
import app.turnstone.level.hierarchy.ListedTile;
import app.turnstone.level.hierarchy.TileCoord;
import java.util.List;

/**
 * One square kilometre of ground. An edit leaves untouched heights and splats the same objects, so {@code ==} on
 * those tells what changed.
 *
 * @param materials the asset of each of the eight layers
 */
public record Tile(TileCoord coord, HeightTile heights, SplatTile splats, HoleTile holes, List<Guid> materials) {
    public Tile withHoles(HoleTile next) {
        return new Tile(coord, heights, splats, next, materials);
    }

    public ListedTile listing() {
        return new ListedTile(coord, materials);
    }
}
