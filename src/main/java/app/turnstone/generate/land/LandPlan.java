package app.turnstone.generate.land;

import app.turnstone.base.Refusal;
import java.util.stream.DoubleStream;

/**
 * All that decides what new land looks like. The three controls run from 0 to 1, and the middle is the usual.
 *
 * @param land how much of the area is dry
 */
public record LandPlan(Landform form, long seed, double land, double height, double ruggedness, Sketch sketch) {
    public static final double USUAL = 0.5;

    public LandPlan {
        if (!DoubleStream.of(land, height, ruggedness).allMatch(control -> control >= 0 && control <= 1)) {
            throw new Refusal("Land, height and ruggedness are each from 0 to 100");
        }
    }

    public static LandPlan of(Landform form, long seed) {
        return new LandPlan(form, seed, USUAL, USUAL, USUAL, Sketch.NONE);
    }

    public LandPlan with(Sketch drawn) {
        return new LandPlan(form, seed, land, height, ruggedness, drawn);
    }

    double dryShare() {
        return land < USUAL
                ? form.land * (0.35 + 1.3 * land)
                : form.land + (2 * land - 1) * Math.min(0.25, 0.998 - form.land);
    }

    /** In metres over the sea, for an area so many metres from its middle to its side. */
    double peak(double half) {
        return 3.7 * Math.sqrt(Math.min(half, 2500)) * form.height * Math.pow(2, 2.6 * (height - USUAL));
    }

    double uplandShare() {
        return Math.min(0.9, form.upland * (0.5 + ruggedness));
    }
}
