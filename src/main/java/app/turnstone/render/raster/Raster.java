package app.turnstone.render.raster;

import app.turnstone.base.Colours;
import app.turnstone.geometry.Box;
import app.turnstone.model.shape.ModelPart;
import app.turnstone.model.shape.Shape;
import app.turnstone.model.shape.Texture;
import app.turnstone.unity.texture.Pixels;
import java.util.Arrays;
import java.util.stream.Stream;
import org.joml.Matrix2d;
import org.joml.Matrix3f;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3fc;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Draws triangles. For each pixel it keeps the nearest surface with its unlit colour and normal, and the nearest glass;
 * the caller then shades each pixel once. For one thread.
 */
public final class Raster {
    /** In place of a colour: draw each triangle in its own. */
    public static final int OWN_COLOURS = -1;

    private static final float NOTHING = Float.NEGATIVE_INFINITY;

    /** Gives a pixel its final colour, with alpha. */
    @FunctionalInterface
    public interface Shader {
        int shade(int x, int y);
    }

    private final Lens lens;
    private final int width;
    private final int height;
    private final float[] nearness;
    private final int[] colours;
    private final int[] normals;
    private final float[] glassNearness;
    private final int[] glass;

    /** The corners of the triangle in hand as the lens sees them, and then those of what the near plane leaves of it. */
    private final Vector3d[] seen = Stream.generate(Vector3d::new).limit(7).toArray(Vector3d[]::new);

    private final Vector2d[] uvs = Stream.generate(Vector2d::new).limit(7).toArray(Vector2d[]::new);
    private final Matrix2d growth = new Matrix2d();
    private @Nullable Texture texture;
    private int colour;
    private int normal;

    public Raster(Lens lens, int width, int height) {
        this.lens = lens;
        this.width = width;
        this.height = height;
        nearness = new float[width * height];
        Arrays.fill(nearness, NOTHING);
        glassNearness = nearness.clone();
        colours = new int[nearness.length];
        normals = new int[nearness.length];
        glass = new int[nearness.length];
    }

    public boolean sees(Box box) {
        return lens.sees(box, width, height);
    }

    public void draw(Shape shape, Matrix4x3fc matrix) {
        shape.parts().forEach(part -> draw(part, matrix, OWN_COLOURS));
    }

    /** All in one colour, unless that is {@link #OWN_COLOURS}. */
    public void draw(ModelPart part, Matrix4x3fc matrix, int plain) {
        Matrix4x3d toView = lens.view().mul(matrix, new Matrix4x3d());
        Matrix3f turn = matrix.normal(new Matrix3f());
        boolean mirrored = toView.determinant() < 0;
        float[] points = part.points();
        texture = plain == OWN_COLOURS ? part.texture() : null;
        for (int triangle = 0; triangle < part.triangles(); triangle++) {
            for (int corner = 0; corner < 3; corner++) {
                int at = 3 * triangle + corner;
                toView.transformPosition(seen[corner].set(points[3 * at], points[3 * at + 1], points[3 * at + 2]));
                if (texture != null) {
                    uvs[corner].set(part.uvs()[2 * at], part.uvs()[2 * at + 1]);
                }
            }
            Vector3d facing = seen[1].sub(seen[0], seen[3]).cross(seen[2].sub(seen[0], seen[4]));
            boolean front = ((lens.focal() == 0 ? facing.z : facing.dot(seen[0])) < 0) != mirrored;
            if (front || part.isTwoSided()) {
                colour = plain != OWN_COLOURS ? plain : texture == null ? part.colours()[triangle] : 0;
                Vector3f outwards = turn.transform(part.normal(triangle)).normalize(front ? 127 : -127);
                normal = 1 << 24
                        | ((int) outwards.x & 255) << 16
                        | ((int) outwards.y & 255) << 8
                        | ((int) outwards.z & 255);
                clipAndFill();
            }
        }
    }

    /** A piece of ground, from both sides. It only hides what lies behind it: its colour is left to the shader. */
    public void drawGround(float[] points, int[] corners) {
        texture = null;
        normal = 0;
        for (int i = 0; i < corners.length; i++) {
            int at = 3 * corners[i];
            lens.view().transformPosition(seen[i % 3].set(points[at], points[at + 1], points[at + 2]));
            if (i % 3 == 2) {
                clipAndFill();
            }
        }
    }

    /** Ground, at a nearness that the caller has worked out itself. */
    public void putGround(int x, int y, float near) {
        nearness[y * width + x] = near;
    }

    private void clipAndFill() {
        int count = 0;
        for (int corner = 0; corner < 3; corner++) {
            int next = (corner + 1) % 3;
            boolean inside = lens.focal() == 0 || seen[corner].z >= Lens.NEAREST;
            if (inside) {
                seen[3 + count].set(seen[corner]);
                uvs[3 + count++].set(uvs[corner]);
            }
            if (lens.focal() > 0 && inside != (seen[next].z >= Lens.NEAREST)) {
                double share = (Lens.NEAREST - seen[corner].z) / (seen[next].z - seen[corner].z);
                seen[corner].lerp(seen[next], share, seen[3 + count]);
                uvs[corner].lerp(uvs[next], share, uvs[3 + count++]);
            }
        }
        for (int i = 3; i < 3 + count; i++) {
            // Across the screen, texture coordinates change evenly only once they are divided by the depth.
            uvs[i].mul(lens.focal() == 0 ? 1 : 1 / seen[i].z);
            lens.flatten(seen[i]);
        }
        for (int i = 4; i < 2 + count; i++) {
            fill(i, i + 1);
        }
    }

