package app.turnstone.generate.roads;

import app.turnstone.base.Words;
import app.turnstone.geometry.Course;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.Level;
import app.turnstone.level.value.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A level with one more road.
 *
 * @param row its id among the level's roads
 * @param curve as it lies on the finished ground
 */
public record BuiltRoad(Level level, int row, RoadCurve curve, int bridges) {
    public double length() {
        return new Course(
                        curve.sections().stream().map(RoadCurve.Section::centre).toList())
                .length();
    }

    Vec3 steepestPlace() {
        return curve.sections()
                .get(IntStream.range(0, curve.sections().size() - 1)
                        .boxed()
                        .max(Comparator.comparingDouble(curve::steepness))
                        .orElseThrow())
                .centre();
    }

    /** Sentences for the user. */
    public List<String> notices(RoadStyle style) {
        Vec3 worst = steepestPlace();
        return Stream.concat(
                        Stream.of(Words.format(
                                        "The road is %,.0f m long and at most %.1f%% steep", length(), curve.steepest())
                                + (bridges == 0 ? "" : ", with " + Words.count(bridges, "bridge"))),
                        Stream.of(Words.format(
                                        "It is steeper than %s%% at x %.0f, z %.0f, where a road, a building or water holds the ground",
                                        Words.amount(style.slope()), worst.x(), worst.z()))
                                .filter(any -> curve.steepest() > style.slope()))
                .toList();
    }
}
