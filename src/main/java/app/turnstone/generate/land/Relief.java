package app.turnstone.generate.land;

import app.turnstone.base.Progress;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.field.Drainage;
import app.turnstone.geometry.field.HeightField;
import app.turnstone.geometry.field.Noise;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/**
 * New land at a coarse scale, in metres over the sea. It is what uplift and rivers come to once they are in balance: by the
 * stream-power law, the slope at each point then follows from its uplift and from how much land drains through it.
 */
final class Relief {
    static final double SPACING = 16;
    private static final int ROUNDS = 28;
    /** Where fewer square metres than this drain through, the ground is hillside and not yet valley. */
    private static final double HILLSIDE = 9000;

    private static final double PLAIN_SLOPE = 0.026;
    /** How far the waves have cut a cliff coast back, in metres. */
    private static final double CUT_BACK = 60;

    final LandPlan plan;
    final Box frame;
    final Noise noise;
    /** The metres from the shore, negative at sea. */
    final HeightField shore;
    /** From 0 on a beach to 1 where the land ends in a cliff. */
    final HeightField cliffs;

    final HeightField heights;
    final Drainage drainage;
    final List<Channel> rivers;

    /** The landform fills the {@code frame}, and goes on over the rest of the {@code area}. */
    Relief(LandPlan plan, Box frame, Box area, Progress progress) {
        this.plan = plan;
        this.frame = frame;
        noise = new Noise(new SplittableRandom(~plan.seed()).nextLong());
        HeightField grid = HeightField.over(area, SPACING);
        shore = new Coastline(plan, frame).distances(grid, plan.sketch().of(Sketch.Kind.FLAT));
        HeightField upland = upland(grid);
        boolean hasCliffs = plan.form() != Landform.VALLEY && plan.form() != Landform.HILLS;
        cliffs = grid.blank()
                .set(index -> hasCliffs
                        ? Noise.step(0.25, 0.55, upland.values[index])
                                * Noise.step(
                                        -0.15,
                                        0.15,
                                        noise.layered(grid.x(index), grid.z(index), 520, 3, 1)
                                                + 0.4 * (plan.ruggedness() - 0.5))
                        : 0);
        HeightField oldShore = grid.blank().set(index -> shore.values[index] + CUT_BACK * cliffs.values[index]);
        boolean hasSea = IntStream.range(0, grid.values.length).anyMatch(index -> oldShore.values[index] <= 0);
        IntPredicate outlet = index -> hasSea ? oldShore.values[index] <= 0 : grid.isEdge(index);
        heights = Drainage.fill(
                grid.blank()
                        .set(index -> outlet.test(index)
                                ? 0
                                : Math.min(oldShore.values[index], 2000)
                                        * (0.02 + 0.1 * upland.values[index])
                                        * (1 + 0.8 * noise.layered(grid.x(index), grid.z(index), 300, 4, 2))),
                outlet);
        drainage = balance(upland, outlet, progress);
        HeightField soft = heights.blurred(1);
        heights.set(index -> 0.7 * heights.values[index] + 0.3 * soft.values[index]);
        rivers = RiverCourses.of(this);
    }

    double half() {
        return Math.min(frame.size().x(), frame.size().z()) / 2;
    }

    /** From 0 on the plains to 1 at the crest of a range. */
    private HeightField upland(HeightField grid) {
        double wavelength = Math.min(1.25 * half(), 1500);
        double inland = plan.form() == Landform.VALLEY ? 1.5 : plan.form() == Landform.HILLS ? 0.1 : 0.55;
        HeightField score = plan.sketch()
                .distances(Sketch.Kind.RIDGE, grid)
                .map(ridge -> ridge.set(index -> -ridge.values[index] / Math.min(260, 0.3 * half())
                        + 0.25 * noise.layered(grid.x(index), grid.z(index), 260, 1, 2)))
                .map(ridge -> ridge.set(index -> ridge.values[index] + 1))
                .orElseGet(() -> ranked(grid.blank()
                        .set(index -> noise.layered(grid.x(index), grid.z(index), wavelength, 0, 2)
                                + 0.45 * noise.ridged(grid.x(index), grid.z(index), 0.7 * wavelength, 1)
                                + inland * Math.min(1, shore.values[index] / Math.min(600, 0.6 * half())))));
        Optional<HeightField> flats = plan.sketch().distances(Sketch.Kind.FLAT, grid);
        return score.set(index -> {
            double rise = Math.max(0, Math.min(1, score.values[index]));
            return Noise.step(0, 0.3, rise)
                    * (0.4 + 0.6 * rise)
                    * flats.map(inside -> Noise.step(0, -120, inside.values[index]))
                            .orElse(1.0);
        });
    }

