package app.turnstone.render.raster;

import app.turnstone.geometry.Box;
import app.turnstone.level.value.Vec3;
import org.joml.Matrix3x2dc;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Matrix4x3f;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * How the world falls on pixels.
 *
 * @param view from the world to right, down and depth; without perspective, the first two are in pixels already
 * @param focal the pixels that a metre takes a metre away, or 0 for no perspective
 * @param centreX the pixel that lies straight ahead; {@code centreY} likewise
 */
public record Lens(Matrix4x3dc view, Matrix4x3dc inverse, double focal, double centreX, double centreY) {
    /** With perspective, nothing nearer than this is drawn, in metres. */
    static final double NEAREST = 0.1;

    private static Lens of(Matrix4x3d view, double focal, double centreX, double centreY) {
        return new Lens(view, view.invert(new Matrix4x3d()), focal, centreX, centreY);
    }

    /** Straight down, given how world x and z go to pixels. A point's nearness is then its height. */
    public static Lens above(Matrix3x2dc flat) {
        return of(
                new Matrix4x3d(
                        flat.m00(), flat.m01(), 0, 0, 0, -1, flat.m10(), flat.m11(), 0, flat.m20(), flat.m21(), 0),
                0,
                0,
                0);
    }

    /** Angles are in degrees: yaw 0 looks north, and a positive pitch looks down. */
    public static Lens perspective(Vector3dc eye, double yaw, double pitch, double fieldOfView, int width, int height) {
        return of(
                looking(1, eye, yaw, pitch),
                height / 2.0 / Math.tan(Math.toRadians(fieldOfView / 2)),
                width / 2.0,
                height / 2.0);
    }

    /** Without perspective, and with a point in the middle of a square of pixels. */
    public static Lens parallel(Vector3dc middle, double yaw, double pitch, double pixelsPerMetre, int side) {
        return of(looking(pixelsPerMetre, middle, yaw, pitch), 0, side / 2.0, side / 2.0);
    }

    /** Without perspective, looking this way, and stretched so that a box just fills a square of pixels. */
    public static Lens around(Box box, Vector3dc way, int side) {
        Matrix4x3d view = looking(
                1,
                box.centre().toVector(),
                Math.toDegrees(Math.atan2(way.x(), way.z())),
                Math.toDegrees(Math.asin(-way.y())));
        Vec3 size = box.transformed(new Matrix4x3f().set(new Matrix4f(new Matrix4d(view))))
                .size();
        return of(new Matrix4x3d().scale(side / size.x(), side / size.y(), 1).mul(view), 0, side / 2.0, side / 2.0);
    }

    private static Matrix4x3d looking(double scale, Vector3dc from, double yaw, double pitch) {
        return new Matrix4x3d()
                .scale(scale, -scale, 1)
                .rotateX(-Math.toRadians(pitch))
                .rotateY(-Math.toRadians(yaw))
                .translate(-from.x(), -from.y(), -from.z());
    }

    /** For a part of the picture that starts at this pixel, with {@code samples} times the pixels a side. */
    public Lens cropped(int left, int top, int samples) {
        return of(
                focal == 0 ? new Matrix4x3d().scale(samples, samples, 1).mul(view) : new Matrix4x3d(view),
                focal * samples,
                (centreX - left) * samples,
                (centreY - top) * samples);
    }

    /** Changes a point of the world into its pixel, with its nearness as z. That is greater for what is nearer. */
    public Vector3d project(Vector3d point) {
        return flatten(view.transformPosition(point));
    }

    Vector3d flatten(Vector3d seen) {
        return focal == 0
                ? seen.set(centreX + seen.x, centreY + seen.y, -seen.z)
                : seen.set(centreX + focal * seen.x / seen.z, centreY + focal * seen.y / seen.z, 1 / seen.z);
    }

    /** The point of the world that {@link #project} gives this pixel and nearness for. */
    public Vector3d unproject(double x, double y, double nearness, Vector3d into) {
        double scale = focal == 0 ? 1 : 1 / (focal * nearness);
        return inverse.transformPosition(
                into.set((x - centreX) * scale, (y - centreY) * scale, focal == 0 ? -nearness : 1 / nearness));
    }

    /** Whether any of a box may fall on a picture of this size. */
    public boolean sees(Box box, int width, int height) {
        Vector3d seen = new Vector3d();
        int outside = 31;
        for (int i = 0; i < 8 && outside != 0; i++) {
            view.transformPosition(seen.set(
                    (i & 1) == 0 ? box.minX() : box.maxX(),
                    (i & 2) == 0 ? box.minY() : box.maxY(),
                    (i & 4) == 0 ? box.minZ() : box.maxZ()));
            double scale = focal == 0 ? 1 : seen.z / focal;
            outside &= (seen.x < -centreX * scale ? 1 : 0)
                    | (seen.x > (width - centreX) * scale ? 2 : 0)
                    | (seen.y < -centreY * scale ? 4 : 0)
                    | (seen.y > (height - centreY) * scale ? 8 : 0)
                    | (focal > 0 && seen.z < NEAREST ? 16 : 0);
        }
        return outside == 0 && !box.isEmpty();
    }
}
