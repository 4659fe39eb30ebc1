package app.turnstone.format.baked;

import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Refusal;
import app.turnstone.format.codec.BinaryReader;
import app.turnstone.format.codec.BinaryWriter;
import app.turnstone.format.codec.Malformed;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Turn;
import app.turnstone.level.value.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A baked navigation mesh: square tiles of triangles, laid out from the lowest corner of its box.
 *
 * @param tiles row by row, from the south-west
 * @param rest whatever follows the last tile in the file
 */
public record Navmesh(int version, Vec3 centre, Vec3 size, int columns, int rows, List<Tile> tiles, Bytes rest) {
    /** A tile's side in metres. */
    public static final double TILE = 12.8;

    /** The header of a mesh with no tiles. */
    public static final int EMPTY_BYTES = 27;

    /** Real meshes have a few megabytes. */
    private static final int MAX_BYTES = 128 << 20;

    /** The game links two tiles only through vertices this many millimetres from their border, or fewer. */
    private static final int ON_BORDER = 1;

    /** Vertices lie 100 mm apart, so one this near a border was meant to be on it. */
    private static final int NEAR_BORDER = 4;

    /** Three indices to a triangle, clockwise seen from above. */
    public record Tile(List<Integer> indices, List<Vertex> vertices) {}

    /** In millimetres from the world's origin. */
    public record Vertex(int x, int y, int z) {}

    /** Twice the area of a triangle seen from above, in square millimetres; below zero if it is clockwise. */
    public static long winding(Vertex a, Vertex b, Vertex c) {
        return ((long) b.x - a.x) * ((long) c.z - a.z) - ((long) c.x - a.x) * ((long) b.z - a.z);
    }

    /** What the game stores for an area that was never baked. */
    public static Navmesh unbaked(Vec3 centre, Vec3 size) {
        return new Navmesh(1, centre, size, 0, 0, List.of(), Bytes.EMPTY);
    }

    /** Refuses a mesh that does not follow the format. */
    public static Navmesh read(LevelFile<Blob> file, Blob mesh) {
        Bytes content = mesh.read(MAX_BYTES);
        BinaryReader in = new BinaryReader(content);
        try {
            int version = in.u8();
            if (version == 0) {
                return new Navmesh(0, Vec3.ZERO, Vec3.ZERO, 0, 0, List.of(), content.slice(1, content.length()));
            }
            Vec3 centre = in.vec3();
            Vec3 size = in.vec3();
            int columns = in.u8();
            int rows = in.u8();
            List<Tile> tiles = in.list(
                    columns * rows,
                    () -> new Tile(
                            in.list(in.u16(), in::u16),
                            in.list(in.u16(), () -> new Vertex(in.i32(), in.i32(), in.i32()))));
            return new Navmesh(
                    version, centre, size, columns, rows, tiles, content.slice(in.position(), content.length()));
        } catch (Malformed e) {
            throw new Refusal(e.in(file).toString(), e);
        }
    }

    public Bytes toBytes() {
        BinaryWriter out = new BinaryWriter().u8(version);
        out.when(version > 0, () -> out.vec3(centre).vec3(size).u8(columns).u8(rows));
        for (Tile tile : tiles) {
            out.u16(tile.indices.size());
            tile.indices.forEach(out::u16);
            out.u16(tile.vertices.size());
            tile.vertices.forEach(at -> out.i32(at.x).i32(at.y).i32(at.z));
        }
        return out.bytes(rest.array()).toBytes();
    }

    public Navmesh moved(Vec3 by) {
        Vertex step = new Vertex(millimetres(by.x()), millimetres(by.y()), millimetres(by.z()));
        return new Navmesh(version, centre.plus(by), size, columns, rows, tiles, rest)
                .withVertices(at -> new Vertex(at.x + step.x, at.y + step.y, at.z + step.z));
    }

    /**
     * Turns it about the world's origin. The last row and column of tiles overhang the box, and after a turn they may
     * be the first, so the box grows to whole tiles. Refuses a mesh whose triangles are not inside their own tiles.
     */
    public Navmesh turned(Turn turn) {
        if (tiles.isEmpty()) {
            return new Navmesh(version, turn.point(centre), turn.size(size), 0, 0, tiles, rest);
        }
        Vec3 whole = Vec3.of(columns * TILE, size.y(), rows * TILE);
        Vec3 middle = Vec3.of(
                centre.x() + (columns * TILE - size.x()) / 2, centre.y(), centre.z() + (rows * TILE - size.z()) / 2);
        int across = turn.swapsAxes() ? rows : columns;
        List<Tile> ordered = IntStream.range(0, tiles.size())
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(i -> turn.row(i % columns, i / columns))
                        .thenComparingInt(i -> turn.column(i % columns, i / columns)))
                .map(tiles::get)
                .toList();
        Navmesh result = new Navmesh(
                        version, turn.point(middle), turn.size(whole), across, tiles.size() / across, ordered, rest)
                .withVertices(at -> new Vertex((int) turn.x(at.x, at.z), at.y, (int) turn.z(at.x, at.z)));
        if (!result.staysInItsTiles()) {
            throw new Refusal("its triangles do not lie inside their tiles");
        }
        return result;
    }

    /** Whether every vertex is inside its own tile or on its border, as the game's loader assumes. */
    public boolean staysInItsTiles() {
        return IntStream.range(0, tiles.size())
                .allMatch(i -> tiles.get(i).vertices.stream()
                        .allMatch(at -> at.x >= borderX(i % columns) - ON_BORDER
                                && at.x <= borderX(i % columns + 1) + ON_BORDER
                                && at.z >= borderZ(i / columns) - ON_BORDER
                                && at.z <= borderZ(i / columns + 1) + ON_BORDER));
    }

    /** The box is stored in floats, whose rounding can take a border out of reach of the vertices that were on it. */
    private Navmesh withVertices(UnaryOperator<Vertex> change) {
        List<Tile> changed = IntStream.range(0, tiles.size())
                .mapToObj(i -> new Tile(
                        tiles.get(i).indices,
                        tiles.get(i).vertices.stream()
                                .map(change)
                                .map(at -> new Vertex(
                                        snapped(snapped(at.x, borderX(i % columns)), borderX(i % columns + 1)),
                                        at.y,
                                        snapped(snapped(at.z, borderZ(i / columns)), borderZ(i / columns + 1))))
                                .toList()))
                .toList();
        return new Navmesh(version, centre, size, columns, rows, changed, rest);
    }

    private static int snapped(int value, int border) {
        long gap = Math.abs((long) value - border);
        return gap > ON_BORDER && gap <= NEAR_BORDER ? border : value;
    }

    /** In millimetres, the west edge of a column of tiles. */
    public int borderX(int column) {
        return millimetres(centre.x() - size.x() / 2.0 + TILE * column);
    }

    public int borderZ(int row) {
        return millimetres(centre.z() - size.z() / 2.0 + TILE * row);
    }

    private static int millimetres(double metres) {
        return (int) Math.rint(metres * 1000);
    }
}
