package app.turnstone.render;

import app.turnstone.geometry.Box;
import app.turnstone.geometry.GroundChanges;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.Tile;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Vector3dc;

/**
 * A square of a tile, drawn as 32 by 32 cells whatever its size: a node of the tile's quadtree of detail.
 *
 * @param step samples between its vertices: 8 for the whole tile, 1 for a 128 m block
 */
public record TerrainPatch(int row, int column, int step) {
    public static final int CELLS = GroundChanges.BLOCK;
    public static final TerrainPatch WHOLE = new TerrainPatch(0, 0, HeightTile.CELLS / CELLS);

    private static final int SIDE = CELLS + 1;

    /** In samples. */
    public int span() {
        return CELLS * step;
    }

    /** None at full detail. */
    public List<TerrainPatch> quarters() {
        int half = span() / 2;
        return step == 1
                ? List.of()
                : IntStream.range(0, 4)
                        .mapToObj(i -> new TerrainPatch(row + i / 2 * half, column + i % 2 * half, step / 2))
                        .toList();
    }

    public boolean overlaps(GroundChanges.Patch change) {
        return change.row() < row + span()
                && row < change.row() + change.cells()
                && change.column() < column + span()
                && column < change.column() + change.cells();
    }

    /** Around its vertices, in the world. */
    public Box box(Tile tile) {
        int least = HeightTile.MAX_RAW;
        int most = 0;
        for (int i = 0; i < SIDE * SIDE; i++) {
            int raw = tile.heights().raw(row + i / SIDE * step, column + i % SIDE * step);
            least = Math.min(least, raw);
            most = Math.max(most, raw);
        }
        float x = (float) tile.coord().minX() + column * HeightTile.SPACING;
        float z = (float) tile.coord().minZ() + row * HeightTile.SPACING;
        return new Box(
                x,
                (float) HeightTile.toMetres(least),
                z,
                x + span() * HeightTile.SPACING,
                (float) HeightTile.toMetres(most),
                z + span() * HeightTile.SPACING);
    }

    /**
     * With texture coordinates into the tile's texture. A skirt hangs from each edge, deep enough to close the gap to a
     * neighbour of any other step.
     */
    public MeshData mesh(Tile tile) {
        int vertices = SIDE * SIDE + 4 * 2 * SIDE;
        FloatBuffer points = FloatBuffer.allocate(3 * vertices);
        FloatBuffer texels = FloatBuffer.allocate(2 * vertices);
        IntBuffer faces = IntBuffer.allocate(12 * (CELLS * CELLS + 4 * CELLS));
        for (int i = 0; i < SIDE * SIDE; i++) {
            vertex(tile, i / SIDE, i % SIDE, 0, points, texels);
        }
        for (int i = 0; i < CELLS * CELLS; i++) {
            int corner = i / CELLS * SIDE + i % CELLS;
            if (!isHole(tile, i / CELLS, i % CELLS)) {
                quad(faces, corner, corner + SIDE, corner + SIDE + 1, corner + 1);
            }
        }
        skirt(tile, 0, 0, 0, 1, points, texels, faces);
        skirt(tile, 0, CELLS, 1, 0, points, texels, faces);
        skirt(tile, CELLS, CELLS, 0, -1, points, texels, faces);
        skirt(tile, CELLS, 0, -1, 0, points, texels, faces);
        return new MeshData(points.array(), texels.array(), Arrays.copyOf(faces.array(), faces.position()));
    }

    /** One for each point of its mesh. A skirt has those of its edge, or it would show as a dark dash wherever it closes a gap. */
    public float[] normals(MeshData mesh, GroundSampler ground) {
        float[] points = mesh.points();
        double last = span() * HeightTile.SPACING - 0.01;
        float[] normals = new float[points.length];
        for (int i = 0; i < points.length; i += 3) {
            // The far edges of a tile belong to the next, if there is one.
            ground.moveTo(Math.min(points[i], points[0] + last), Math.min(points[i + 2], points[2] + last));
            Vector3dc normal = ground.normal((double) step * HeightTile.SPACING);
            normals[i] = (float) normal.x();
            normals[i + 1] = (float) normal.y();
            normals[i + 2] = (float) normal.z();
        }
        return normals;
    }

    /** The patch that it is a quarter of. */
    public Optional<TerrainPatch> parent() {
        return step == WHOLE.step
                ? Optional.empty()
                : Optional.of(new TerrainPatch(row - row % (2 * span()), column - column % (2 * span()), 2 * step));
    }

    /** A coarse cell is open only if all of it is, so a small hole shows from near and never looks larger than it is. */
    private boolean isHole(Tile tile, int cellRow, int cellColumn) {
        for (int i = 0; i < step * step; i++) {
            if (!tile.holes().isHole(row + cellRow * step + i / step, column + cellColumn * step + i % step)) {
                return false;
            }
        }
        return true;
    }

    private void skirt(
            Tile tile,
            int fromRow,
            int fromColumn,
            int down,
            int right,
            FloatBuffer points,
            FloatBuffer texels,
            IntBuffer faces) {
        float drop = 0.5f + 2 * roughness(tile, row + fromRow * step, column + fromColumn * step, down, right);
        int first = points.position() / 3;
        for (int i = 0; i < SIDE; i++) {
            vertex(tile, fromRow + i * down, fromColumn + i * right, 0, points, texels);
            vertex(tile, fromRow + i * down, fromColumn + i * right, drop, points, texels);
        }
        for (int i = 0; i < CELLS; i++) {
            int cellRow = Math.min(CELLS - 1, fromRow + Math.min(i * down, (i + 1) * down));
            int cellColumn = Math.min(CELLS - 1, fromColumn + Math.min(i * right, (i + 1) * right));
            if (!isHole(tile, cellRow, cellColumn)) {
                quad(faces, first + 2 * i, first + 2 * i + 2, first + 2 * i + 3, first + 2 * i + 1);
            }
        }
    }

    /** How far an edge's samples stray from the coarsest line through them, in metres. */
    private float roughness(Tile tile, int fromRow, int fromColumn, int down, int right) {
        IntToDoubleFunction height = i -> tile.heights().metres(fromRow + i * down, fromColumn + i * right);
        double worst = 0;
        for (int i = 0; i < span(); i++) {
            int past = i % WHOLE.step;
            double line = height.applyAsDouble(i - past)
                    + (height.applyAsDouble(i - past + WHOLE.step) - height.applyAsDouble(i - past))
                            * past
                            / WHOLE.step;
            worst = Math.max(worst, Math.abs(height.applyAsDouble(i) - line));
        }
        return (float) worst;
    }

    private void vertex(Tile tile, int atRow, int atColumn, float drop, FloatBuffer points, FloatBuffer texels) {
        int sampleRow = row + atRow * step;
        int sampleColumn = column + atColumn * step;
        points.put((float) tile.coord().minX() + sampleColumn * HeightTile.SPACING)
                .put(tile.heights().metres(sampleRow, sampleColumn) - drop)
                .put((float) tile.coord().minZ() + sampleRow * HeightTile.SPACING);
        texels.put(texel(sampleColumn)).put(texel(sampleRow));
    }

    private static float texel(int sample) {
        return MeshData.texel((double) sample / HeightTile.CELLS, HeightTile.CELLS);
    }

    /** Split from a to c, which for the ground is the game's diagonal. */
    private static void quad(IntBuffer faces, int a, int b, int c, int d) {
        faces.put(new int[] {a, a, b, b, c, c, a, a, c, c, d, d});
    }
}
