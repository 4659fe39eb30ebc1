package app.turnstone.edit.terrain;

import app.turnstone.base.Guid;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.RoadCurve;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.Site;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Shapes the land to roads.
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

    /** The roads are given by row id. What is {@code free} follows the ground, or is cleared. */
    public Level apply(Site site, Collection<Integer> rows, Predicate<ThingId> free) {
        Level level = site.things().level();
        List<RoadCurve> roads = rows.stream()
                .map(row -> RoadCurve.of(
                        level.get(LevelFile.ROADS).rows().get(row),
                        level,
                        site.things().catalogue()))
                .filter(road -> road.sections().size() > 1)
                .toList();
        Level shaped = level;
        if (steepest.isPresent() || paint.isPresent()) {
            TerrainDraft draft = new TerrainDraft(level);
            for (RoadCurve road : roads) {
                shape(draft, road, site.ground());
            }
            shaped = GroundEffects.followed(site, draft.level(), site.ground(), free);
        }
        return site.things()
                .on(shaped)
                .remove(roads.stream()
                        .filter(road -> clearTrees)
                        .flatMap(road -> site.within(road.box().grown(shoulder + BRIDGE)).stream()
                                .map(Body::thing)
                                .filter(thing -> thing.kind() == ThingKind.TREE
                                        && free.test(thing.id())
                                        && road.nearest(thing.position(), shoulder)
                                                .filter(on -> Math.abs(on.y()
                                                                - thing.position()
                                                                        .y())
                                                        < 3 * BRIDGE)
                                                .isPresent()))
                        .map(Thing::id)
                        .toList());
    }

    private record Sample(int x, int z) {}

    private record Nearest(double distance, double height) {}

    private void shape(TerrainDraft draft, RoadCurve road, Ground ground) {
        List<Vec3> line = profile(road, ground);
        double half = Math.abs(road.halfWidth());
        Map<Sample, Nearest> samples = new HashMap<>();
        Map<Sample, Double> cells = new HashMap<>();
        for (int i = 0; i + 1 < line.size(); i++) {
            Vec3 from = line.get(i);
            Vec3 to = line.get(i + 1);
            if (road.road().joints().get(road.sections().get(i).segment()).ignoreTerrain()
                    && Math.abs(from.y() - ground.heightAt(from.x(), from.z())) > BRIDGE) {
                continue;
            }
            TileWalk.within(Box.of(Stream.of(from, to)).grown(Math.min(half, 64) + CELL + Earthworks.BANK), (x, z) -> {
                Vec3 point = Vec3.of((double) x * CELL, 0, (double) z * CELL);
                Vec3 on = RoadCurve.closest(from, to, point);
                samples.merge(
                        new Sample(x, z),
                        new Nearest(on.withY(0).minus(point).length(), on.y()),
                        BinaryOperator.minBy(Comparator.comparingDouble(Nearest::distance)));
                Vec3 middle = point.plus(new Vec3(CELL / 2f, 0, CELL / 2f));
                cells.merge(
                        new Sample(x, z),
                        RoadCurve.closest(from, to, middle)
                                .withY(0)
                                .minus(middle)
                                .length(),
                        Math::min);
            });
        }
        if (steepest.isPresent()) {
            Earthworks works = new Earthworks();
            samples.forEach((sample, nearest) ->
                    works.want(sample.x, sample.z, nearest.distance - half - 1.42 * CELL, nearest.height));
            works.apply(draft, Stroke.Way.BOTH, point -> Earthworks.BANK);
        }
        paint.ifPresent(material -> cells.forEach((cell, distance) ->
                draft.paint(cell.x, cell.z, material, Math.min(1, 0.5 + (half + shoulder - distance) / CELL))));
    }

    /** The centre line at the height that the ground should have: as near to the land as the steepest slope allows. */
    private List<Vec3> profile(RoadCurve road, Ground ground) {
        List<RoadCurve.Section> sections = road.sections();
        int count = sections.size();
        // A loop is worked out three times round, so that it meets itself.
        int laps = road.road().loop() ? 3 : 1;
        IntFunction<RoadCurve.Section> section = i -> sections.get(i % count);
        IntPredicate fixed =
                i -> road.road().joints().get(section.apply(i).segment()).ignoreTerrain();
        double[] land = IntStream.range(0, laps * count)
                .mapToDouble(i -> {
                    Vec3 centre = section.apply(i).centre();
                    return fixed.test(i) ? centre.y() : ground.heightAt(centre.x(), centre.z());
                })
                .toArray();
        double slope = Math.max(0, steepest.orElse(100) - ALLOWANCE) / 100;
        double[] rises = IntStream.range(0, land.length - 1)
                .mapToDouble(i -> slope
                        * section.apply(i + 1)
                                .centre()
                                .minus(section.apply(i).centre())
                                .withY(0)
                                .length())
                .toArray();
        double[] smooth = IntStream.range(0, land.length)
                .mapToDouble(i -> {
                    int reach = Math.min(2, Math.min(i, land.length - 1 - i));
                    return Arrays.stream(land, i - reach, i + reach + 1)
                            .average()
                            .orElseThrow();
                })
                .toArray();
        double[] cut = envelope(smooth, rises, 1);
        double[] fill = envelope(smooth, rises, -1);
        return IntStream.range(laps / 2 * count, (laps / 2 + 1) * count)
                .mapToObj(i -> section.apply(i).centre().withY(fixed.test(i) ? land[i] : (cut[i] + fill[i]) / 2))
                .toList();
    }

    /** The highest line under the heights that nowhere rises by more than is allowed; with a sign of -1, the lowest over them. */
    private static double[] envelope(double[] heights, double[] rises, int sign) {
        double[] line = heights.clone();
        for (int i = 1; i < line.length; i++) {
            line[i] = sign * Math.min(sign * line[i], sign * line[i - 1] + rises[i - 1]);
        }
        for (int i = line.length - 2; i >= 0; i--) {
            line[i] = sign * Math.min(sign * line[i], sign * line[i + 1] + rises[i]);
        }
        return line;
    }
}
