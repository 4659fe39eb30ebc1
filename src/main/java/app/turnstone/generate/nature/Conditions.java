package app.turnstone.generate.nature;

import app.turnstone.edit.terrain.GroundArea;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.field.Drainage;
import app.turnstone.geometry.field.HeightField;
import app.turnstone.geometry.field.Noise;
import app.turnstone.level.Water;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.model.site.Occupancy;
import app.turnstone.model.site.Site;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;

/** Every {@link Measure} over an area of a map, and from those how well a rule fits each place. Safe on any thread. */
final class Conditions {
    /** Ground steeper than this is a cliff: 42 degrees. */
    private static final double CLIFF = 0.9;
    /** Distances are known up to so many metres past the area. */
    private static final double AROUND = 128;

    final Box area;
    private final Map<Measure, HeightField> fields = new EnumMap<>(Measure.class);
    private final Noise noise;

    Conditions(Site site, NatureRules rules, Optional<Box> within) {
        Ground ground = site.ground();
        area = GroundArea.of(ground, within);
        noise = new Noise(new SplittableRandom(rules.seed()).nextLong());
        HeightField heights = HeightField.over(
                        GroundArea.of(ground, Optional.of(area.grown(AROUND))), HeightTile.SPACING)
                .fill(ground::heightAt);
        HeightField slopes = heights.blank().set(heights::slope);
        Occupancy occupancy = new Occupancy(site);
        HeightField water = occupancy.waterSurfaces(heights);
        double sea = Math.max(0, Water.of(site.things().level()).seaLevel());
        fields.put(Measure.HEIGHT, heights.blank().set(index -> heights.values[index] - sea));
        fields.put(Measure.SLOPE, heights.blank().set(index -> Math.toDegrees(Math.atan(slopes.values[index]))));
        fields.put(Measure.WATER, Occupancy.waterGaps(heights, water));
        fields.put(Measure.ROAD, occupancy.roadGaps(heights, 12));
        HeightField roads = Objects.requireNonNull(fields.get(Measure.ROAD));
        roads.set(index -> roads.values[index] < 12 ? Math.max(0, roads.values[index]) : 1e5)
                .spread();
        HeightField coarse =
                HeightField.over(heights.area(), 2 * HeightTile.SPACING).fill(heights::at);
        IntPredicate outlet = index -> coarse.isEdge(index)
                || heights.at(coarse.x(index), coarse.z(index))
                        < water.values[water.index(coarse.x(index), coarse.z(index))];
        Drainage flow = Drainage.of(Drainage.fill(coarse, outlet), outlet, 0);
        fields.put(
                Measure.WETNESS,
                coarse.blank()
                        .set(index -> Math.max(
                                0,
                                Math.min(
                                        100,
                                        13 * (Math.log(flow.catchments[index] / (0.02 + coarse.slope(index))) - 5))))
                        .blurred(2));
        fields.put(Measure.CLIFF, underCliffs(coarse, flow, slopes));
    }

    /** The metres that a stone has rolled to get to each point. */
    private static HeightField underCliffs(HeightField coarse, Drainage flow, HeightField slopes) {
        HeightField rolled = coarse.blank().set(index -> slopes.at(coarse.x(index), coarse.z(index)) > CLIFF ? 0 : 100);
        for (int n = flow.order.length - 1; n >= 0; n--) {
            int index = flow.order[n];
            int below = flow.receivers[index];
            rolled.values[below] = (float) Math.min(rolled.values[below], rolled.values[index] + flow.step(index));
        }
        return rolled.blurred(1);
    }

    /** From 1 where a rule holds to 0 where it does not, with soft and uneven edges. */
    double share(NatureRule rule, double x, double z) {
        double share = 1;
        for (Map.Entry<Measure, NatureRule.Span> limit : rule.limits().entrySet()) {
            double value = Objects.requireNonNull(fields.get(limit.getKey())).at(x, z);
            double outside = Math.max(
                            limit.getValue().from() - value,
                            value - limit.getValue().to())
                    / limit.getKey().margin;
            if (outside >= 1) {
                return 0;
            }
            share *= outside <= 0 ? 1 : 1 - outside;
        }
        if (rule.cover() >= 1 || rule.cover() <= 0) {
            return share * rule.cover();
        }
        // By its name, so that a rule keeps its patches when others are added. The noise is spread about evenly by the
        // step.
        int offset = 977 * Math.floorMod(rule.name().hashCode(), 101);
        double chance = Noise.step(-0.62, 0.62, noise.layered(x + offset, z, rule.patch(), offset % 16, 3));
        return share * Noise.step(rule.cover() + 0.1, Math.max(0, rule.cover() - 0.1), chance);
    }
}
