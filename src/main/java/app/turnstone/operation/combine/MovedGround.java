package app.turnstone.operation.combine;

import app.turnstone.level.hierarchy.TileCoord;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.Tile;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * A ground, already turned, seen at an offset. It is addressed in samples and cells across all tiles. It
 * remembers its last tile, so each thread needs its own.
 */
final class MovedGround {
    static final int ABSENT = Integer.MIN_VALUE;
    private static final int CELLS = HeightTile.CELLS;

    /** A sample, and how many samples away it is. */
    record Near(int x, int z, double distance) {}

    private final Ground ground;
    private final int east;
    private final int north;
    private final int rise;
    private @Nullable TileCoord lastAsked;
    private @Nullable Tile last;

    MovedGround(Ground ground, Offset by) {
        this.ground = ground;
        east = by.x() / HeightTile.SPACING;
        north = by.z() / HeightTile.SPACING;
        rise = by.rawRise();
    }

    /** The tiles of the fixed grid that it now has cells in. */
    Stream<TileCoord> covered() {
        return ground.tiles().stream()
                .flatMap(tile -> IntStream.range(0, 4)
                        .mapToObj(corner -> new TileCoord(
                                tile.coord().x() + Math.floorDiv(east + corner % 2 * (CELLS - 1), CELLS),
                                tile.coord().y() + Math.floorDiv(north + corner / 2 * (CELLS - 1), CELLS))))
                .distinct();
    }

    @Nullable
    Tile tileOfCell(int x, int z) {
        int tileX = Math.floorDiv(x - east, CELLS);
        int tileY = Math.floorDiv(z - north, CELLS);
        if (lastAsked == null || lastAsked.x() != tileX || lastAsked.y() != tileY) {
            lastAsked = new TileCoord(tileX, tileY);
            last = ground.tile(lastAsked);
        }
        return last;
    }

    int column(int x) {
        return Math.floorMod(x - east, CELLS);
    }

    int row(int z) {
        return Math.floorMod(z - north, CELLS);
    }

    /**
     * The stored height with the rise added, which may be out of range; or {@link #ABSENT}. Of the copies of a sample
     * on an edge, {@code firstCopy} is tried first: bit 0 for that of the tile to the west, bit 1 to the south.
     */
    int raw(int x, int z, int firstCopy) {
        for (int i = 0; i < 4; i++) {
            int west = (i ^ firstCopy) & 1;
            int south = (i ^ firstCopy) >> 1;
            Tile tile = tileOfCell(x - west, z - south);
            if (tile != null) {
                return tile.heights().raw(row(z - south) + south, column(x - west) + west) + rise;
            }
        }
        return ABSENT;
    }

    /** The nearest sample that has ground, within about a tile. */
    Optional<Near> nearestGround(int x, int z) {
        return nearestInSlots(x, z, true).min(Comparator.comparingDouble(Near::distance));
    }

    /** For each of the nine places of a tile around a sample that has one, or has none, its nearest sample. */
    Stream<Near> nearestInSlots(int x, int z, boolean withTile) {
        int tileX = Math.floorDiv(x - east, CELLS);
        int tileY = Math.floorDiv(z - north, CELLS);
        Stream.Builder<Near> found = Stream.builder();
        for (int i = 0; i < 9; i++) {
            TileCoord slot = new TileCoord(tileX + i % 3 - 1, tileY + i / 3 - 1);
            if ((ground.tile(slot) != null) == withTile) {
                int nearX = Math.max(slot.x() * CELLS + east, Math.min((slot.x() + 1) * CELLS + east, x));
                int nearZ = Math.max(slot.y() * CELLS + north, Math.min((slot.y() + 1) * CELLS + north, z));
                found.add(new Near(nearX, nearZ, Vector2d.distance(x, z, nearX, nearZ)));
            }
        }
        return found.build();
    }
}
