package app.turnstone.model.shape;

import app.turnstone.geometry.Box;
import app.turnstone.geometry.Ray;
import app.turnstone.geometry.TriangleTree;
import app.turnstone.level.value.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3fc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Some triangles, in as few parts as their textures allow. A {@link ShapeBuilder} makes one. */
public record Shape(List<ModelPart> parts, Box box, int triangles) {
    public static final Shape EMPTY = new Shape(List.of(), Box.NONE, 0);

    /**
     * Where a ray meets a surface.
     *
     * @param normal of length 1, on the side that the ray came from
     */
    public record Hit(double distance, Vector3dc normal) {}

    /** Takes triangles. The corners are reused from call to call. */
    @FunctionalInterface
    public interface Faces {
        void add(Vector3fc a, Vector3fc b, Vector3fc c);
    }

    /** Placed by a matrix, and facing outwards even where that mirrors it. */
    public void forEach(Matrix4x3fc matrix, Faces faces) {
        int second = matrix.determinant() < 0 ? 2 : 1;
        Vector3f a = new Vector3f();
        Vector3f b = new Vector3f();
        Vector3f c = new Vector3f();
        for (ModelPart part : parts) {
            for (int at = 0; at < 3 * part.triangles(); at += 3) {
                faces.add(
                        matrix.transformPosition(part.corner(at, a)),
                        matrix.transformPosition(part.corner(at + second, b)),
                        matrix.transformPosition(part.corner(at + 3 - second, c)));
            }
        }
    }

    /** Only the triangles that reach into a box. */
    public Shape within(Box area) {
        ShapeBuilder kept = new ShapeBuilder();
        for (ModelPart part : parts) {
            Texture texture = part.texture();
            for (int i = 0; i < part.triangles(); i++) {
                List<Vector3f> corners = IntStream.range(3 * i, 3 * i + 3)
                        .mapToObj(corner -> part.corner(corner, new Vector3f()))
                        .toList();
                if (!area.intersects(Box.of(corners.stream().map(corner -> new Vec3(corner.x, corner.y, corner.z))))) {
                    continue;
                }
                if (texture == null) {
                    kept.add(corners.get(0), corners.get(1), corners.get(2), part.colours()[i]);
                } else {
                    kept.add(
                            corners.get(0),
                            corners.get(1),
                            corners.get(2),
                            texture,
                            Arrays.copyOfRange(part.uvs(), 6 * i, 6 * i + 6));
                }
            }
        }
        return kept.build();
    }

    /** The first visible surface along a ray, with the shape placed by a matrix. */
    public Optional<Hit> hit(Matrix4x3fc matrix, Ray ray) {
        Matrix4x3d inverse = new Matrix4x3d(matrix).invert();
        Vector3d origin = inverse.transformPosition(ray.origin(), new Vector3d());
        Vector3d direction = inverse.transformDirection(ray.direction(), new Vector3d());
        Hit best = null;
        for (ModelPart part : parts) {
            Optional<TriangleTree.Crossing> crossing =
                    part.nearest(origin, direction, best == null ? Ray.MISS : best.distance);
            if (crossing.isPresent()) {
                Vector3d normal = new Vector3d(part.normal(crossing.get().triangle()))
                        .mul(inverse.transpose3x3(new Matrix3d()))
                        .normalize();
                best = new Hit(crossing.get().distance(), normal.dot(ray.direction()) > 0 ? normal.negate() : normal);
            }
        }
        return Optional.ofNullable(best);
    }
}