    /** Stretches scores so that the upland's share of the land is above 0, and the highest is 1. */
    private HeightField ranked(HeightField score) {
        DoubleStream.Builder onLand = DoubleStream.builder().add(0);
        score.within(frame, index -> {
            if (shore.values[index] > 0) {
                onLand.add(score.values[index]);
            }
        });
        double[] sorted = onLand.build().sorted().toArray();
        double foot = sorted[(int) ((1 - plan.uplandShare()) * (sorted.length - 1))];
        double top = sorted[(int) (0.97 * (sorted.length - 1))];
        return score.set(index -> (score.values[index] - foot) / Math.max(1e-6, top - foot));
    }

    /** Each round lets the rivers find their way over the last heights, and then builds the heights anew along the rivers. */
    private Drainage balance(HeightField upland, IntPredicate outlet, Progress progress) {
        float[] balanced = new float[heights.values.length];
        double steepest = 0.45 + 0.6 * plan.ruggedness();
        double uplift = 0.6;
        Drainage flow = Drainage.of(heights, outlet, plan.seed());
        for (int round = 0; round < ROUNDS; round++) {
            progress.checkCancelled();
            progress.report("Raising the land", round, ROUNDS);
            double peak = 1;
            for (int index : flow.order) {
                double catchment = flow.catchments[index] / fineness();
                double slope = (PLAIN_SLOPE + uplift * upland.values[index]) / (1 + catchment / HILLSIDE)
                        + 0.035 * upland.values[index] / (1 + catchment / 200_000);
                balanced[index] = flow.receivers[index] == index
                        ? 0
                        : (float) (balanced[flow.receivers[index]]
                                + flow.step(index) * Math.max(2e-4, Math.min(steepest, slope)));
                peak = balanced[index] > peak && isInFrame(index) ? balanced[index] : peak;
            }
            uplift = Math.max(0.02, Math.min(3, uplift * Math.sqrt(plan.peak(half()) / peak)));
            // A stream that has just been captured must not become a slot, so no bank may be steeper than a hillside
            // can be.
            heights.set(index -> (heights.values[index] + balanced[index]) / 2 / steepest)
                    .spread()
                    .set(index -> heights.values[index] * steepest);
            flow = Drainage.of(heights, outlet, plan.seed());
        }
        return flow;
    }

    /** What catchments are scaled by, so that a small map has as many ridges and rivers as its size suggests. */
    double fineness() {
        return Math.max(0.25, Math.min(1, Math.pow(half() / 960, 1.4)));
    }

    boolean isInFrame(int index) {
        return frame.distanceTo(new Vector3d(heights.x(index), 0, heights.z(index))) == 0;
    }

    /** The height over the sea at a place, with its beach or cliff, from the height that the rivers have left there. */
    double atShore(double x, double z, double inland) {
        double distance = shore.smoothAt(x, z);
        double cliff = cliffs.at(x, z);
        if (distance < 0) {
            // Deep enough to look like the open sea where the tiles end.
            return -24 * Math.tanh(-distance / 150);
        }
        double beach = 3 * distance / (distance + 20);
        return beach + Math.min(inland, Math.max(0, distance - 8) * (0.45 + 2.2 * cliff));
    }

    /** The heights over the sea, with shores and rivers, on the coarse grid. */
    HeightField outline() {
        HeightField field =
                heights.blank().set(index -> atShore(heights.x(index), heights.z(index), heights.values[index]));
        rivers.forEach(river -> river.carve(field));
        return field;
    }
}
