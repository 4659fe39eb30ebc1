package app.turnstone.level.hierarchy;

import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.Turn;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A landscape tile's place: it covers x from 1024 {@code x} and z from 1024 {@code y}. Foliage tiles are 32 m. */
public record TileCoord(int x, int y) implements Comparable<TileCoord> {
    public static final int SIDE = 1024;

    public static TileCoord at(double worldX, double worldZ) {
        return new TileCoord((int) Math.floor(worldX / SIDE), (int) Math.floor(worldZ / SIDE));
    }

    /** The tiles that a level of this size has any part in, from west to east and then south to north. */
    public static List<TileCoord> covering(LevelSize size) {
        return square(Math.max(1, size.side() / 2 / SIDE));
    }

    /** So many tiles from the origin in each direction. */
    public static List<TileCoord> square(int reach) {
        return IntStream.range(-reach, reach)
                .boxed()
                .flatMap(x -> IntStream.range(-reach, reach).mapToObj(y -> new TileCoord(x, y)))
                .toList();
    }

    /** The {@code Coord} of an element of a {@code Tiles} list. */
    public static TileCoord of(TextNode.Table tile) {
        TextNode.Table coord = tile.table("Coord");
        return new TileCoord(
                Scalars.int32(coord.text("X").orElse("0")),
                Scalars.int32(coord.text("Y").orElse("0")));
    }

    /** Writes this as the {@code Coord} of an element of a {@code Tiles} list. */
    public TextNode.Table into(TextNode.Table tile) {
        return tile.with(
                "Coord", tile.table("Coord").with("X", Integer.toString(x)).with("Y", Integer.toString(y)));
    }

    public double minX() {
        return (double) x * SIDE;
    }

    public double minZ() {
        return (double) y * SIDE;
    }

    @Override
    public int compareTo(TileCoord other) {
        return x != other.x ? Integer.compare(x, other.x) : Integer.compare(y, other.y);
    }

    /** A record's own gives many neighbouring tiles the same value. */
    @Override
    public int hashCode() {
        return 7919 * x + y;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TileCoord at && at.x == x && at.y == y;
    }

    @Override
    public String toString() {
        return x + ", " + y;
    }

    public TileCoord turned(Turn turn) {
        return new TileCoord(turn.column(x, y), turn.row(x, y));
    }
}
