package app.turnstone.generate.roads;

import app.turnstone.edit.terrain.RoadGrading;
import app.turnstone.generate.nature.Planting;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.field.HeightField;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.Doorways;
import app.turnstone.model.site.Occupancy;
import app.turnstone.model.site.Site;
import java.util.List;

/** The ground between two places as a road of some width meets it, on a grid. */
final class RouteGround {
    /** What a point of the centre line may do. Where the ground is held, the road has to follow it. */
    static final byte OPEN = 0;

    static final byte HELD = 1;
    static final byte SHORE = 2;
    static final byte BLOCKED = 3;
    /** Within so many metres of its ends, a road may squeeze past what is there. */
    static final double NEAR_END = 20;

    final HeightField heights;
    final HeightField water;
    final HeightField waterGaps;
    final HeightField roadGaps;
    /** The metres to the nearest point at which the road may join another and end early. */
    final HeightField junctionGaps;

    final byte[] states;
    /** What a metre of road costs on top of 1, before any cut or fill. */
    final float[] costs;

    final double halfWidth;

    RouteGround(
            Site site,
            Box area,
            double spacing,
            double halfWidth,
            List<Vec3> ends,
            List<Vec3> junctions,
            List<Vec3> avoided) {
        this.halfWidth = halfWidth;
        Ground ground = site.ground();
        Occupancy occupancy = new Occupancy(site);
        heights = HeightField.over(area, spacing).fill(ground::heightAt);
        water = occupancy.waterSurfaces(heights);
        waterGaps = Occupancy.waterGaps(heights, water);
        double held = halfWidth + Occupancy.HELD + RoadGrading.PINNED + 1;
        roadGaps = occupancy.roadGaps(heights, held + 2 * spacing);
        states = new byte[heights.values.length];
        junctionGaps = heights.blank().set(index -> 1e5);
        junctions.forEach(
                at -> heights.within(Box.around(at, Vec3.all(spacing / 2)), index -> junctionGaps.values[index] = 0));
        if (!junctions.isEmpty()) {
            junctionGaps.spread();
        }
        costs = heights.blank()
                .set(index -> {
                    double slope = heights.slope(index);
                    states[index] = !ground.isSolid(heights.x(index), heights.z(index))
                            ? BLOCKED
                            : waterGaps.values[index] < halfWidth + spacing
                                    ? SHORE
                                    : Math.min(waterGaps.values[index], roadGaps.values[index]) < held ? HELD : OPEN;
                    return slope * slope * (2 + halfWidth / 2) + (states[index] == HELD ? 1 : 0);
                })
                .values;
        site.within(area).stream().filter(RouteGround::isInTheWay).forEach(body -> keepClearOf(body, held, ends));
        avoided.forEach(spot -> heights.within(Box.around(spot, Vec3.all(12)), index -> costs[index] += 12));
    }

    /** Trees, and the rocks that rules have strewn, are cleared. */
    static boolean isInTheWay(Body body) {
        return body.isSolid() && body.radius() > 1 && !Planting.isPlanted(body.thing());
    }

    private void keepClearOf(Body body, double held, List<Vec3> ends) {
        boolean structure = Occupancy.isStructure(body);
        double clearance = halfWidth + (structure ? 3 : 1.5);
        heights.within(body.box().grown(Math.max(held, clearance)), index -> {
            double x = heights.x(index);
            double z = heights.z(index);
            double gap = Occupancy.gap(body, x, z);
            // A road that ends at a street or a wall is no nearer to it on the way than at its end.
            double needed = ends.stream()
                    .filter(end -> Math.hypot(end.x() - x, end.z() - z) < NEAR_END)
                    .mapToDouble(end -> Occupancy.gap(body, end.x(), end.z()) - heights.spacing)
                    .reduce(clearance, Math::min);
            if (gap < needed) {
                states[index] = BLOCKED;
            } else if (structure && gap < held && states[index] == OPEN) {
                states[index] = HELD;
                costs[index] += 1;
            }
        });
        for (Doorways.Doorway door :
                structure && !Occupancy.isStreet(body) ? Doorways.of(body) : List.<Doorways.Doorway>of()) {
            heights.within(
                    Box.around(door.before(Occupancy.APPROACH), Vec3.all(halfWidth)), index -> costs[index] += 10);
        }
    }

    /** What it costs more to cross a road here in this direction: nothing at a right angle, and much to run along it. */
    double crossing(int index, double east, double north) {
        if (roadGaps.values[index] > halfWidth + 4) {
            return 0;
        }
        double gradient = roadGaps.slope(index);
        double across = (roadGaps.eastward(index) * east + roadGaps.northward(index) * north) / gradient;
        return gradient < 0.5 ? 6 : 2 + 30 * (1 - across * across);
    }
}
