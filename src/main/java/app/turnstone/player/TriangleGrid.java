package app.turnstone.player;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.apache.commons.lang3.math.NumberUtils;
import org.joml.Vector3fc;

/** The triangles of one {@link SolidTile}, listed by the small squares that a body can touch them from. */
final class TriangleGrid {
    /** A square's side in metres. */
    private static final int SQUARE = 1;

    private static final int SQUARES = SolidTile.SIDE / SQUARE;
    private static final double MARGIN = Physics.RADIUS + 0.01;
    private static final int[] NONE = {};

    private final double minX;
    private final double minZ;
    private final List<Triangle> triangles = new ArrayList<>();
    private final int[][] lists = new int[SQUARES * SQUARES][];
    private final int[] sizes = new int[SQUARES * SQUARES];

    TriangleGrid(double minX, double minZ, List<Solid> solids) {
        this.minX = minX;
        this.minZ = minZ;
        Arrays.fill(lists, NONE);
        solids.forEach(solid -> solid.shape().forEach(solid.matrix(), (a, b, c) -> add(a, b, c, solid)));
    }

    private void add(Vector3fc a, Vector3fc b, Vector3fc c, Solid solid) {
        int west = square(NumberUtils.min(a.x(), b.x(), c.x()) - minX - MARGIN);
        int east = square(NumberUtils.max(a.x(), b.x(), c.x()) - minX + MARGIN);
        int south = square(NumberUtils.min(a.z(), b.z(), c.z()) - minZ - MARGIN);
        int north = square(NumberUtils.max(a.z(), b.z(), c.z()) - minZ + MARGIN);
        if (east < 0
                || north < 0
                || west >= SQUARES
                || south >= SQUARES
                || !a.isFinite()
                || !b.isFinite()
                || !c.isFinite()) {
            return;
        }
        Triangle triangle = new Triangle(a, b, c, solid);
        for (int row = Math.max(0, south); row <= Math.min(SQUARES - 1, north); row++) {
            for (int column = Math.max(0, west); column <= Math.min(SQUARES - 1, east); column++) {
                if (triangle.comesNear(
                        minX + SQUARE * (column + 0.5), minZ + SQUARE * (row + 0.5), 0.5 * SQUARE + MARGIN)) {
                    int at = row * SQUARES + column;
                    lists[at] = sizes[at] < lists[at].length ? lists[at] : Arrays.copyOf(lists[at], 2 * sizes[at] + 4);
                    lists[at][sizes[at]++] = triangles.size();
                }
            }
        }
        triangles.add(triangle);
    }

    void addTo(Column into, double x, double z, double radius, Predicate<Solid> isOpen) {
        int at = index(x, z);
        for (int i = 0; i < sizes[at]; i++) {
            Triangle triangle = triangles.get(lists[at][i]);
            if (triangle.reachesInto(into.from(), into.to())
                    && (triangle.owner.role() != Solid.Role.MOVABLE || !isOpen.test(triangle.owner))) {
                triangle.addTo(into, x, z, radius);
            }
        }
    }

    /** Whether any triangle that a body can touch from a place passes a test. */
    boolean anyNear(double x, double z, Predicate<Triangle> test) {
        int at = index(x, z);
        for (int i = 0; i < sizes[at]; i++) {
            if (test.test(triangles.get(lists[at][i]))) {
                return true;
            }
        }
        return false;
    }

    private int index(double x, double z) {
        return Math.max(0, Math.min(SQUARES - 1, square(z - minZ))) * SQUARES
                + Math.max(0, Math.min(SQUARES - 1, square(x - minX)));
    }

    private static int square(double metres) {
        return (int) Math.floor(metres / SQUARE);
    }
}
