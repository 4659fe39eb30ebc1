package app.turnstone.operation.combine;

import app.turnstone.base.Bytes;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.HoleTile;
import app.turnstone.level.terrain.SplatTile;
import app.turnstone.level.terrain.Tile;
import app.turnstone.level.value.Turn;
import java.util.List;

/** Turns terrain by quarter turns, sample for sample. */
final class TurnedGround {
    private static final int CELLS = HeightTile.CELLS;
    private static final int HALF = CELLS / 2;

    private TurnedGround() {}

    static Ground of(Ground ground, Turn turn) {
        return turn == Turn.NONE
                ? ground
                : new Ground(ground.tiles().parallelStream()
                        .map(tile -> turned(tile, turn))
                        .toList());
    }

    /**
     * The most that the surface between the samples changes, in metres. The game splits every cell into triangles from
     * south-west to north-east, so after a quarter turn the split joins the other two corners.
     */
    static double largestChange(Ground ground, Turn turn) {
        double largest = 0;
        for (Tile tile : turn.swapsAxes() ? ground.tiles() : List.<Tile>of()) {
            HeightTile heights = tile.heights();
            for (int row = 0; row < CELLS; row++) {
                for (int column = 0; column < CELLS; column++) {
                    double twist = heights.metres(row, column)
                            + heights.metres(row + 1, column + 1)
                            - heights.metres(row + 1, column)
                            - heights.metres(row, column + 1);
                    largest = tile.holes().isHole(row, column) ? largest : Math.max(largest, Math.abs(twist) / 2);
                }
            }
        }
        return largest;
    }

    private static Tile turned(Tile tile, Turn turn) {
        Turn back = turn.reversed();
        HeightTile heights = HeightTile.of((row, column) -> tile.heights()
                .raw(HALF + (int) back.z(column - HALF, row - HALF), HALF + (int) back.x(column - HALF, row - HALF)));
        byte[] splats = new byte[SplatTile.LENGTH];
        byte[] holes = tile.holes().bytes().array().clone();
        for (int row = 0; row < CELLS; row++) {
            for (int column = 0; column < CELLS; column++) {
                int toRow = HALF + turn.row(column - HALF, row - HALF);
                int toColumn = HALF + turn.column(column - HALF, row - HALF);
                System.arraycopy(
                        tile.splats().bytes().array(),
                        SplatTile.offset(row, column),
                        splats,
                        SplatTile.offset(toRow, toColumn),
                        SplatTile.LAYERS);
                HoleTile.put(holes, toRow, toColumn, tile.holes().isHole(row, column));
            }
        }
        return new Tile(
                tile.coord().turned(turn),
                heights,
                new SplatTile(Bytes.wrap(splats)),
                new HoleTile(Bytes.wrap(holes)),
                tile.materials());
    }
}
