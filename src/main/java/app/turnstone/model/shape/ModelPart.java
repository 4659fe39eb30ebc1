package app.turnstone.model.shape;

import app.turnstone.base.Colours;
import app.turnstone.base.Lazy;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.TriangleTree;
import app.turnstone.unity.StoredMaterial.Blend;
import java.util.Optional;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Triangles that are drawn in one way: each in a plain colour of its own, or all with one texture. The front of a
 * triangle is the side that (b - a) x (c - a) points to. Nobody changes its arrays.
 */
public final class ModelPart {
    private final float[] points;
    private final int[] colours;
    private final float[] uvs;
    private final @Nullable Texture texture;
    private final Lazy<TriangleTree> tree;

    ModelPart(float[] points, int[] colours, float[] uvs, @Nullable Texture texture) {
        this.points = points;
        this.colours = colours;
        this.uvs = uvs;
        this.texture = texture;
        tree = new Lazy<>(() -> new TriangleTree(points));
    }

    public int triangles() {
        return points.length / 9;
    }

    /** Nine numbers a triangle. */
    public float[] points() {
        return points;
    }

    /** One 0xRRGGBB a triangle, where there is no texture. */
    public int[] colours() {
        return colours;
    }

    /** Six numbers a triangle, where there is a texture. */
    public float[] uvs() {
        return uvs;
    }

    public @Nullable Texture texture() {
        return texture;
    }

    public Blend blend() {
        return texture == null ? Blend.OPAQUE : texture.blend();
    }

    public boolean isTwoSided() {
        return texture != null && texture.style().twoSided();
    }

    /** Corner 3n is the first of triangle n. */
    public Vector3f corner(int index, Vector3f into) {
        return into.set(points[3 * index], points[3 * index + 1], points[3 * index + 2]);
    }

    /** Towards the front, and twice the triangle's area long. */
    public Vector3f normal(int triangle) {
        Vector3f first = corner(3 * triangle, new Vector3f());
        return corner(3 * triangle + 1, new Vector3f())
                .sub(first)
                .cross(corner(3 * triangle + 2, new Vector3f()).sub(first));
    }

    /** With alpha, at the point that weighs a triangle's second and third corners so. */
    public int colourAt(int triangle, double second, double third) {
        int at = 6 * triangle;
        double first = 1 - second - third;
        return texture == null
                ? Colours.OPAQUE | colours[triangle]
                : texture.at(
                        first * uvs[at] + second * uvs[at + 2] + third * uvs[at + 4],
                        first * uvs[at + 1] + second * uvs[at + 3] + third * uvs[at + 5]);
    }

    /** Meets only what can be seen: not the back of a one-sided triangle, nor the gaps in a cut-out. */
    Optional<TriangleTree.Crossing> nearest(Vector3dc origin, Vector3dc direction, double limit) {
        return tree.get()
                .nearest(
                        origin,
                        direction,
                        limit,
                        (triangle, front, second, third) -> (front || isTwoSided())
                                && (blend() != Blend.CUT_OUT || colourAt(triangle, second, third) >>> 24 != 0));
    }

    /** Meets the back of a triangle too. */
    Optional<TriangleTree.Crossing> nearestSide(Vector3dc origin, Vector3dc direction, double limit) {
        return tree.get().nearest(origin, direction, limit, (triangle, front, second, third) -> true);
    }

    boolean touches(Box box) {
        return tree.get().touches(box);
    }
}
