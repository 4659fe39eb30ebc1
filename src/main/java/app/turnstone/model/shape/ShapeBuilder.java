package app.turnstone.model.shape;

import app.turnstone.geometry.Box;
import app.turnstone.level.value.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Matrix4x3fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Gathers triangles, and whole shapes, into one {@link Shape}. */
public final class ShapeBuilder {
    /** A growing part. */
    private static final class Draft {
        private final @Nullable Texture texture;
        private float[] points = {};
        private int[] colours = {};
        private float[] uvs = {};
        private int count;

        Draft(@Nullable Texture texture) {
            this.texture = texture;
        }

        /** Makes room for more triangles, and gives the number of the first. */
        int take(int more) {
            if (9 * (count + more) > points.length) {
                resize(Math.max(2 * count, count + more));
            }
            count += more;
            return count - more;
        }

        void resize(int triangles) {
            points = Arrays.copyOf(points, 9 * triangles);
            colours = Arrays.copyOf(colours, texture == null ? triangles : 0);
            uvs = Arrays.copyOf(uvs, texture == null ? 0 : 6 * triangles);
        }
    }

    private final Draft plain = new Draft(null);
    private final Map<Texture, Draft> textured = new LinkedHashMap<>();
    private final Vector3f min = new Vector3f(Float.MAX_VALUE);
    private final Vector3f max = new Vector3f(-Float.MAX_VALUE);

    /** Its front is the side that (b - a) x (c - a) points to. */
    public void add(Vector3fc a, Vector3fc b, Vector3fc c, int colour) {
        int triangle = corners(plain, a, b, c);
        plain.colours[triangle] = colour & 0xFFFFFF;
    }

    /** With u and v for each corner. */
    public void add(Vector3fc a, Vector3fc b, Vector3fc c, Texture texture, float... uvs) {
        Draft draft = textured.computeIfAbsent(texture, Draft::new);
        int triangle = corners(draft, a, b, c);
        System.arraycopy(uvs, 0, draft.uvs, 6 * triangle, 6);
    }

    /** Placed by a matrix, and facing outwards even where that mirrors it. */
    public ShapeBuilder add(Shape shape, Matrix4x3fc matrix) {
        boolean mirrored = matrix.determinant() < 0;
        Vector3f point = new Vector3f();
        for (ModelPart part : shape.parts()) {
            Draft draft = part.texture() == null ? plain : textured.computeIfAbsent(part.texture(), Draft::new);
            int first = draft.take(part.triangles());
            for (int corner = 0; corner < 3 * part.triangles(); corner++) {
                int from = mirrored && corner % 3 > 0 ? corner + 3 - 2 * (corner % 3) : corner;
                put(draft, 3 * first + corner, matrix.transformPosition(part.corner(from, point)));
                if (draft != plain) {
                    System.arraycopy(part.uvs(), 2 * from, draft.uvs, 6 * first + 2 * corner, 2);
                }
            }
            if (draft == plain) {
                System.arraycopy(part.colours(), 0, plain.colours, first, part.triangles());
            }
        }
        return this;
    }

    public void quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d, int colour) {
        add(vector(a), vector(b), vector(c), colour);
        add(vector(a), vector(c), vector(d), colour);
    }

    /** With u and v for each corner. */
    public void quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d, Texture texture, float... uvs) {
        add(vector(a), vector(b), vector(c), texture, uvs);
        add(vector(a), vector(c), vector(d), texture, uvs[0], uvs[1], uvs[4], uvs[5], uvs[6], uvs[7]);
    }

    /** A sliver that shows as a line where the mesh is drawn as a wire frame. */
    public void line(Vec3 from, Vec3 to, int colour) {
        add(vector(from), vector(to), vector(to).add(1e-4f, 1.5e-4f, 1.2e-4f), colour);
    }

    public Shape build() {
        List<ModelPart> parts = new ArrayList<>();
        Stream.concat(Stream.of(plain), textured.values().stream())
                .filter(draft -> draft.count > 0)
                .forEach(draft -> {
                    draft.resize(draft.count);
                    parts.add(new ModelPart(draft.points, draft.colours, draft.uvs, draft.texture));
                });
        return new Shape(
                List.copyOf(parts),
                new Box(min.x, min.y, min.z, max.x, max.y, max.z),
                parts.stream().mapToInt(ModelPart::triangles).sum());
    }

    private int corners(Draft draft, Vector3fc a, Vector3fc b, Vector3fc c) {
        int triangle = draft.take(1);
        put(draft, 3 * triangle, a);
        put(draft, 3 * triangle + 1, b);
        put(draft, 3 * triangle + 2, c);
        return triangle;
    }

    private void put(Draft draft, int corner, Vector3fc point) {
        draft.points[3 * corner] = point.x();
        draft.points[3 * corner + 1] = point.y();
        draft.points[3 * corner + 2] = point.z();
        min.min(point);
        max.max(point);
    }

    private static Vector3f vector(Vec3 point) {
        return new Vector3f(point.x(), point.y(), point.z());
    }
}
