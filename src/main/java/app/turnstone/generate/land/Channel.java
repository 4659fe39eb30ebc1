package app.turnstone.generate.land;

import app.turnstone.geometry.Box;
import app.turnstone.geometry.Course;
import app.turnstone.geometry.field.HeightField;
import app.turnstone.level.value.Vec3;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2d;

/**
 * A river's bed.
 *
 * @param course from the source to the mouth, at the height of the water
 * @param sourceWidth from bank to bank, in metres
 */
record Channel(Course course, double sourceWidth, double mouthWidth) {
    /** How far from the water a bank may reach, in metres. */
    static final double BANK = 56;

    /** Rounds a line's corners off, and keeps its ends. */
    static List<Vec3> rounded(List<Vec3> line, int times) {
        List<Vec3> points = line;
        for (int time = 0; time < times; time++) {
            List<Vec3> last = points;
            points = IntStream.range(0, last.size())
                    .mapToObj(i -> i == 0 || i == last.size() - 1
                            ? last.get(i)
                            : last.get(i - 1)
                                    .plus(last.get(i + 1))
                                    .times(0.25)
                                    .plus(last.get(i).times(0.5)))
                    .toList();
        }
        return points;
    }

    double halfWidth(double along) {
        return (sourceWidth + (mouthWidth - sourceWidth) * Math.sqrt(Math.max(0, along / course.length()))) / 2;
    }

    /** Only ever lowers the ground. */
    void carve(HeightField field) {
        for (double along = 0; along <= course.length(); along += 3) {
            Vec3 at = course.at(along);
            double half = halfWidth(along);
            double depth = Math.min(5, 1.2 + 0.22 * half);
            field.within(Box.around(at, Vec3.all(half + BANK)), index -> {
                double distance = Vector2d.distance(field.x(index), field.z(index), at.x(), at.z());
                double out = distance - half;
                // The bank steepens without end towards its reach, so that the cut has no edge.
                double profile = out < 0
                        ? -depth * (1 - distance * distance / (half * half))
                        : 0.26 * out * BANK / Math.max(1e-3, BANK - out);
                field.values[index] = (float) Math.min(field.values[index], at.y() + profile);
            });
        }
    }
}
