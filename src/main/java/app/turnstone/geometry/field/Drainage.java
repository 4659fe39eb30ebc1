package app.turnstone.geometry.field;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Where the rain that falls on a height field runs: from each point to one neighbour, and in the end to an outlet. */
public final class Drainage {
    private static final int[] EAST = {1, -1, 0, 0, 1, 1, -1, -1};
    private static final int[] NORTH = {0, 0, 1, -1, 1, -1, 1, -1};
    /** What a filled hollow rises by from point to point, in metres, so that water still finds its way across. */
    private static final float TILT = 0.002f;

    private static final double CHANCE = 0.35;

    /** For each point, the one that it drains to. An outlet drains to itself. */
    public final int[] receivers;
    /** Every point, each after the one that it drains to. */
    public final int[] order;
    /** The square metres that drain through each point. */
    public final float[] catchments;

    private final HeightField field;

    private Drainage(HeightField field, int[] receivers) {
        this.field = field;
        this.receivers = receivers;
        int count = receivers.length;
        int[] waiting = new int[count];
        for (int index = 0; index < count; index++) {
            waiting[receivers[index]] += receivers[index] == index ? 0 : 1;
        }
        order = new int[count];
        catchments = new float[count];
        Arrays.fill(catchments, (float) (field.spacing * field.spacing));
        int next = count;
        for (int source = 0; source < count; source++) {
            for (int index = source; waiting[index] == 0; index = receivers[index]) {
                waiting[index] = -1;
                order[--next] = index;
                if (receivers[index] != index) {
                    catchments[receivers[index]] += catchments[index];
                    waiting[receivers[index]]--;
                }
            }
        }
    }

    /** Linear in the points. A point with no lower neighbour is an outlet too, so {@link #fill} the field first. */
    public static Drainage of(HeightField field, IntPredicate outlet, long seed) {
        int[] receivers = new int[field.values.length];
        IntStream.range(0, field.depth).parallel().forEach(row -> {
            for (int index = row * field.width; index < (row + 1) * field.width; index++) {
                receivers[index] = outlet.test(index) ? index : downhill(field, index, seed);
            }
        });
        return new Drainage(field, receivers);
    }

    /** The steepest way, give or take: without some chance, every valley would run along the grid. */
    private static int downhill(HeightField field, int index, long seed) {
        boolean edge = field.isEdge(index);
        int best = index;
        double steepest = 0;
        for (int way = 0; way < EAST.length; way++) {
            int other =
                    edge ? field.beside(index, EAST[way], NORTH[way]) : index + EAST[way] + NORTH[way] * field.width;
            double drop = field.values[index] - field.values[other];
            double pull = drop <= 0 ? 0 : drop * (way < 4 ? 1 : 0.7071) * (1 + CHANCE * Noise.hash(seed, index, way));
            if (pull > steepest) {
                steepest = pull;
                best = other;
            }
        }
        return best;
    }

    /** Raises every hollow to the height at which it would spill towards an outlet. */
    public static HeightField fill(HeightField field, IntPredicate outlet) {
        boolean[] seen = new boolean[field.values.length];
        for (int index = 0; index < seen.length; index++) {
            seen[index] = outlet.test(index);
        }
        IndexQueue queue = new IndexQueue();
        for (int index = 0; index < seen.length; index++) {
            if (seen[index]
                    && !(seen[field.beside(index, 1, 0)]
                            && seen[field.beside(index, -1, 0)]
                            && seen[field.beside(index, 0, 1)]
                            && seen[field.beside(index, 0, -1)])) {
                queue.add(index, field.values[index]);
            }
        }
        while (!queue.isEmpty()) {
            int index = queue.poll();
            boolean edge = field.isEdge(index);
            for (int way = 0; way < EAST.length; way++) {
                int other = edge
                        ? field.beside(index, EAST[way], NORTH[way])
                        : index + EAST[way] + NORTH[way] * field.width;
                if (!seen[other]) {
                    seen[other] = true;
                    field.values[other] = Math.max(field.values[other], field.values[index] + TILT);
                    queue.add(other, field.values[other]);
                }
            }
        }
        return field;
    }

    /** The metres from a point to the one that it drains to. */
    public double step(int index) {
        int apart = Math.abs(index - receivers[index]);
        return apart == 1 || apart == field.width ? field.spacing : field.spacing * Math.sqrt(2);
    }
}
