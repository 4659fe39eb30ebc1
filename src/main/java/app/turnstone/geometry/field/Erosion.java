package app.turnstone.geometry.field;

import app.turnstone.base.Progress;
import java.util.function.IntPredicate;

/** What rain and gravity do to a height field. */
public final class Erosion {
    private static final int ROUNDS = 6;
    /** Rock stands up to this slope; loose stones come to rest at the second. */
    private static final double ROCK = 1.3;

    private static final double SCREE = 0.7;

    private Erosion() {}

    /** Cuts gullies, drops what they carry where the ground levels out, and heaps scree under cliffs. The strength is from 0 to 1. */
    public static void weather(HeightField field, IntPredicate outlet, double strength, long seed, Progress progress) {
        HeightField before = field.copy();
        Drainage.fill(field, outlet);
        // Water crosses a hollow as if it were full, and leaves it as deep as it was.
        HeightField hollows = field.blank().set(index -> field.values[index] - before.values[index]);
        for (int round = 0; round < ROUNDS; round++) {
            progress.checkCancelled();
            progress.report("Eroding", round, ROUNDS);
            incise(field, Drainage.of(field, outlet, seed + round / 2), 0.05 * strength);
        }
        field.set(index -> field.values[index] - hollows.values[index]);
        HeightField change = field.blank()
                .set(index -> field.values[index] - before.values[index])
                .blurred(1);
        // Level ground, which hardly changes, does not change at all.
        field.set(index ->
                before.values[index] + change.values[index] * Noise.step(0.1, 0.4, Math.abs(change.values[index])));
        crumble(field, (int) Math.ceil(8 * strength));
    }

    /** One step of the stream-power law, solved implicitly from the outlets upwards, which is stable at any rate. */
    public static void incise(HeightField field, Drainage drainage, double rate) {
        float[] heights = field.values;
        float[] load = new float[heights.length];
        for (int index : drainage.order) {
            // A river's cut is bounded, or each would become a slot one point wide.
            double power = rate * Math.sqrt(Math.min(drainage.catchments[index], 12_000)) / drainage.step(index);
            float lowered = (float) ((heights[index] + power * heights[drainage.receivers[index]]) / (1 + power));
            load[index] = heights[index] - lowered;
            heights[index] = lowered;
        }
        for (int n = drainage.order.length - 1; n >= 0; n--) {
            int index = drainage.order[n];
            int below = drainage.receivers[index];
            double slope = (heights[index] - heights[below]) / drainage.step(index);
            float settled = below == index
                    ? 0
                    : (float) Math.min(0.08 * load[index], Math.max(0, 0.04 - slope) * field.spacing);
            heights[index] += settled;
            load[below] += load[index] - settled;
        }
    }

    /** Lets stones fall from what is too steep to stand, and roll until they rest. No ground is lost. */
    public static void crumble(HeightField field, int rounds) {
        float[] heights = field.values;
        float[] loose = new float[heights.length];
        for (int round = 0; round < rounds; round++) {
            for (int index = 0; index < heights.length - field.width; index++) {
                if ((index + 1) % field.width != 0) {
                    slide(field, loose, index, index + 1);
                }
                slide(field, loose, index, index + field.width);
            }
        }
    }

    private static void slide(HeightField field, float[] loose, int a, int b) {
        float[] heights = field.values;
        double drop = Math.abs(heights[a] - heights[b]);
        if (drop > SCREE * field.spacing) {
            int high = heights[a] > heights[b] ? a : b;
            int low = a + b - high;
            float moved = (float) Math.max(
                    Math.min(loose[high], (drop - SCREE * field.spacing) / 3), (drop - ROCK * field.spacing) / 10);
            heights[high] -= moved;
            heights[low] += moved;
            loose[high] = Math.max(0, loose[high] - moved);
            loose[low] += moved;
        }
    }

    /** The height that ground has once it is cut into level steps of so many metres. */
    public static double terraced(double height, double step) {
        double below = Math.floor(height / step);
        return step * (below + Noise.step(0.3, 0.7, height / step - below));
    }
}
