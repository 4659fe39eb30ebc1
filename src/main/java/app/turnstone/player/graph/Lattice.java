package app.turnstone.player.graph;

import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.value.Vec3;
import app.turnstone.player.Physics;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The footholds of every tile. Safe on any thread. */
final class Lattice {
    /** East, north, west and south. */
    static final int[] EAST = {1, 0, -1, 0};

    static final int[] NORTH = {0, 1, 0, -1};

    private final TileCoord low;
    private final int columns;
    private final int rows;
    private final Footholds[] tiles;

    /** The tiles fill a rectangle, row by row. */
    Lattice(List<Footholds> all) {
        tiles = all.toArray(Footholds[]::new);
        low = tiles[0].at;
        columns = tiles[tiles.length - 1].at.x() - low.x() + 1;
        rows = tiles.length / columns;
    }

    int size() {
        return tiles.length;
    }

    Footholds tile(int index) {
        return tiles[index];
    }

    /** The index of the tile of a lattice point; -1 outside them all. */
    int indexAt(int i, int j) {
        int column = Math.floorDiv(i, Footholds.POINTS) - low.x();
        int row = Math.floorDiv(j, Footholds.POINTS) - low.y();
        return column < 0 || row < 0 || column >= columns || row >= rows ? -1 : row * columns + column;
    }

    int count(int i, int j) {
        return indexAt(i, j) < 0 ? 0 : tiles[indexAt(i, j)].count(i, j);
    }

    Foothold get(int i, int j, int storey) {
        return tiles[indexAt(i, j)].get(i, j, storey);
    }

    boolean isBare(int i, int j) {
        return indexAt(i, j) >= 0 && tiles[indexAt(i, j)].isBare(i, j);
    }

    /** Names a patch among those of all tiles. */
    long key(Foothold foothold) {
        return (long) indexAt(foothold.i(), foothold.j()) << 16 | foothold.patch();
    }

    /** The foothold of a lattice point that is nearest to a height, if it is within a margin. */
    @Nullable
    Foothold at(int i, int j, double y, double margin) {
        Foothold best = null;
        for (int storey = count(i, j) - 1; storey >= 0; storey--) {
            Foothold there = get(i, j, storey);
            best = Math.abs(there.y() - y) <= (best == null ? margin : Math.abs(best.y() - y)) ? there : best;
        }
        return best;
    }

    /** The foothold beside a body at rest. It is less than the body's width away, so no wall lies between them. */
    Optional<Foothold> beside(Vec3 feet) {
        int i = Foothold.lattice(feet.x() - Footholds.SPACING / 2);
        int j = Foothold.lattice(feet.z() - Footholds.SPACING / 2);
        return IntStream.range(0, 4)
                .boxed()
                .flatMap(corner -> Stream.ofNullable(at(i + (corner & 1), j + (corner >> 1), feet.y(), Physics.STEP)))
                .min(Comparator.comparingDouble(
                        foothold -> foothold.position().minus(feet).length()));
    }
}
