package app.turnstone.cli.session;

import app.turnstone.generate.land.LandPlan;
import app.turnstone.generate.land.Landform;
import app.turnstone.generate.land.Sketch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The seed and the three controls of new land. */
public final class LandOptions {
    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same land (default 1).")
    private long seed = 1;

    @Option(
            names = "--land",
            paramLabel = "0..100",
            description = "How much land there is (default 50, or 80 for a populated map).")
    private @Nullable Double land;

    @Option(names = "--height", paramLabel = "0..100", description = "How high it is (default 50).")
    private double height = 100 * LandPlan.USUAL;

    @Option(names = "--ruggedness", paramLabel = "0..100", description = "How rugged it is (default 50).")
    private double ruggedness = 100 * LandPlan.USUAL;

    public LandPlan plan(Landform form) {
        return plan(form, LandPlan.USUAL);
    }

    public LandPlan plan(Landform form, double usualLand) {
        return new LandPlan(
                form, seed, land == null ? usualLand : land / 100, height / 100, ruggedness / 100, Sketch.NONE);
    }
}
