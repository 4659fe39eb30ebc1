package app.turnstone.geometry;

import app.turnstone.level.value.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A path of straight pieces, measured as on the map. Past its ends it goes straight on. */
public final class Course {
    private final List<Vec3> points = new ArrayList<>();
    private final double[] distances;

    /** Takes at least one point. */
    public Course(List<Vec3> path) {
        for (Vec3 point : path) {
            if (points.isEmpty()
                    || point.minus(points.get(points.size() - 1)).withY(0).length() > 1e-3) {
                points.add(point);
            }
        }
        if (points.size() == 1) {
            points.add(points.get(0).plus(new Vec3(0, 0, 5e-4f)));
        }
        distances = new double[points.size()];
        for (int i = 1; i < distances.length; i++) {
            distances[i] = distances[i - 1]
                    + Math.max(
                            1e-6,
                            points.get(i).minus(points.get(i - 1)).withY(0).length());
        }
    }

    public double length() {
        return distances[distances.length - 1];
    }

    public Vec3 at(double along) {
        int piece = piece(along);
        double share = (along - distances[piece]) / (distances[piece + 1] - distances[piece]);
        return Vec3.of(points.get(piece).toVector().lerp(points.get(piece + 1).toVector(), share));
    }

    /** The level direction to its right, of length 1. */
    public Vec3 right(double along) {
        Vec3 way = at(along + 0.5).minus(at(along - 0.5)).withY(0);
        return new Vec3(way.z(), 0, -way.x()).times(1 / Math.max(1e-9, way.length()));
    }

    /** The one that runs so many metres to its right. */
    public Course offset(double metres) {
        return new Course(IntStream.range(0, points.size())
                .mapToObj(i -> points.get(i).plus(right(distances[i]).times(metres)))
                .toList());
    }

    private int piece(double along) {
        int found = Arrays.binarySearch(distances, along);
        return Math.max(0, Math.min(distances.length - 2, found >= 0 ? found : -found - 2));
    }
}
