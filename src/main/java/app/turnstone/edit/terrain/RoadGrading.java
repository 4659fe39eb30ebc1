package app.turnstone.edit.terrain;

import app.turnstone.base.Guid;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.geometry.field.HeightField;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.Occupancy;
import app.turnstone.model.site.Site;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Shapes the land to roads. Other roads keep their height, buildings keep their ground, and water stays open.
 *
 * @param steepest in percent; empty to leave the heights alone
 * @param shoulder how far beside a road the paint and the clearing reach, in metres
 */
public record RoadGrading(OptionalDouble steepest, double shoulder, Optional<Guid> paint, boolean clearTrees) {
    /** A road that ignores the terrain and is farther from it than this, in metres, is a bridge or a tunnel. */
    private static final double BRIDGE = 4;
    /** The ground has a height only every 4 m, in steps of 3 cm, so the plan keeps under the limit by this many percent. */
    private static final double ALLOWANCE = 0.7;

    private static final int CELL = HeightTile.SPACING;
    /** A road that comes nearer than this to held ground, in metres, has to take that ground's height. */
    public static final double PINNED = 2.5;

    /** The roads are given by row id. What is {@code free} follows the ground, or is cleared. */
    public Level apply(Site site, Collection<Integer> rows, Predicate<ThingId> free) {
        return apply(site, rows, free, false, point -> false);
    }

    /**
     * The same for a road that has just been laid.
     *
     * @param keepsEnds whether a road's ends stay at the height of the land there
     * @param bridged the points of a road under which the ground may be cut away, but not built up
     */
    public Level apply(
            Site site, Collection<Integer> rows, Predicate<ThingId> free, boolean keepsEnds, Predicate<Vec3> bridged) {
        Level level = site.things().level();
        // The longest first, and then each one meets those before it.
        List<RoadCurve> roads = rows.stream()
                .map(row -> RoadCurve.of(
                        level.get(LevelFile.ROADS).rows().get(row),
                        level,
                        site.things().catalogue()))
                .filter(road -> road.sections().size() > 1)
                .sorted(Comparator.comparingInt(road -> -road.sections().size()))
                .toList();
        Level shaped = level;
        if (steepest.isPresent() || paint.isPresent()) {
            List<RoadCurve> held = new ArrayList<>(site.roads().stream()
                    .filter(other ->
                            roads.stream().noneMatch(road -> road.road().equals(other.road())))
                    .toList());
            for (RoadCurve road : roads) {
                shaped = shape(
                        new Site(site.things().on(shaped), site.bodies(), List.copyOf(held)), road, keepsEnds, bridged);
                held.add(road);
            }
            shaped = GroundEffects.followed(site, shaped, site.ground(), free);
        }
        Occupancy graded = new Occupancy(new Site(site.things(), site.bodies(), roads));
        return site.things()
                .on(shaped)
                .remove(roads.stream()
                        .filter(road -> clearTrees)
                        .flatMap(road -> site.within(road.box().grown(shoulder + BRIDGE)).stream())
                        .map(Body::thing)
                        .filter(thing -> thing.kind() == ThingKind.TREE
                                && free.test(thing.id())
                                && graded.road(
                                                thing.position().x(),
                                                thing.position().z(),
                                                shoulder)
                                        .filter(on -> Math.abs(on.centre().y()
                                                        - thing.position().y())
                                                < 5 * BRIDGE)
                                        .isPresent())
                        .map(Thing::id)
                        .distinct()
                        .toList());
    }

