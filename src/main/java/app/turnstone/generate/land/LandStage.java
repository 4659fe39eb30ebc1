package app.turnstone.generate.land;

import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.edit.terrain.GroundArea;
import app.turnstone.edit.terrain.Heightmaps;
import app.turnstone.edit.terrain.LegacyConversion;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.field.Drainage;
import app.turnstone.geometry.field.Erosion;
import app.turnstone.geometry.field.HeightField;
import app.turnstone.geometry.field.Noise;
import app.turnstone.level.Level;
import app.turnstone.level.Water;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Site;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.joml.Vector2d;

/** Makes land: a coast, then relief and rivers, then the detail that weather leaves, then lakes. */
public final class LandStage {
    /** The most of the land that lakes may cover. */
    private static final double LAKE_SHARE = 0.008;

    private LandStage() {}

    /** Gives all the ground of a level new heights, and its lakes their water. Nothing on it is moved, and it is not painted. */
    public static Level wholeMap(Level level, LandPlan plan, Progress progress) {
        Level tiled = LegacyConversion.ifNeeded(level);
        Relief relief = relief(tiled, plan, Optional.empty(), progress);
        HeightField field = detailed(relief, seaOf(tiled), progress);
        List<Vec3> lakes = digLakes(relief, field);
        return Lakes.fillAll(Heightmaps.shaped(tiled, progress, field::at), lakes);
    }

    /** The same for an area of a map that has things on it. Roads and buildings keep their ground, and the rest follows it. */
    public static Level within(Site site, LandPlan plan, Optional<Box> area, Progress progress) {
        Level level = site.things().level();
        Relief relief = relief(level, plan, area, progress);
        HeightField field = detailed(relief, seaOf(level), progress);
        lift(level, relief, area, field);
        List<Vec3> lakes = digLakes(relief, field);
        return Lakes.fillAll(new Reshaping(site, area).apply(field), lakes);
    }

    /** What the land will look like from above, far sooner than it can be made. It covers {@link #frame}. */
    public static BufferedImage preview(Level level, LandPlan plan, Optional<Box> area, int side, Progress progress) {
        Relief relief = relief(level, plan, area, progress);
        HeightField outline = relief.outline();
        lift(level, relief, area, outline);
        return LandPicture.of(outline, relief.frame, side);
    }

    /**
     * Raises hills to meet the ground round their area, since on high ground they would lie in a pit. Land that is shaped
     * by the sea, as the other forms and drawn coasts and rivers are, stays at the sea's level.
     */
    private static void lift(Level level, Relief relief, Optional<Box> area, HeightField field) {
        Sketch sketch = relief.plan.sketch();
        if (area.isEmpty()
                || relief.plan.form() != Landform.HILLS
                || !sketch.of(Sketch.Kind.COAST).isEmpty()
                || !sketch.of(Sketch.Kind.RIVER).isEmpty()) {
            return;
        }
        HeightField outline = relief.outline();
        double sea = seaOf(level);
        Ground ground = level.ground();
        List<Vec3> gaps = IntStream.range(0, outline.values.length)
                .filter(outline::isEdge)
                .mapToObj(index -> Vec3.of(
                        outline.x(index),
                        Math.max(0, ground.heightAt(outline.x(index), outline.z(index)) - sea - outline.values[index]),
                        outline.z(index)))
                .toList();
        HeightField rise = outline.blank().fill((x, z) -> {
            double sum = 0;
            double weights = 0;
            for (Vec3 gap : gaps) {
                double weight =
                        1 / (Vector2d.distanceSquared(x, z, gap.x(), gap.z()) + Relief.SPACING * Relief.SPACING);
                sum += weight * gap.y();
                weights += weight;
            }
            return sum / weights;
        });
        field.set(index -> field.values[index] + rise.smoothAt(field.x(index), field.z(index)));
    }

    /** What a landform fills: the area, or else all that is within the level's borders. */
    public static Box frame(Level level, Optional<Box> area) {
        int half = level.info().size().playableHalf();
        return area.orElse(Box.column(-half, -half, half, half));
    }

    private static Relief relief(Level level, LandPlan plan, Optional<Box> area, Progress progress) {
        Box frame = frame(level, area);
        if (Math.min(frame.size().x(), frame.size().z()) < 8 * Relief.SPACING) {
            throw new Refusal("New land needs an area of at least 128 m each way");
        }
        // An arena's and a horde's players start around the middle.
        boolean needsMiddle = area.isEmpty()
                && level.info().type() != LevelType.SURVIVAL
                && plan.sketch().marks().isEmpty();
        return new Relief(
                needsMiddle ? plan.with(Sketch.NONE.plus(Sketch.Mark.circle(Sketch.Kind.FLAT, Vec3.ZERO, 105))) : plan,
                frame,
                area.orElseGet(() -> GroundArea.of(level.ground(), area)),
                progress);
    }

    /** A level with no sea gets its lowest land at height 0. */
    private static double seaOf(Level level) {
        return Math.max(0, Water.of(level).seaLevel());
    }

