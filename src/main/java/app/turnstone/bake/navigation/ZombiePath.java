package app.turnstone.bake.navigation;

import app.turnstone.bake.navigation.NavGraph.Portal;
import app.turnstone.bake.navigation.NavGraph.Spot;
import app.turnstone.bake.navigation.NavGraph.Triangle;
import app.turnstone.level.value.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The shortest way over a mesh.
 *
 * @param arrives false where the goal is on another island; the way then ends as near to it as it gets
 */
public record ZombiePath(List<Vec3> points, boolean arrives) {
    /** How a triangle was reached. */
    private record Step(
            Triangle triangle,
            Vec3 at,
            double walked,
            double estimate,
            @Nullable Step before,
            @Nullable Portal through) {}

    public static ZombiePath between(Spot from, Spot to) {
        Vec3 goal = to.point();
        Set<Triangle> done = new HashSet<>();
        PriorityQueue<Step> open = new PriorityQueue<>(Comparator.comparingDouble(Step::estimate));
        Step best = new Step(from.triangle(), from.point(), 0, 0, null, null);
        ToDoubleFunction<Step> gap =
                step -> step.triangle.nearest(goal.x(), goal.z()).minus(goal).length();
        open.add(best);
        while (!open.isEmpty() && best.triangle != to.triangle()) {
            Step step = open.remove();
            if (done.add(step.triangle)) {
                best = (step.triangle == to.triangle() || gap.applyAsDouble(step) < gap.applyAsDouble(best))
                        ? step
                        : best;
                for (Portal portal : step.triangle.portals) {
                    Vec3 at = crossing(portal, step.at, goal);
                    double walked = step.walked + at.minus(step.at).length();
                    open.add(new Step(
                            portal.to(), at, walked, walked + goal.minus(at).length(), step, portal));
                }
            }
        }
        List<Portal> portals = new ArrayList<>();
        for (Step step = best; step != null && step.through != null; step = step.before) {
            portals.add(0, step.through);
        }
        Vec3 end = best.triangle.nearest(goal.x(), goal.z());
        portals.add(new Portal(best.triangle, end, end));
        return new ZombiePath(pulledTight(from.point(), portals), best.triangle == to.triangle());
    }

    /** In metres. */
    public double length() {
        return IntStream.range(1, points.size())
                .mapToDouble(i -> points.get(i).minus(points.get(i - 1)).length())
                .sum();
    }

    /** The point of a portal that is nearest to the straight way. */
    private static Vec3 crossing(Portal portal, Vec3 from, Vec3 goal) {
        double left = NavGraph.side(from, goal, portal.left());
        double right = NavGraph.side(from, goal, portal.right());
        double share = left * right < 0 ? left / (left - right) : Math.abs(left) < Math.abs(right) ? 0 : 1;
        return portal.left().plus(portal.right().minus(portal.left()).times(share));
    }

    /** Narrows a funnel portal by portal. Where one side crosses the other, the way turns a corner. */
    private static List<Vec3> pulledTight(Vec3 start, List<Portal> portals) {
        List<Vec3> points = new ArrayList<>(List.of(start));
        for (int first = 0; first < portals.size(); ) {
            Vec3 apex = points.get(points.size() - 1);
            int left = first;
            int right = first;
            int turn = portals.size() - 1;
            Vec3 corner = portals.get(turn).left();
            for (int i = first + 1; i < portals.size(); i++) {
                Portal next = portals.get(i);
                if (NavGraph.side(apex, portals.get(left).left(), next.right()) > 0) {
                    turn = left;
                    corner = portals.get(left).left();
                    break;
                } else if (NavGraph.side(apex, portals.get(right).right(), next.left()) < 0) {
                    turn = right;
                    corner = portals.get(right).right();
                    break;
                }
                left = NavGraph.side(apex, portals.get(left).left(), next.left()) <= 0 ? i : left;
                right = NavGraph.side(apex, portals.get(right).right(), next.right()) >= 0 ? i : right;
            }
            points.add(corner);
            first = turn + 1;
        }
        return points;
    }
}