    /** Fills the pixels whose centres lie in the triangle of the first clipped corner and these two. */
    private void fill(int second, int third) {
        Vector3d a = seen[3];
        Vector3d b = seen[second];
        Vector3d c = seen[third];
        double area = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
        if (!(Math.abs(area) > 1e-9)) {
            return;
        }
        // How the shares of the second and third corners grow with x and with y.
        double bx = (c.y - a.y) / area;
        double by = (a.x - c.x) / area;
        double cx = (a.y - b.y) / area;
        double cy = (b.x - a.x) / area;
        growth.set(bx, cx, by, cy);
        int last = (int) Math.min(height - 1, Math.floor(Math.max(a.y, Math.max(b.y, c.y)) - 0.5));
        for (int y = (int) Math.max(0, Math.ceil(Math.min(a.y, Math.min(b.y, c.y)) - 0.5)); y <= last; y++) {
            double startB = bx * (0.5 - a.x) + by * (y + 0.5 - a.y);
            double startC = cx * (0.5 - a.x) + cy * (y + 0.5 - a.y);
            double from =
                    Math.max(entry(1 - startB - startC, -bx - cx), Math.max(entry(startB, bx), entry(startC, cx)));
            double to =
                    -Math.max(entry(1 - startB - startC, bx + cx), Math.max(entry(startB, -bx), entry(startC, -cx)));
            for (int x = (int) Math.max(0, Math.ceil(from)), end = (int) Math.min(width - 1, Math.floor(to));
                    x <= end;
                    x++) {
                double shareB = startB + bx * x;
                double shareC = startC + cx * x;
                float near = (float) (a.z + shareB * (b.z - a.z) + shareC * (c.z - a.z));
                if (near > nearness[y * width + x]) {
                    put(
                            y * width + x,
                            near,
                            texture == null
                                    ? Colours.OPAQUE | colour
                                    : sample(texture, second, third, shareB, shareC, near));
                }
            }
        }
    }

    /** The x from which a share that has this value at 0, and grows so, is not negative. */
    private static double entry(double share, double growth) {
        return growth > 0
                ? (-share - 1e-9) / growth
                : growth == 0 && share < -1e-9 ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY;
    }

    private int sample(Texture from, int second, int third, double shareB, double shareC, double near) {
        boolean flat = lens.focal() == 0;
        Vector2d a = uvs[3];
        Vector2d b = uvs[second];
        Vector2d c = uvs[third];
        double depth = flat ? 1 : 1 / near;
        double u = (a.x + shareB * (b.x - a.x) + shareC * (c.x - a.x)) * depth;
        double v = (a.y + shareB * (b.y - a.y) + shareC * (c.y - a.y)) * depth;
        double uB = b.x - a.x - (flat ? 0 : u * (seen[second].z - seen[3].z));
        double uC = c.x - a.x - (flat ? 0 : u * (seen[third].z - seen[3].z));
        double vB = b.y - a.y - (flat ? 0 : v * (seen[second].z - seen[3].z));
        double vC = c.y - a.y - (flat ? 0 : v * (seen[third].z - seen[3].z));
        double acrossU =
                Math.max(Math.abs(uB * growth.m00 + uC * growth.m01), Math.abs(uB * growth.m10 + uC * growth.m11));
        double acrossV =
                Math.max(Math.abs(vB * growth.m00 + vC * growth.m01), Math.abs(vB * growth.m10 + vC * growth.m11));
        // At a slant the longer side of a pixel's footprint would blur everything.
        return from.sample(u, v, flat ? Math.max(acrossU, acrossV) : depth * Math.sqrt(acrossU * acrossV));
    }

    private void put(int at, float near, int argb) {
        if (argb >>> 24 == 255) {
            nearness[at] = near;
            colours[at] = argb;
            normals[at] = normal;
        } else if (argb >>> 24 > 0 && near > glassNearness[at]) {
            glassNearness[at] = near;
            glass[at] = argb;
        }
    }

    /** Negative infinity where nothing was drawn. */
    public float nearness(int x, int y) {
        return nearness[y * width + x];
    }

    public boolean isEmpty(int x, int y) {
        return nearness(x, y) == NOTHING;
    }

    /** Whether a shape shows here, and not the ground or nothing. */
    public boolean hasShape(int x, int y) {
        return normals[y * width + x] != 0;
    }

    public int colour(int x, int y) {
        return colours[y * width + x];
    }

    public Vector3d normal(int x, int y, Vector3d into) {
        int packed = normals[y * width + x];
        return into.set((byte) (packed >> 16), (byte) (packed >> 8), (byte) packed)
                .div(127);
    }

    /** Where in the world a pixel's surface lies. */
    public Vector3d point(int x, int y, Vector3d into) {
        return lens.unproject(x + 0.5, y + 0.5, nearness(x, y), into);
    }

    /** The colour and alpha of the glass in front of a pixel's surface, or 0. */
    public int glass(int x, int y) {
        return glassNearness[y * width + x] > nearness(x, y) ? glass[y * width + x] : 0;
    }

    /** Shades every pixel. */
    public Pixels shade(Shader shader) {
        int[] shaded = new int[width * height];
        Arrays.setAll(shaded, i -> shader.shade(i % width, i / width));
        return new Pixels(width, height, shaded);
    }

    /** Shades every pixel, and averages each two by two into one. */
    public Pixels resolve(Shader shader) {
        return shade(shader).halved(true);
    }
}
