package app.turnstone.model.site;

import app.turnstone.base.IdentityCache;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.Ray;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.shape.Model;
import app.turnstone.model.shape.PlacedModel;
import app.turnstone.model.shape.Shape;
import app.turnstone.things.Pose;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Matrix4x3fc;
import org.joml.Vector3f;

/** Finds the ways into a building's ground floor from its shape. */
public final class Doorways {
    /** In metres: the step along a wall, the least width of a door, and how far a ray must pass the wall beside it. */
    private static final double STEP = 0.4;

    private static final double WIDTH = 0.8;
    private static final double DEEP = 1.5;
    private static final double WIDEST = 8;
    private static final IdentityCache<Model, List<Doorway>> FOUND = new IdentityCache<>();

    /**
     * A door, or a gate.
     *
     * @param sill the middle of its threshold
     * @param outward level, and of length 1
     */
    public record Doorway(Vec3 sill, Vec3 outward, double width) {
        /** So many metres before it. */
        public Vec3 before(double metres) {
            return sill.plus(outward.times(metres));
        }
    }

    private Doorways() {}

    /** None for a building that has no model. */
    public static List<Doorway> of(Body building) {
        Matrix4x3fc matrix = building.placed().matrix();
        return !building.real()
                ? List.of()
                : FOUND.get(building.placed().model(), Doorways::find).stream()
                        .map(door -> {
                            Vector3f sill =
                                    matrix.transformPosition(new Vector3f(door.sill.x(), door.sill.y(), door.sill.z()));
                            Vector3f outward = matrix.transformDirection(
                                            new Vector3f(door.outward.x(), 0, door.outward.z()))
                                    .normalize();
                            return new Doorway(
                                    new Vec3(sill.x, sill.y, sill.z), new Vec3(outward.x, 0, outward.z), door.width);
                        })
                        .toList();
    }

    private static List<Doorway> find(Model model) {
        PlacedModel upright = PlacedModel.at(model, Pose.at(Vec3.ZERO), 0);
        Box box = upright.box();
        List<Doorway> doors = new ArrayList<>();
        for (Vec3 outward : List.of(new Vec3(1, 0, 0), new Vec3(-1, 0, 0), new Vec3(0, 0, 1), new Vec3(0, 0, -1))) {
            Vec3 along = new Vec3(Math.abs(outward.z()), 0, Math.abs(outward.x()));
            double length = box.size().toVector().dot(along.toVector());
            Vec3 start = box.centre()
                    .withY(0)
                    .plus(outward.times(Math.abs(box.size().toVector().dot(outward.toVector())) / 2 + 1))
                    .minus(along.times(length / 2));
            double[] depths = IntStream.range(0, (int) Math.min(1000, length / STEP))
                    .mapToDouble(i -> depth(upright, start.plus(along.times((i + 0.5) * STEP)), outward))
                    .toArray();
            for (int first = 1; first < depths.length; first++) {
                double wall = depths[first - 1];
                int end = first;
                while (end < depths.length && depths[end] > wall + DEEP) {
                    end++;
                }
                double width = (end - first) * STEP;
                if (end < depths.length && Math.abs(depths[end] - wall) < 0.5 && width >= WIDTH && width <= WIDEST) {
                    doors.add(new Doorway(
                            start.plus(along.times((first + end) * STEP / 2)).minus(outward.times(wall)),
                            outward,
                            width));
                    first = end;
                }
            }
        }
        return doors;
    }

    /** How far someone gets who walks straight at it: a window stops their legs. */
    private static double depth(PlacedModel model, Vec3 from, Vec3 outward) {
        return DoubleStream.of(0.7, 1.9)
                .map(height -> model.hit(
                                Ray.of(from.withY(height), outward.times(-1).toVector()))
                        .map(Shape.Hit::distance)
                        .orElse(Ray.MISS))
                .min()
                .orElseThrow();
    }
}
