package app.turnstone.model.shape;

import app.turnstone.geometry.Box;
import app.turnstone.geometry.Ray;
import app.turnstone.geometry.TriangleTree;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.Pose;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/**
 * A model in the world.
 *
 * @param box around it, along the world's axes
 * @param radius half the diagonal of its own box, which does not change as it turns
 */
public record PlacedModel(Model model, Matrix4x3fc matrix, Box box, double radius) {
    public PlacedModel(Model model, Matrix4x3fc matrix, Box box) {
        this(model, matrix, box, size(model, matrix).length() / 2);
    }

    /** Raised by so many metres above the pose's position. */
    public static PlacedModel at(Model model, Pose pose, double lift) {
        Vec3 at = pose.position();
        Vec3 scale = model.hasFixedScale() ? Vec3.ONE : pose.scale();
        Matrix4x3f matrix = new Matrix4x3f()
                .translate(at.x(), at.y() + (float) lift, at.z())
                .rotate(new Quaternionf(pose.rotation()))
                .scale(scale.x(), scale.y(), scale.z());
        return new PlacedModel(model, matrix, model.box().transformed(matrix));
    }

    /** The first of its triangles along a ray, which passes through doorways and between leaves. */
    public Optional<Shape.Hit> hit(Ray ray) {
        return model.shape(Model.Detail.FINE).hit(matrix, ray);
    }

    /** Its finest triangles, in the world. */
    public void triangles(Shape.Faces faces) {
        model.shape(Model.Detail.FINE).forEach(matrix, faces);
    }

    /** Those of its own box, turned with it, numbered as {@link Box#corner} numbers them. */
    public List<Vec3> corners() {
        return IntStream.range(0, 8)
                .mapToObj(model.box()::corner)
                .map(corner -> Vec3.of(new Matrix4x3d(matrix).transformPosition(corner.toVector())))
                .toList();
    }

    /** The width, height and depth of its own box, with its scale. */
    public Vec3 size() {
        return size(model, matrix);
    }

    private static Vec3 size(Model model, Matrix4x3fc matrix) {
        Vector3f scale = matrix.getScale(new Vector3f());
        return Vec3.of(model.box().size().toVector().mul(scale));
    }

    /** How far a point of the world lies from its own box, turned with it; 0 inside. */
    public double distanceTo(Vec3 point) {
        Box own = model.box();
        Vector3d local = inverse().transformPosition(point.toVector());
        Vector3d inside = new Vector3d(local)
                .max(own.corner(0).toVector())
                .min(own.corner(7).toVector());
        return new Matrix4x3d(matrix).transformDirection(local.sub(inside)).length();
    }

    /** Whether one of its triangles comes within a margin of another's box. */
    public boolean touches(PlacedModel other, double margin) {
        Vector3f scale = matrix.getScale(new Vector3f());
        Box there = other.model
                .box()
                .transformed(matrix.invert(new Matrix4x3f()).mul(other.matrix))
                .grown(margin / scale.get(scale.maxComponent()));
        return model.shape(Model.Detail.FINE).parts().stream().anyMatch(part -> part.touches(there));
    }

    /** Whether a point lies within a wall, a rock or another closed part of it, from where only the backs of faces are seen. */
    public boolean isSolidAt(Vec3 point) {
        Vector3d origin = inverse().transformPosition(point.toVector());
        // Askew, so that no ray runs along an edge. None goes down, since many models have no underside.
        return Stream.of(
                        new Vector3d(0.03, 1, 0.02),
                        new Vector3d(1, 0.02, 0.03),
                        new Vector3d(-1, 0.03, 0.02),
                        new Vector3d(0.02, 0.03, 1),
                        new Vector3d(0.03, 0.02, -1))
                .allMatch(way -> meetsBack(origin, way));
    }

    private boolean meetsBack(Vector3dc origin, Vector3dc way) {
        double nearest = Ray.MISS;
        boolean back = false;
        for (ModelPart part : model.shape(Model.Detail.FINE).parts()) {
            Optional<TriangleTree.Crossing> crossing = part.nearestSide(origin, way, nearest);
            if (crossing.isPresent()) {
                nearest = crossing.get().distance();
                back = !part.isTwoSided()
                        && new Vector3d(part.normal(crossing.get().triangle())).dot(way) > 0;
            }
        }
        return back;
    }

    private Matrix4x3d inverse() {
        return new Matrix4x3d(matrix).invert();
    }

    /** Whether what spawns at a point would be stuck in it, and not merely under a shelf. */
    public boolean encloses(Vec3 point) {
        return DoubleStream.of(0.1, 0.3, 0.5, 0.8).allMatch(up -> isSolidAt(point.withY(point.y() + up)));
    }
}