    private static HeightField detailed(Relief relief, double sea, Progress progress) {
        Noise noise = relief.noise;
        HeightField coarse = relief.heights;
        double rugged = relief.plan.ruggedness();
        HeightField middle = HeightField.over(coarse.area(), 2 * HeightTile.SPACING)
                .fill((x, z) -> {
                    if (relief.shore.at(x, z) < -2 * Relief.SPACING) {
                        return 0;
                    }
                    double bentX = x + 16 * noise.layered(x, z, 190, 5, 1);
                    double bentZ = z + 16 * noise.layered(x, z, 190, 6, 1);
                    double height = coarse.smoothAt(bentX, bentZ);
                    return height
                            + Math.min(0.15 * height, 5 * rugged * coarse.slope(coarse.index(x, z)))
                                    * noise.layered(x, z, 70, 7, 2);
                });
        IntPredicate offshore = index -> relief.shore.at(middle.x(index), middle.z(index)) <= 0 || middle.isEdge(index);
        Drainage.fill(middle, offshore);
        for (int round = 0; round < 3; round++) {
            progress.checkCancelled();
            Erosion.incise(middle, Drainage.of(middle, offshore, relief.plan.seed()), 0.004 + 0.016 * rugged);
        }
        HeightField field = HeightField.over(coarse.area(), HeightTile.SPACING)
                .fill((x, z) -> relief.atShore(x, z, middle.smoothAt(x, z)));
        relief.plan.sketch().of(Sketch.Kind.FLAT).forEach(site -> flatten(field, site.distances(coarse)));
        relief.rivers.forEach(river -> river.carve(field));
        progress.checkCancelled();
        Erosion.crumble(field, 4);
        // Sediment fills what hollows are left.
        Drainage.fill(field, index -> field.values[index] <= 0 || field.isEdge(index));
        return field.set(index -> field.values[index] + sea);
    }

    private static void flatten(HeightField field, HeightField inside) {
        double height = Math.max(
                3,
                IntStream.range(0, inside.values.length)
                        .filter(index -> inside.values[index] > 0)
                        .mapToDouble(index -> field.at(inside.x(index), inside.z(index)))
                        .average()
                        .orElse(0));
        field.set(index -> field.values[index]
                + (height - field.values[index]) * Noise.step(-36, 0, inside.at(field.x(index), field.z(index))));
    }

    /** Digs a basin where a stream crosses gentle ground far from the sea, and gives the deepest point of each. */
    private static List<Vec3> digLakes(Relief relief, HeightField field) {
        HeightField coarse = relief.heights;
        HeightField outline = relief.outline();
        HeightField fromWater = outline.signedDistance();
        Optional<HeightField> flats = relief.plan.sketch().distances(Sketch.Kind.FLAT, coarse);
        double land = IntStream.range(0, coarse.values.length)
                        .filter(index -> outline.values[index] > 0 && relief.isInFrame(index))
                        .count()
                * Relief.SPACING
                * Relief.SPACING;
        double radius = Math.min(64, Math.sqrt(LAKE_SHARE * land / Math.PI));
        int wanted = radius < 24 ? 0 : (int) Math.min(12, Math.round(LAKE_SHARE * land / (Math.PI * radius * radius)));
        HeightField steepness = coarse.blank().set(coarse::slope).blurred(14);
        Box inner = relief.frame.grown(-2.5 * radius);
        List<Vec3> lakes = new ArrayList<>();
        IntStream.range(0, coarse.values.length)
                .filter(index -> relief.drainage.catchments[index] > 6000
                        && fromWater.values[index] > 2 * radius + 30
                        && outline.values[index] > 4
                        && steepness.values[index] < 0.11
                        && flats.map(inside -> inside.values[index] < -2 * radius)
                                .orElse(true))
                .boxed()
                .sorted(Comparator.comparingDouble(
                        index -> -Math.min(12, outline.values[index]) * Noise.hash(relief.plan.seed(), index, 0)))
                .map(index -> Vec3.of(coarse.x(index), 0, coarse.z(index)))
                .forEachOrdered(at -> {
                    if (lakes.size() < wanted
                            && inner.distanceTo(at.toVector()) == 0
                            && lakes.stream().allMatch(other -> other.minus(at).length() > 8 * radius)) {
                        lakes.add(at);
                    }
                });
        for (Vec3 at : lakes) {
            double middle = field.at(at.x(), at.z());
            field.within(Box.around(at, Vec3.all(2.2 * radius)), index -> {
                double x = field.x(index);
                double z = field.z(index);
                double out = Vector2d.distance(x, z, at.x(), at.z())
                        / radius
                        * (1 + 0.7 * relief.noise.layered(x, z, 1.8 * radius, 10, 1));
                double bed = Math.min(field.values[index], middle - 7 + 6 * out * out);
                field.values[index] += (float) ((bed - field.values[index]) * Noise.step(1.45, 0.85, out));
            });
        }
        return lakes;
    }
}
