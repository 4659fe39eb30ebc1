package app.turnstone.render;

import app.turnstone.level.value.Vec3;
import app.turnstone.render.figure.Figure;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A growing mesh of plain-coloured triangles, laid out as the 3D view takes it. Its texture coordinates point into one
 * palette of 64 levels a channel, so that any number of colours draw with one material.
 */
public final class Triangles implements Figure.Faces {
    /** The palette's pixels a side. */
    public static final int PALETTE = 512;

    private final Map<Integer, Integer> colours = new LinkedHashMap<>();
    private float[] points = new float[288];
    private int[] faces = new int[192];
    private int count;

    public static Triangles of(Collection<Figure> figures) {
        Triangles mesh = new Triangles();
        figures.forEach(figure -> figure.triangles(mesh));
        return mesh;
    }

    /** The palette's opaque pixels, row by row. */
    public static int[] palette() {
        return IntStream.range(0, PALETTE * PALETTE)
                .map(i -> Colours.OPAQUE
                        | ((i >> 12) * 255 / 63) << 16
                        | ((i >> 6 & 63) * 255 / 63) << 8
                        | ((i & 63) * 255 / 63))
                .toArray();
    }

    /** Its front is the side that (b - a) x (c - a) points to. */
    @Override
    public void add(Vector3fc a, Vector3fc b, Vector3fc c, int colour) {
        if (9 * count == points.length) {
            points = Arrays.copyOf(points, 2 * points.length);
            faces = Arrays.copyOf(faces, 2 * faces.length);
        }
        int texel = (colour >> 18 & 63) << 12 | (colour >> 10 & 63) << 6 | (colour >> 2 & 63);
        int index = colours.computeIfAbsent(texel, fresh -> colours.size());
        corner(3 * count, a, index);
        corner(3 * count + 1, b, index);
        corner(3 * count + 2, c, index);
        count++;
    }

    private void corner(int at, Vector3fc point, int colour) {
        points[3 * at] = point.x();
        points[3 * at + 1] = point.y();
        points[3 * at + 2] = point.z();
        faces[2 * at] = at;
        faces[2 * at + 1] = colour;
    }

    public void quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d, int colour) {
        add(vector(a), vector(b), vector(c), colour);
        add(vector(a), vector(c), vector(d), colour);
    }

    /** A sliver that shows as a line where the mesh is drawn as a wire frame. */
    public void line(Vec3 from, Vec3 to, int colour) {
        add(vector(from), vector(to), vector(to).add(1e-4f, 1.5e-4f, 1.2e-4f), colour);
    }

    private static Vector3f vector(Vec3 point) {
        return new Vector3f(point.x(), point.y(), point.z());
    }

    public MeshData done() {
        float[] texels = new float[2 * colours.size()];
        colours.forEach((texel, index) -> {
            texels[2 * index] = (texel % PALETTE + 0.5f) / PALETTE;
            texels[2 * index + 1] = (Math.floorDiv(texel, PALETTE) + 0.5f) / PALETTE;
        });
        return new MeshData(Arrays.copyOf(points, 9 * count), texels, Arrays.copyOf(faces, 6 * count));
    }
}
