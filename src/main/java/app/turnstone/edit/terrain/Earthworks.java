package app.turnstone.edit.terrain;

import app.turnstone.geometry.field.HeightField;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.value.Vec3;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** Brings the ground to given heights in places, with banks that ease into the land around. */
final class Earthworks {
    /** The widest that a bank gets, in metres. */
    static final double BANK = 32;

    private record Sample(int x, int z) {}

    /** What the places around one sample want of it. Of those that cover it the lowest counts; the rest pull by nearness. */
    private static final class Wish {
        private double nearest = Double.POSITIVE_INFINITY;
        private double covered = Double.POSITIVE_INFINITY;
        private double sum;
        private double weights;
    }

    private final Map<Sample, Wish> wishes = new HashMap<>();

    /** A sample lies so many metres outside a place that wants a height; 0 if it is inside. */
    void want(int x, int z, double distance, double height) {
        if (distance < BANK) {
            Wish wish = wishes.computeIfAbsent(new Sample(x, z), key -> new Wish());
            wish.nearest = Math.min(wish.nearest, distance);
            wish.covered = distance <= 0 ? Math.min(wish.covered, height) : wish.covered;
            double weight = Math.pow(Math.max(distance, 0.01), -4);
            wish.sum += weight * height;
            wish.weights += weight;
        }
    }

    /**
     * A bank is the wider, the more height it has to make up.
     *
     * @param spared how far a point is from ground that must be left alone; at 0 or less, it is such ground
     * @param fences the same for ground that only the banks leave alone
     */
    void apply(TerrainDraft draft, Stroke.Way way, ToDoubleFunction<Vec3> spared, HeightField fences) {
        wishes.forEach((sample, wish) -> {
            double old = draft.height(sample.x, sample.z);
            double change = way.towards(old, wish.nearest <= 0 ? wish.covered : wish.sum / wish.weights) - old;
            double share = new Dab(Math.min(BANK, 8 + 2 * Math.abs(change)), 1, 1).weight(Math.max(0, wish.nearest));
            if (share > 0 && change != 0) {
                Vec3 at = Vec3.of((double) sample.x * HeightTile.SPACING, old, (double) sample.z * HeightTile.SPACING);
                double clear = Math.max(
                        0, Math.min(spared.applyAsDouble(at), wish.nearest <= 0 ? BANK : fences.at(at.x(), at.z())));
                share *= wish.nearest <= 0 || clear >= BANK ? 1 : clear / (clear + wish.nearest * (1 - clear / BANK));
                if (clear > 0) {
                    draft.setHeight(sample.x, sample.z, old + change * share);
                }
            }
        });
    }
}
