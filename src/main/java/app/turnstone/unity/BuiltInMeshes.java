package app.turnstone.unity;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** Unity's primitive meshes, which bundles refer to but do not hold. */
public final class BuiltInMeshes {
    public static final Mesh CUBE = faces("Cube", 0.5f, 0.5f, 0, 1, 2, 3, 4, 5);

    private static final int SIDES = 16;
    private static final int ARC = 4;

    private static final Map<Long, Mesh> BY_ID = Map.of(
            10202L, CUBE,
            10206L, turned("Cylinder", new float[] {0, -1, 0.5f, -1, 0.5f, -1, 0.5f, 1, 0.5f, 1, 0, 1}),
            10207L, capsule("Sphere", 0.5f, 1),
            10208L, capsule("Capsule", 0.5f, 2),
            10209L, faces("Plane", 5, 0, 4),
            10210L, faces("Quad", 0.5f, 0, 0));

    private BuiltInMeshes() {}

    static Optional<Mesh> find(long id) {
        return Optional.ofNullable(BY_ID.get(id));
    }

    /** Along y, and a sphere where the height is no more than the diameter. */
    static Mesh capsule(String name, float radius, float height) {
        float straight = Math.max(0, height / 2 - radius);
        float[] outline = new float[4 * (ARC + 1)];
        for (int i = 0; i < 2 * (ARC + 1); i++) {
            double angle = Math.PI / 2 * (i <= ARC ? i : i - 1) / ARC;
            outline[2 * i] = (float) (radius * Math.sin(angle));
            outline[2 * i + 1] = (float) (-radius * Math.cos(angle)) + (i <= ARC ? -straight : straight);
        }
        return turned(name, outline);
    }

    /** Squares that face outwards: 0 to 3 are the sides, starting with -z; 4 is the top and 5 the bottom. */
    private static Mesh faces(String name, float half, float outwards, int... sides) {
        FloatBuffer positions = FloatBuffer.allocate(12 * sides.length);
        FloatBuffer uvs = FloatBuffer.allocate(8 * sides.length);
        IntBuffer indices = IntBuffer.allocate(6 * sides.length);
        for (int side : sides) {
            int first = uvs.position() / 2;
            for (int corner = 0; corner < 4; corner++) {
                int u = corner / 2;
                int v = (corner + 1) / 2 % 2;
                Vector3f point = new Vector3f((2 * u - 1) * half, (2 * v - 1) * half, -outwards)
                        .rotateY(side < 4 ? (float) (side * Math.PI / 2) : 0)
                        .rotateX(side < 4 ? 0 : (float) (side == 4 ? Math.PI / 2 : -Math.PI / 2));
                positions.put(point.x).put(point.y).put(point.z);
                uvs.put(u).put(v);
            }
            indices.put(new int[] {first, first + 1, first + 2, first, first + 2, first + 3});
        }
        return new Mesh(name, positions.array(), uvs.array(), List.of(indices.array()), Optional.empty());
    }

    /** An outline of radii and heights, from the bottom up, turned about y. A repeated point makes a sharp edge. */
    private static Mesh turned(String name, float[] outline) {
        int rings = outline.length / 2;
        FloatBuffer positions = FloatBuffer.allocate(3 * rings * (SIDES + 1));
        FloatBuffer uvs = FloatBuffer.allocate(2 * rings * (SIDES + 1));
        IntStream.Builder indices = IntStream.builder();
        for (int ring = 0; ring < rings; ring++) {
            float radius = outline[2 * ring];
            float height = outline[2 * ring + 1];
            boolean band = ring + 1 < rings && (radius != outline[2 * ring + 2] || height != outline[2 * ring + 3]);
            for (int side = 0; side <= SIDES; side++) {
                double angle = 2 * Math.PI * side / SIDES;
                positions.put((float) (radius * Math.cos(angle))).put(height).put((float) (radius * Math.sin(angle)));
                uvs.put(side / (float) SIDES).put(0.5f - height / outline[1] / 2);
                int at = ring * (SIDES + 1) + side;
                if (band && side < SIDES) {
                    IntStream.of(at, at + SIDES + 1, at + SIDES + 2, at, at + SIDES + 2, at + 1)
                            .forEach(indices);
                }
            }
        }
        return new Mesh(
                name, positions.array(), uvs.array(), List.of(indices.build().toArray()), Optional.empty());
    }
}
