package app.turnstone.generate.roads;

import app.turnstone.geometry.Box;
import app.turnstone.geometry.Course;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.geometry.field.HeightField;
import app.turnstone.level.Level;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Occupancy;
import app.turnstone.model.site.Site;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Puts bridges into a road that was drawn by hand, wherever it crosses water or a gorge. */
record DrawnBridges(Site site, BridgeKit kit, RoadStyle style) {
    private static final double STEP = 4;
    /** Ground is a gorge where a road at its steepest would pass so many metres over it. */
    private static final double GORGE = 7;

    List<Waypoint> along(List<Waypoint> drawn) {
        Ground ground = site.ground();
        Level level = site.things().level();
        Course course = new Course(
                RoadCurve.of(
                                RoadShape.road(drawn, style.material()),
                                level,
                                site.things().catalogue())
                        .sections()
                        .stream()
                        .map(RoadCurve.Section::centre)
                        .toList());
        boolean[] gaps = gaps(course);
        List<Waypoint> way = new ArrayList<>();
        int next = 0;
        double reached = 0;
        for (int first = 0; first < gaps.length; first++) {
            int last = first;
            while (gaps[first] && last + 1 < gaps.length && gaps[last + 1]) {
                last++;
            }
            Vec3 near = course.at(first * STEP - RouteSearch.ABUTMENT - STEP).withY(0);
            Vec3 far = course.at(last * STEP + RouteSearch.ABUTMENT + STEP).withY(0);
            double length = kit.shortestOver(far.minus(near).length());
            double middle = (first + last) * STEP / 2;
            if (gaps[first]
                    && length > 0
                    && middle - length / 2 > reached + 2 * STEP
                    && middle + length / 2 < course.length() - 2 * STEP) {
                Vec3 half = far.minus(near).times(length / 2 / far.minus(near).length());
                Vec3 from = near.plus(far).times(0.5).minus(half);
                Vec3 to = from.plus(half.times(2));
                Vec3 centre = course.at(middle);
                HeightField land =
                        HeightField.over(Box.around(centre, Vec3.ONE), STEP).fill(ground::heightAt);
                double deck = Math.max(
                        (ground.heightAt(from.x(), from.z()) + ground.heightAt(to.x(), to.z())) / 2,
                        new Occupancy(site).waterSurfaces(land).values[0] + RouteSearch.HEADROOM);
                for (;
                        next < drawn.size() - 1
                                && distanceAlong(course, drawn.get(next).at()) < middle + length / 2 + 2 * STEP;
                        next++) {
                    if (next == 0 || distanceAlong(course, drawn.get(next).at()) < middle - length / 2 - 2 * STEP) {
                        way.add(drawn.get(next));
                    }
                }
                way.add(new Waypoint(from.withY(deck), true));
                way.add(new Waypoint(to.withY(deck), false));
                reached = middle + length / 2;
            }
            first = last;
        }
        way.addAll(drawn.subList(next, drawn.size()));
        return way;
    }

    /** For each step of the course, whether it needs a bridge. */
    private boolean[] gaps(Course course) {
        Occupancy occupancy = new Occupancy(site);
        List<Vec3> land = IntStream.rangeClosed(0, (int) (course.length() / STEP))
                .mapToObj(i -> course.at(i * STEP))
                .map(at -> at.withY(site.ground().heightAt(at.x(), at.z())))
                .toList();
        double fall = STEP * style.slope() / 100;
        double[] coming = new double[land.size()];
        for (int i = 0; i < coming.length; i++) {
            coming[i] = i == 0 ? land.get(0).y() : Math.max(land.get(i).y(), coming[i - 1] - fall);
        }
        boolean[] gaps = new boolean[land.size()];
        double going = Double.NEGATIVE_INFINITY;
        for (int i = gaps.length - 1; i >= 0; i--) {
            going = Math.max(land.get(i).y(), going - fall);
            gaps[i] = occupancy.isWet(land.get(i))
                    || Math.min(coming[i], going) - land.get(i).y() > GORGE;
        }
        return gaps;
    }

    private static double distanceAlong(Course course, Vec3 point) {
        return STEP
                * IntStream.rangeClosed(0, (int) (course.length() / STEP))
                        .boxed()
                        .min(Comparator.comparingDouble(
                                i -> course.at(i * STEP).minus(point).withY(0).length()))
                        .orElseThrow();
    }
}
