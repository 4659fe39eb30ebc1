package app.turnstone.edit.terrain;

import app.turnstone.base.Progress;
import app.turnstone.geometry.Box;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.Tile;

/** Visits the cells or samples of every tile, by the coordinates of {@link TerrainDraft}. */
public final class TileWalk {
    @FunctionalInterface
    public interface Visitor {
        void visit(int x, int z);
    }

    private TileWalk() {}

    public static void cells(Ground ground, String what, Progress progress, Visitor visitor) {
        walk(ground, HeightTile.CELLS, what, progress, visitor);
    }

    /** A sample on a shared edge is visited once for each tile. */
    public static void samples(Ground ground, String what, Progress progress, Visitor visitor) {
        walk(ground, HeightTile.SAMPLES, what, progress, visitor);
    }

    public static void square(TileCoord tile, int side, Visitor visitor) {
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < side; column++) {
                visitor.visit(tile.x() * HeightTile.CELLS + column, tile.y() * HeightTile.CELLS + row);
            }
        }
    }

    /** The samples in an area, with those of the cells that its edges cross. */
    public static void within(Box area, Visitor visitor) {
        for (int z = (int) Math.floor(area.minZ() / HeightTile.SPACING);
                (z - 1.0) * HeightTile.SPACING < area.maxZ();
                z++) {
            for (int x = (int) Math.floor(area.minX() / HeightTile.SPACING);
                    (x - 1.0) * HeightTile.SPACING < area.maxX();
                    x++) {
                visitor.visit(x, z);
            }
        }
    }

    private static void walk(Ground ground, int side, String what, Progress progress, Visitor visitor) {
        int done = 0;
        for (Tile tile : ground.tiles()) {
            progress.checkCancelled();
            progress.report(what, done++, ground.tiles().size());
            square(tile.coord(), side, visitor);
        }
    }
}
