package app.turnstone.geometry;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.lang3.math.NumberUtils;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A hierarchy of boxes over triangles, so that a ray is tested against a few of them and not all. */
public final class TriangleTree {
    private static final int LEAF = 4;

    /** Decides whether a crossing counts. */
    @FunctionalInterface
    public interface Filter {
        /** The two shares weigh the triangle's second and third corners at the crossing. */
        boolean counts(int triangle, boolean front, double second, double third);
    }

    /** The distance is in lengths of the ray's direction. */
    public record Crossing(int triangle, double distance) {}

    private final float[] points;
    private final int[] order;

    /** Six numbers a node. Node n has the children 2n and 2n + 1, which each take half of its triangles. */
    private final float[] boxes;

    /** Takes nine numbers a triangle, and keeps the array. */
    public TriangleTree(float[] points) {
        this.points = points;
        order = IntStream.range(0, points.length / 9).toArray();
        boxes = new float[6 * 4 * Integer.highestOneBit(order.length / LEAF + 1)];
        build(1, 0, order.length);
    }

    private void build(int node, int from, int to) {
        int widest = 0;
        for (int axis = 0; axis < 3; axis++) {
            float least = Float.MAX_VALUE;
            float most = -Float.MAX_VALUE;
            for (int corner = 3 * from; corner < 3 * to; corner++) {
                float value = points[9 * order[corner / 3] + 3 * (corner % 3) + axis];
                least = Math.min(least, value);
                most = Math.max(most, value);
            }
            boxes[6 * node + axis] = least - 1e-4f;
            boxes[6 * node + 3 + axis] = most + 1e-4f;
            widest = most - least > boxes[6 * node + 3 + widest] - boxes[6 * node + widest] ? axis : widest;
        }
        if (to - from > LEAF) {
            sort(from, to, widest);
            build(2 * node, from, (from + to) / 2);
            build(2 * node + 1, (from + to) / 2, to);
        }
    }

    /** By centre. Each key has the centre, in millimetres, above the triangle's number. */
    private void sort(int from, int to, int axis) {
        long[] keys = new long[to - from];
        for (int i = from; i < to; i++) {
            int at = 9 * order[i] + axis;
            keys[i - from] = (long) (int) (333 * (points[at] + points[at + 3] + points[at + 6])) << 32 | order[i];
        }
        Arrays.sort(keys);
        for (int i = from; i < to; i++) {
            order[i] = (int) keys[i - from];
        }
    }

    /** The nearest crossing short of the limit that counts. */
    public Optional<Crossing> nearest(Vector3dc origin, Vector3dc direction, double limit, Filter filter) {
        Search search = new Search(origin, direction, limit, filter);
        search.visit(1, 0, order.length);
        return search.found < 0 ? Optional.empty() : Optional.of(new Crossing(search.found, search.reach));
    }

    /** Whether a triangle reaches into a box. Near the corner of a slanting one, it may say so wrongly. */
    public boolean touches(Box box) {
        return touches(
                new float[] {box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ()},
                1,
                0,
                order.length);
    }

    private boolean touches(float[] box, int node, int from, int to) {
        for (int axis = 0; axis < 3; axis++) {
            if (boxes[6 * node + axis] > box[3 + axis] || boxes[6 * node + 3 + axis] < box[axis]) {
                return false;
            }
        }
        return to - from > LEAF
                ? touches(box, 2 * node, from, (from + to) / 2) || touches(box, 2 * node + 1, (from + to) / 2, to)
                : IntStream.range(from, to).anyMatch(i -> touches(box, 9 * order[i]));
    }

    private boolean touches(float[] box, int at) {
        for (int axis = 0; axis < 3; axis++) {
            if (NumberUtils.min(points[at + axis], points[at + 3 + axis], points[at + 6 + axis]) > box[3 + axis]
                    || NumberUtils.max(points[at + axis], points[at + 3 + axis], points[at + 6 + axis]) < box[axis]) {
                return false;
            }
        }
        Vector3d first = new Vector3d(points[at], points[at + 1], points[at + 2]);
        Vector3d normal = new Vector3d(points[at + 3], points[at + 4], points[at + 5])
                .sub(first)
                .cross(new Vector3d(points[at + 6], points[at + 7], points[at + 8]).sub(first));
        return Intersectiond.testAabPlane(
                box[0], box[1], box[2], box[3], box[4], box[5], normal.x, normal.y, normal.z, -normal.dot(first));
    }

    private final class Search {
        private final Vector3dc origin;
        private final Vector3dc direction;
        private final Filter filter;
        private final Vector3d toSecond = new Vector3d();
        private final Vector3d toThird = new Vector3d();
        private final Vector3d offset = new Vector3d();
        private final Vector3d across = new Vector3d();
        private double reach;
        private int found = -1;

        Search(Vector3dc origin, Vector3dc direction, double limit, Filter filter) {
            this.origin = origin;
            this.direction = direction;
            this.filter = filter;
            reach = limit;
        }

        void visit(int node, int from, int to) {
            if (!enters(node)) {
                return;
            }
            if (to - from > LEAF) {
                visit(2 * node, from, (from + to) / 2);
                visit(2 * node + 1, (from + to) / 2, to);
            } else {
                for (int i = from; i < to; i++) {
                    test(order[i]);
                }
            }
        }

        private boolean enters(int node) {
            double near = 0;
            double far = reach;
            for (int axis = 0; axis < 3 && near <= far; axis++) {
                double one = (boxes[6 * node + axis] - origin.get(axis)) / direction.get(axis);
                double other = (boxes[6 * node + 3 + axis] - origin.get(axis)) / direction.get(axis);
                near = Math.max(near, Math.min(one, other));
                far = Math.min(far, Math.max(one, other));
            }
            return near <= far;
        }

        private void test(int triangle) {
            int at = 9 * triangle;
            offset.set(points[at], points[at + 1], points[at + 2]);
            toSecond.set(points[at + 3], points[at + 4], points[at + 5]).sub(offset);
            toThird.set(points[at + 6], points[at + 7], points[at + 8]).sub(offset);
            offset.negate().add(origin);
            double facing = toSecond.dot(direction.cross(toThird, across));
            double second = offset.dot(across) / facing;
            double third = direction.dot(offset.cross(toSecond)) / facing;
            double distance = toThird.dot(offset) / facing;
            if (second >= -1e-7
                    && third >= -1e-7
                    && second + third <= 1 + 1e-7
                    && distance > 0
                    && distance < reach
                    && filter.counts(triangle, facing > 0, second, third)) {
                reach = distance;
                found = triangle;
            }
        }
    }
}
