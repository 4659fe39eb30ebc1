package app.turnstone.generate.roads;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.geometry.Course;
import app.turnstone.geometry.Ray;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.Water;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Site;

/** Walks a road's centre line over the solid world, by the game's step height. */
final class Walk {
    private static final double STEP_UP = 0.4;

    private Walk() {}

    static void endToEnd(Site site, RoadCurve road) {
        Course course = new Course(
                road.sections().stream().map(RoadCurve.Section::centre).toList());
        Water water = Water.of(site.things().level());
        Vec3 feet = site.surfaces()
                .beneath(course.at(0.2).plus(new Vec3(0, 2, 0)))
                .orElseThrow()
                .point();
        for (double along = 0.7; along < course.length(); along += 0.5) {
            Vec3 next = site.surfaces()
                    .beneath(course.at(along).withY(feet.y() + 1))
                    .orElseThrow()
                    .point();
            assertThat(Math.abs(next.y() - feet.y())).as("the step at %s", next).isLessThanOrEqualTo((float) STEP_UP);
            assertThat(water.contains(next.x(), next.y(), next.z()))
                    .as("water at %s", next)
                    .isFalse();
            assertThat(site.surfaces()
                            .thingAlong(
                                    Ray.of(
                                            feet.withY(feet.y() + 1),
                                            next.minus(feet).toVector().normalize()),
                                    0.9))
                    .as("a wall at %s", next)
                    .isEmpty();
            feet = next;
        }
    }
}
