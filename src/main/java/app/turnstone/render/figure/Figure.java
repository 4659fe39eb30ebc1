package app.turnstone.render.figure;

import app.turnstone.geometry.Box;
import app.turnstone.geometry.Ray;
import app.turnstone.geometry.SpatialIndex;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.Thing;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Intersectiond;
import org.joml.Matrix4x3fc;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A thing as it is drawn.
 *
 * @param matrix from the model's unit box to the world
 */
public record Figure(Thing thing, StandInShape model, Matrix4x3fc matrix, int colour, Box box, DrawDistance reach)
        implements SpatialIndex.Entry {
    /** Takes triangles. The corners are reused from call to call. */
    public interface Faces {
        void add(Vector3fc a, Vector3fc b, Vector3fc c, int colour);
    }

    public Layer layer() {
        return Layer.of(thing.kind());
    }

    /** Whether it marks something that cannot be seen in the game. */
    public boolean isMarker() {
        return thing.asset().isEmpty();
    }

    /** In the world. */
    public void triangles(Faces faces) {
        model.triangles(matrix, colour, faces);
    }

    /** The eight corners of its turned box: bit 0 of the index is x, bit 1 is y and bit 2 is z. */
    public List<Vec3> corners() {
        return IntStream.range(0, 8)
                .mapToObj(i -> matrix.transformPosition(new Vector3f((i & 1) - 0.5f, i >> 1 & 1, (i >> 2) - 0.5f)))
                .map(corner -> new Vec3(corner.x, corner.y, corner.z))
                .toList();
    }

    /** Where a ray meets it. A marker, or a figure too small to aim at, is also met by a near miss. */
    public double distance(Ray ray) {
        double[] nearest = {Ray.MISS};
        Vector3dc from = ray.origin();
        Vector3dc along = ray.direction();
        triangles((a, b, c, shade) -> {
            double distance = Intersectiond.intersectRayTriangleFront(
                    from.x(), from.y(), from.z(), along.x(), along.y(), along.z(), a.x(), a.y(), a.z(), b.x(), b.y(),
                    b.z(), c.x(), c.y(), c.z(), 1e-12);
            nearest[0] = distance > 0 ? Math.min(nearest[0], distance) : nearest[0];
        });
        double passing = ray.passes(box.centre());
        return isMarker() || box.radius() < ray.leeway(passing) ? Math.min(nearest[0], passing) : nearest[0];
    }
}
