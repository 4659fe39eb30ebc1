package app.turnstone.generate.land;

import app.turnstone.geometry.Course;
import app.turnstone.geometry.field.Drainage;
import app.turnstone.geometry.field.HeightField;
import app.turnstone.level.value.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Picks the streams of new land that become rivers. They are cut below the sea's level, so the sea itself fills them. */
final class RiverCourses {
    /** A river ends where its valley is higher than this, in metres, or drains fewer square metres than the second. */
    private static final double HIGHEST = 7;

    private static final double LEAST_CATCHMENT = 14_000;
    private static final int LEAST_POINTS = 7;

    private RiverCourses() {}

    static List<Channel> of(Relief relief) {
        Drainage flow = relief.drainage;
        int[] largestDonor = new int[flow.order.length];
        Arrays.fill(largestDonor, -1);
        for (int index : flow.order) {
            int below = flow.receivers[index];
            if (below != index
                    && (largestDonor[below] < 0 || flow.catchments[index] > flow.catchments[largestDonor[below]])) {
                largestDonor[below] = index;
            }
        }
        List<Channel> rivers = new ArrayList<>();
        for (Sketch.Mark drawn : relief.plan.sketch().of(Sketch.Kind.RIVER)) {
            rivers.add(new Channel(
                    new Course(
                            drawn.points().stream().map(point -> point.withY(0)).toList()),
                    24,
                    24));
        }
        int wanted = rivers.isEmpty() ? (int) Math.ceil(Math.pow(relief.half() / 480, 1.5)) : 0;
        Optional<HeightField> flats = relief.plan.sketch().distances(Sketch.Kind.FLAT, relief.heights);
        IntPredicate flows = index -> index >= 0
                && flow.catchments[index] >= LEAST_CATCHMENT * relief.fineness()
                && relief.heights.values[index] < HIGHEST
                && flats.map(inside -> inside.values[index] < -40).orElse(true);
        IntStream.range(0, flow.order.length)
                .filter(index -> flow.receivers[index] == index
                        && relief.shore.values[index] <= 0
                        && flow.catchments[index] > 3 * LEAST_CATCHMENT * relief.fineness())
                .mapToObj(mouth -> IntStream.iterate(mouth, flows, index -> largestDonor[index])
                        .toArray())
                .filter(points -> points.length >= LEAST_POINTS && relief.isInFrame(points[points.length - 1]))
                .sorted(Comparator.comparingInt(points -> -points.length))
                .limit(wanted)
                .forEach(points -> rivers.add(channel(relief, points)));
        return rivers;
    }

    private static Channel channel(Relief relief, int[] upstream) {
        List<Vec3> line = IntStream.range(0, upstream.length)
                .map(i -> upstream[upstream.length - 1 - i])
                .mapToObj(index -> {
                    double x = relief.heights.x(index);
                    double z = relief.heights.z(index);
                    return Vec3.of(
                            x + 34 * relief.noise.layered(x, z, 190, 8, 1),
                            0,
                            z + 34 * relief.noise.layered(x, z, 190, 9, 1));
                })
                .toList();
        Course inland = new Course(Channel.rounded(line, 3));
        // On into the sea, so that no bar is left across the mouth.
        Vec3 mouth = inland.at(inland.length());
        int at = relief.shore.index(mouth.x(), mouth.z());
        Vec3 seaward = Vec3.of(-relief.shore.eastward(at), 0, -relief.shore.northward(at));
        Vec3 offshore = mouth.plus(seaward.times(Math.max(0, relief.shore.values[at]) + 16));
        return new Channel(
                new Course(Stream.concat(Channel.rounded(line, 3).stream(), Stream.of(offshore))
                        .toList()),
                10,
                Math.min(56, 10 + 12 * relief.fineness() + inland.length() / 24));
    }
}
