package app.turnstone.edit.placing;

import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Water;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingKind;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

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

    /** The most that the box around a filled area may have room for. */
    private static final int MAX_SQUARES = 300_000;

    private static final double HECTARE = 10_000;

    /**
     * Where to scatter.
     *
     * @param holds is given points of the ground
     * @param apart the least distance between two things, in metres
     */
    public record Area(Box bounds, Predicate<Vec3> holds, double apart, int most) {
        public static Area circle(Vec3 centre, double radius) {
            return new Area(
                    Box.around(centre, Vec3.all(radius)),
                    point -> point.minus(centre).withY(0).length() <= radius,
                    0,
                    MAX_PER_DAB);
        }

        /** Inside a closed outline, seen from above. */
        public static Area outline(List<Vec3> corners) {
            Path2D.Double path = new Path2D.Double();
            path.moveTo(corners.get(0).x(), corners.get(0).z());
            corners.forEach(corner -> path.lineTo(corner.x(), corner.z()));
            return new Area(Box.of(corners.stream()), point -> path.contains(point.x(), point.z()), 0, MAX_SQUARES);
        }

        public Area limited(Predicate<Vec3> allowed, double metresApart) {
            return new Area(bounds, holds.and(allowed), metresApart, most);
        }
    }

    /**
     * New things for one dab. The map is cut into squares of one thing each; whether and where a square gets its thing
     * follows from the seed alone, so the dabs of a stroke join up without clumps.
     *
     * @param kinds what to choose from
     * @param existing the positions of such things that already stand near the circle
     */
    public List<Thing> dab(
            Level level, List<Thing> kinds, Vec3 centre, double radius, Collection<Vec3> existing, long seed) {
        return fill(level, kinds, Area.circle(centre, radius), existing, seed);
    }

    /** Like {@link #dab}, for any area. A kind that is given twice is twice as likely. */
    public List<Thing> fill(Level level, List<Thing> kinds, Area area, Collection<Vec3> existing, long seed) {
        double side = spacing();
        Box bounds = area.bounds;
        if (area.most > MAX_PER_DAB
                && (bounds.size().x() / side) * (bounds.size().z() / side) > MAX_SQUARES) {
            throw new Refusal(Words.format(
                    "That area has room for more than %,d things. Draw a smaller one, or lower the density",
                    MAX_SQUARES));
        }
        Set<Long> taken = existing.stream().map(point -> square(point, side)).collect(Collectors.toSet());
        Map<Long, List<Vec3>> neighbours = new HashMap<>();
        existing.forEach(point -> note(neighbours, point, area.apart));
        Ground ground = level.ground();
        Water water = Water.of(level);
        boolean turnsTrees = level.get(LevelFile.TREES).storesTransforms();
        List<Thing> added = new ArrayList<>();
        for (int column = (int) Math.floor(bounds.minX() / side); column * side <= bounds.maxX(); column++) {
            for (int row = (int) Math.floor(bounds.minZ() / side);
                    row * side <= bounds.maxZ() && added.size() < area.most;
                    row++) {
                SplittableRandom random = new SplittableRandom(seed * 0x2545F4914F6CDD1DL + square(column, row));
                double x = (column + random.nextDouble(0.1, 0.9)) * side;
                double z = (row + random.nextDouble(0.1, 0.9)) * side;
                Vec3 at = Vec3.of(x, ground.heightAt(x, z), z);
                if (!taken.contains(square(column, row))
                        && area.holds.test(at)
                        && suits(ground, water, x, z)
                        && hasRoom(neighbours, at, area.apart)) {
                    note(neighbours, at, area.apart);
                    Thing thing = kinds.get(random.nextInt(kinds.size())).movedTo(at);
                    // In an old file the game varies trees itself, and a rotation would force an upgrade.
                    added.add(thing.kind() == ThingKind.TREE && !turnsTrees ? thing : varied(thing, random));
                }
            }
        }
        return added;
    }

    private static void note(Map<Long, List<Vec3>> neighbours, Vec3 point, double apart) {
        if (apart > 0) {
            neighbours
                    .computeIfAbsent(square(point, apart), key -> new ArrayList<>())
                    .add(point);
        }
    }

    private static boolean hasRoom(Map<Long, List<Vec3>> neighbours, Vec3 point, double apart) {
        return apart <= 0
                || IntStream.range(0, 9)
                        .mapToObj(i -> square(point, apart) + square(i / 3 - 1, i % 3 - 1))
                        .flatMap(key -> neighbours.getOrDefault(key, List.of()).stream())
                        .noneMatch(other -> other.minus(point).withY(0).length() < apart);
    }

    private static long square(Vec3 point, double side) {
        return square((int) Math.floor(point.x() / side), (int) Math.floor(point.z() / side));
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
