package app.turnstone.model.shape;

import app.turnstone.geometry.Box;
import app.turnstone.geometry.Ray;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.Pose;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Quaternionf;

/**
 * A model in the world.
 *
 * @param box around it, along the world's axes
 */
public record PlacedModel(Model model, Matrix4x3fc matrix, Box box) {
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

    /** Whether a point of the world lies in its own box, turned with it. */
    public boolean encloses(Vec3 point) {
        return model.box().distanceTo(new Matrix4x3d(matrix).invert().transformPosition(point.toVector())) == 0;
    }
}
