package app.turnstone.geometry;

import app.turnstone.base.Bytes;
import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.SplatTile;
import app.turnstone.level.terrain.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds where the ground really differs between two versions, down to the 128 m block. */
public final class GroundChanges {
    /** In cells. */
    public static final int BLOCK = 32;

    /**
     * One block of a tile in which something changed; the whole tile where it came, went or got other materials.
     *
     * @param shape heights or holes changed, as against paint alone
     */
    public record Patch(TileCoord tile, int row, int column, int cells, boolean shape) {
        public Box area() {
            double x = tile.minX() + column * HeightTile.SPACING;
            double z = tile.minZ() + row * HeightTile.SPACING;
            return Box.column(x, z, x + cells * HeightTile.SPACING, z + cells * HeightTile.SPACING);
        }
    }

    private GroundChanges() {}

    public static List<Patch> between(Ground a, Ground b) {
        List<Patch> patches = new ArrayList<>();
        if (a != b) {
            Stream.concat(a.tiles().stream(), b.tiles().stream())
                    .map(Tile::coord)
                    .distinct()
                    .forEach(coord -> {
                        Tile before = a.tile(coord);
                        Tile after = b.tile(coord);
                        if (before == null
                                || after == null
                                || !before.materials().equals(after.materials())) {
                            patches.add(new Patch(coord, 0, 0, HeightTile.CELLS, true));
                        } else if (before.heights() != after.heights()
                                || before.splats() != after.splats()
                                || before.holes() != after.holes()) {
                            compare(before, after, patches);
                        }
                    });
        }
        return patches;
    }

    private static void compare(Tile a, Tile b, List<Patch> patches) {
        for (int row = 0; row < HeightTile.CELLS; row += BLOCK) {
            for (int column = 0; column < HeightTile.CELLS; column += BLOCK) {
                boolean shape = differs(
                                a.heights().bytes(),
                                b.heights().bytes(),
                                2 * (row * HeightTile.SAMPLES + column),
                                2 * HeightTile.SAMPLES,
                                2 * (BLOCK + 1),
                                BLOCK + 1)
                        || differs(
                                a.holes().bytes(),
                                b.holes().bytes(),
                                1 + (row * HeightTile.CELLS + column) / 8,
                                HeightTile.CELLS / 8,
                                BLOCK / 8,
                                BLOCK);
                if (shape
                        || differs(
                                a.splats().bytes(),
                                b.splats().bytes(),
                                SplatTile.offset(row, column),
                                SplatTile.offset(1, 0),
                                SplatTile.offset(0, BLOCK),
                                BLOCK)) {
                    patches.add(new Patch(a.coord(), row, column, BLOCK, shape));
                }
            }
        }
    }

    private static boolean differs(Bytes a, Bytes b, int start, int stride, int length, int rows) {
        return a != b
                && IntStream.range(0, rows)
                        .map(row -> start + row * stride)
                        .anyMatch(at -> !Arrays.equals(a.array(), at, at + length, b.array(), at, at + length));
    }
}
