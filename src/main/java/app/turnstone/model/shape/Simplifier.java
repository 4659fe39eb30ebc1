package app.turnstone.model.shape;

import app.turnstone.base.Colours;
import app.turnstone.geometry.Box;
import app.turnstone.level.value.Vec3;
import app.turnstone.unity.StoredMaterial.Blend;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Makes shapes of a few plain triangles, for things that are only a few pixels large. */
public final class Simplifier {
    private static final int CELLS = 4;
    private static final int SIDES = 5;

    /** Leaves shade each other, which a closed crown cannot. */
    private static final double SHADE = 0.9;

    private record Heaviest<T>(T value, float area) {
        Heaviest<T> or(Heaviest<T> other) {
            return other.area > area ? other : this;
        }
    }

    private Simplifier() {}

    /** Joins the corners that share a cell of a coarse grid, and keeps the triangles that still have an area. */
    public static Shape coarsened(Shape shape) {
        Map<Integer, Heaviest<Vector3f>> corners = new HashMap<>();
        Map<List<Integer>, Heaviest<Integer>> faces = new LinkedHashMap<>();
        for (ModelPart part : shape.parts()) {
            Texture texture = part.texture();
            // A fence of wire or a pane of glass would turn into a wall.
            for (int triangle = 0;
                    triangle < part.triangles() && (texture == null || texture.mean() >>> 24 > 80);
                    triangle++) {
                float area = part.normal(triangle).length();
                List<Integer> cells = new ArrayList<>();
                for (int corner = 0; corner < 3; corner++) {
                    Vector3f point = part.corner(3 * triangle + corner, new Vector3f());
                    cells.add(cell(shape.box(), point));
                    corners.merge(cells.get(corner), new Heaviest<>(point, area), Heaviest::or);
                }
                Heaviest<Integer> colour =
                        new Heaviest<>(texture == null ? part.colours()[triangle] : texture.mean(), area);
                if (new HashSet<>(cells).size() == 3) {
                    Collections.rotate(cells, -cells.indexOf(Collections.min(cells)));
                    faces.merge(cells, colour, Heaviest::or);
                    if (part.isTwoSided()) {
                        faces.merge(List.of(cells.get(0), cells.get(2), cells.get(1)), colour, Heaviest::or);
                    }
                }
            }
        }
        ShapeBuilder result = new ShapeBuilder();
        faces.forEach((cells, colour) -> {
            List<Vector3f> points = cells.stream()
                    .map(cell -> Objects.requireNonNull(corners.get(cell)).value)
                    .toList();
            result.add(points.get(0), points.get(1), points.get(2), colour.value);
        });
        return result.build();
    }

    private static int cell(Box box, Vector3f point) {
        Vec3 size = box.size();
        return step(point.x - box.minX(), size.x())
                + CELLS * (step(point.y - box.minY(), size.y()) + CELLS * step(point.z - box.minZ(), size.z()));
    }

    private static int step(float offset, float size) {
        return Math.round((CELLS - 1) * offset / Math.max(1e-6f, size));
    }

    /** A closed crown where a tree has its leaves, on a trunk. Nothing for a shape without cut-out leaves. */
    public static Optional<Shape> crown(Shape tree) {
        List<Vector3f> leaves = new ArrayList<>();
        int green = 0;
        int bark = 0;
        Random random = new Random(0);
        for (ModelPart part : tree.parts()) {
            Texture texture = part.texture();
            if (texture == null || texture.blend() != Blend.CUT_OUT) {
                bark = texture == null ? part.colours()[0] : texture.mean();
                continue;
            }
            green = texture.mean();
            for (int i = 0; i < 1500; i++) {
                int triangle = random.nextInt(part.triangles());
                float second = random.nextFloat();
                float third = random.nextFloat();
                if (second + third < 1 && part.colourAt(triangle, second, third) >>> 24 != 0) {
                    leaves.add(part.corner(3 * triangle, new Vector3f())
                            .mul(1 - second - third)
                            .fma(second, part.corner(3 * triangle + 1, new Vector3f()))
                            .fma(third, part.corner(3 * triangle + 2, new Vector3f())));
                }
            }
        }
        return leaves.size() < 20
                ? Optional.empty()
                : Optional.of(crown(
                        leaves, Colours.times(green, SHADE), bark, tree.box().minY()));
    }

    private static Shape crown(List<Vector3f> leaves, int green, int bark, float foot) {
        leaves.sort(Comparator.comparingDouble(Vector3f::y));
        Vector3f middle = leaves.stream()
                .reduce(new Vector3f(), (sum, leaf) -> sum.add(leaf, new Vector3f()))
                .div(leaves.size());
        float bottom = leaves.get(0).y;
        float height = leaves.get(leaves.size() - 1).y - bottom;
        List<Vector2f> outline = new ArrayList<>(List.of(new Vector2f(0, bottom)));
        for (float share : new float[] {0.2f, 0.68f}) {
            float y = bottom + height * share;
            double[] radii = leaves.stream()
                    .filter(leaf -> Math.abs(leaf.y - y) < height / 6)
                    .mapToDouble(leaf -> Math.hypot(leaf.x - middle.x, leaf.z - middle.z))
                    .sorted()
                    .toArray();
            outline.add(new Vector2f(radii.length == 0 ? 0 : (float) radii[radii.length * 9 / 10], y));
        }
        outline.add(new Vector2f(0, bottom + height));
        ShapeBuilder result = new ShapeBuilder();
        turn(result, outline, SIDES, middle, green);
        turn(
                result,
                List.of(new Vector2f(height / 16, foot), new Vector2f(0, bottom + height / 2)),
                3,
                new Vector3f(),
                bark);
        return result.build();
    }

    /** An outline of radii and heights, from the bottom up, turned about the vertical through a point. */
    private static void turn(ShapeBuilder out, List<Vector2f> outline, int sides, Vector3fc axis, int colour) {
        BiFunction<Integer, Integer, Vector3f> point =
                (ring, side) -> new Vector3f(0, outline.get(ring).y, outline.get(ring).x)
                        .rotateY((float) (2 * Math.PI * side / sides))
                        .add(axis.x(), 0, axis.z());
        for (int ring = 0; ring + 1 < outline.size(); ring++) {
            for (int side = 0; side < sides; side++) {
                if (outline.get(ring).x > 0) {
                    out.add(
                            point.apply(ring, side),
                            point.apply(ring, side + 1),
                            point.apply(ring + 1, side + 1),
                            colour);
                }
                if (outline.get(ring + 1).x > 0) {
                    out.add(
                            point.apply(ring, side),
                            point.apply(ring + 1, side + 1),
                            point.apply(ring + 1, side),
                            colour);
                }
            }
        }
    }
}
