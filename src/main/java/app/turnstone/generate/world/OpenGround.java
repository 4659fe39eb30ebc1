package app.turnstone.generate.world;

import app.turnstone.generate.furnish.SpawnRoom;
import app.turnstone.generate.town.Town;
import app.turnstone.level.SpawnKind;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Occupancy;
import app.turnstone.model.site.Site;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Finds gentle, dry ground on which nothing stands. For one thread. */
final class OpenGround {
    /** In degrees. */
    private static final double STEEPEST = 14;

    private final Site site;
    private final Occupancy occupancy;
    private final SpawnRoom room;
    private final RandomGenerator random;

    OpenGround(Site site, RandomGenerator random) {
        this.site = site;
        this.random = random;
        occupancy = new Occupancy(site);
        room = new SpawnRoom(site);
    }

    /** Up to so many places that pass a test, as far apart as they come. */
    List<Vec3> spread(int count, Predicate<Vec3> wanted) {
        double half = site.things().level().info().size().playableHalf() - 24;
        List<Vec3> all = IntStream.range(0, 4000 + 60 * count)
                .mapToObj(i -> Vec3.of(random.nextDouble(-half, half), 0, random.nextDouble(-half, half)))
                .map(at -> at.withY(site.ground().heightAt(at.x(), at.z())))
                .filter(at -> wanted.test(at) && isOpen(at))
                .limit(12L * count)
                .toList();
        double[] gaps = new double[all.size()];
        Arrays.fill(gaps, Double.MAX_VALUE);
        List<Vec3> chosen = new ArrayList<>();
        while (chosen.size() < Math.min(count, all.size())) {
            Vec3 next = all.get(IntStream.range(0, all.size())
                    .boxed()
                    .max(Comparator.comparingDouble(i -> gaps[i]))
                    .orElseThrow());
            chosen.add(next);
            Arrays.setAll(gaps, i -> Math.min(gaps[i], all.get(i).minus(next).length()));
        }
        return chosen;
    }

    boolean isOpen(Vec3 at) {
        return site.ground().isSolid(at.x(), at.z())
                && site.ground().slopeAt(at.x(), at.z()) < STEEPEST
                && !occupancy.isWet(at.plus(Vec3.of(0, -1, 0)))
                && occupancy.at(at, 3) == Occupancy.Use.FREE
                && room.fits(SpawnKind.ANIMAL, at);
    }

    /** The metres to the nearest of some places, 0 within one. */
    static double gap(Vec3 at, List<Town> towns) {
        return towns.stream()
                .mapToDouble(town -> town.area().distanceTo(at.toVector()))
                .min()
                .orElse(Double.MAX_VALUE);
    }
}
