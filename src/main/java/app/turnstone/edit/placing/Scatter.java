package app.turnstone.edit.placing;

import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Water;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/**
 * A brush that fills a circle with things up to a density. Going over the same ground again adds nothing.
 *
 * @param density things on a hectare (100 m square)
 * @param minSlope in degrees
 * @param sizeSpread 0.2 varies the size by a fifth either way
 */
public record Scatter(
        double density, double minSlope, double maxSlope, boolean randomYaw, double sizeSpread, boolean underWater) {
    /** Keeps one dab within a frame or two at any radius and density. */
    public static final int MAX_PER_DAB = 1000;

    private static final double HECTARE = 10_000;

    /**
     * New things for one dab. The map is cut into squares of one thing each; whether and where a square gets its thing
     * follows from the seed alone, so the dabs of a stroke join up without clumps.
     *
     * @param kinds what to choose from
     * @param existing the positions of such things that already stand near the circle
     */
    public List<Thing> dab(
            Level level, List<Thing> kinds, Vec3 centre, double radius, Collection<Vec3> existing, long seed) {
        double side = spacing();
        Set<Long> taken = existing.stream()
                .map(point -> square((int) Math.floor(point.x() / side), (int) Math.floor(point.z() / side)))
                .collect(Collectors.toSet());
        Ground ground = level.ground();
        Water water = Water.of(level);
        boolean turnsTrees = level.get(LevelFile.TREES).storesTransforms();
        List<Thing> added = new ArrayList<>();
        for (int column = (int) Math.floor((centre.x() - radius) / side);
                column * side <= centre.x() + radius;
                column++) {
            for (int row = (int) Math.floor((centre.z() - radius) / side);
                    row * side <= centre.z() + radius && added.size() < MAX_PER_DAB;
                    row++) {
                SplittableRandom random = new SplittableRandom(seed * 0x2545F4914F6CDD1DL + square(column, row));
                double x = (column + random.nextDouble(0.1, 0.9)) * side;
                double z = (row + random.nextDouble(0.1, 0.9)) * side;
                if (Math.hypot(x - centre.x(), z - centre.z()) <= radius
                        && !taken.contains(square(column, row))
                        && suits(ground, water, x, z)) {
                    Thing thing = kinds.get(random.nextInt(kinds.size())).movedTo(Vec3.of(x, ground.heightAt(x, z), z));
                    // In an old file the game varies trees itself, and a rotation would force an upgrade.
                    added.add(thing.kind() == ThingKind.TREE && !turnsTrees ? thing : varied(thing, random));
                }
            }
        }
        return added;
    }

    /** The side of the square that holds one thing, in metres. */
    public double spacing() {
        return Math.sqrt(HECTARE / density);
    }

    private boolean suits(Ground ground, Water water, double x, double z) {
        double slope = ground.slopeAt(x, z);
        return ground.isSolid(x, z)
                && slope >= minSlope
                && slope <= maxSlope
                && (underWater || !water.contains(x, ground.heightAt(x, z), z));
    }

    private Thing varied(Thing thing, SplittableRandom random) {
        Pose pose = thing.pose().withYaw(randomYaw ? random.nextDouble(360) : 0);
        return thing.withPose(pose.withScale(pose.scale().times(1 + sizeSpread * random.nextDouble(-1, 1))));
    }

    private static long square(int column, int row) {
        return ((long) column << 32) + row;
    }
}