    private Level shape(Site site, RoadCurve road, boolean keepsEnds, Predicate<Vec3> bridged) {
        Ground ground = site.ground();
        double half = Math.min(64, Math.abs(road.halfWidth()));
        double reach = half + Math.max(Occupancy.HELD + Earthworks.BANK, shoulder + CELL);
        HeightField land = HeightField.over(
                        GroundArea.of(ground, Optional.of(road.box().grown(reach))), CELL)
                .fill(ground::heightAt);
        Occupancy occupancy = new Occupancy(site);
        HeightField water = occupancy.waterSurfaces(land);
        HeightField clear = occupancy.clearances(land, water, Earthworks.BANK);
        List<Vec3> line = profile(road, land, water, clear, keepsEnds);
        HeightField distances = land.blank().set(index -> 1e5);
        HeightField wanted = land.blank();
        for (int i = 0; i + 1 < line.size(); i++) {
            Vec3 from = line.get(i);
            Vec3 to = line.get(i + 1);
            boolean cutsOnly = bridged.test(from.plus(to).times(0.5));
            if (cutsOnly || !isLoose(road, i) || Math.abs(from.y() - land.at(from.x(), from.z())) <= BRIDGE) {
                land.within(Box.of(Stream.of(from, to)).grown(reach), index -> {
                    double distance =
                            Line2D.ptSegDist(from.x(), from.z(), to.x(), to.z(), land.x(index), land.z(index));
                    if (distance < distances.values[index]) {
                        float height = RoadCurve.closest(from, to, Vec3.of(land.x(index), 0, land.z(index)))
                                .y();
                        distances.values[index] = (float) distance;
                        wanted.values[index] = cutsOnly ? Math.min(land.values[index], height - 0.3f) : height;
                    }
                });
            }
        }
        TerrainDraft draft = new TerrainDraft(site.things().level());
        Earthworks works = new Earthworks();
        for (int index = 0; index < land.values.length; index++) {
            int x = (int) Math.round(land.x(index) / CELL);
            int z = (int) Math.round(land.z(index) / CELL);
            if (distances.values[index] < reach && steepest.isPresent()) {
                works.want(x, z, distances.values[index] - half - Occupancy.HELD, wanted.values[index]);
            }
            if (distances.values[index] < reach && paint.isPresent() && land.values[index] >= water.values[index]) {
                draft.paint(
                        x,
                        z,
                        paint.get(),
                        Math.min(1, 0.5 + (half + shoulder - distances.at((x + 0.5) * CELL, (z + 0.5) * CELL)) / CELL));
            }
        }
        works.apply(
                draft,
                Stroke.Way.BOTH,
                point -> clear.at(point.x(), point.z()),
                occupancy.fenceClearances(land, Earthworks.BANK));
        return draft.level();
    }

    /** Whether a section keeps a height of its own. */
    private static boolean isLoose(RoadCurve road, int section) {
        return road.road().joints().get(road.sections().get(section).segment()).ignoreTerrain();
    }

    /** The centre line at the height that the ground should have. */
    private List<Vec3> profile(
            RoadCurve road, HeightField land, HeightField water, HeightField clear, boolean keepsEnds) {
        List<RoadCurve.Section> sections = road.sections();
        int count = sections.size();
        // A loop is worked out three times round, so that it meets itself.
        int laps = road.road().loop() ? 3 : 1;
        // Through a ford the banks are cut down to the water, and no further.
        ToDoubleFunction<Vec3> dry =
                at -> Math.max(land.at(at.x(), at.z()), water.values[water.index(at.x(), at.z())] + 0.3);
        double[] heights = new double[laps * count];
        double[] pins = new double[heights.length];
        for (int i = 0; i < heights.length; i++) {
            RoadCurve.Section section = sections.get(i % count);
            Vec3 tightest = DoubleStream.of(0, -road.halfWidth(), road.halfWidth())
                    .mapToObj(across -> section.at(across, 0))
                    .min(Comparator.comparingDouble(at -> clear.at(at.x(), at.z())))
                    .orElseThrow();
            boolean loose = isLoose(road, i % count);
            boolean pinned =
                    loose || clear.at(tightest.x(), tightest.z()) < PINNED || (keepsEnds && (i == 0 || i == count - 1));
            heights[i] = loose ? section.centre().y() : dry.applyAsDouble(section.centre());
            pins[i] = pinned ? heights[i] : Double.NaN;
        }
        double slope = Math.max(0, steepest.orElse(100) - ALLOWANCE) / 100;
        double[] rises = IntStream.range(0, heights.length - 1)
                .mapToDouble(i -> slope
                        * sections.get((i + 1) % count)
                                .centre()
                                .minus(sections.get(i % count).centre())
                                .withY(0)
                                .length())
                .toArray();
        double[] line = RoadProfile.of(heights, pins, rises);
        return IntStream.range(laps / 2 * count, (laps / 2 + 1) * count)
                .mapToObj(i -> sections.get(i % count).centre().withY(line[i]))
                .toList();
    }
}
