package app.turnstone.render.export;

import app.turnstone.base.Colours;
import app.turnstone.model.shape.Model;
import app.turnstone.render.Light;
import app.turnstone.render.raster.Lens;
import app.turnstone.render.raster.Raster;
import app.turnstone.unity.texture.Pixels;
import java.util.stream.Stream;
import org.joml.Matrix4x3f;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A picture of one model on a clear background. */
public final class Thumbnail {
    /** From the front and a little to the side. */
    public static final double USUAL_YAW = 32;

    private static final double PITCH = 24;

    private Thumbnail() {}

    /** As large as fits, seen from the usual side. */
    public static Pixels of(Model model, int side) {
        Lens unit = Lens.parallel(new Vector3d(), USUAL_YAW, PITCH, 1, 0);
        Vector3d min = new Vector3d(Double.MAX_VALUE);
        Vector3d max = new Vector3d(-Double.MAX_VALUE);
        model.shape(Model.Detail.FINE)
                .forEach(
                        new Matrix4x3f(),
                        (a, b, c) -> Stream.of(a, b, c).forEach(corner -> {
                            Vector3d pixel = unit.project(new Vector3d(corner));
                            min.min(pixel);
                            max.max(pixel);
                        }));
        return draw(
                model,
                unit.unproject((min.x + max.x) / 2, (min.y + max.y) / 2, 0, new Vector3d()),
                Math.max(max.x - min.x, max.y - min.y),
                USUAL_YAW,
                side);
    }

    /** Seen from any side, at one scale for all. */
    public static Pixels turned(Model model, double yaw, int side) {
        return draw(model, model.box().centre().toVector(), 1.9 * model.box().radius(), yaw, side);
    }

    private static Pixels draw(Model model, Vector3dc middle, double metres, double yaw, int side) {
        Raster raster = new Raster(
                Lens.parallel(middle, yaw, PITCH, 0.96 * side / metres, side).cropped(0, 0, 2), 2 * side, 2 * side);
        raster.draw(model.shape(Model.Detail.FINE), new Matrix4x3f());
        Vector3d normal = new Vector3d(-0.45, -0.8, 0.55).rotateY(Math.toRadians(yaw));
        Light light = Light.neutral(normal.x, normal.y, normal.z);
        return raster.resolve((x, y) -> raster.hasShape(x, y)
                ? Colours.OPAQUE
                        | Colours.over(
                                light.on(raster.colour(x, y), raster.normal(x, y, normal), 1), raster.glass(x, y))
                : raster.glass(x, y));
    }
}
