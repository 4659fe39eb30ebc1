package app.turnstone.generate.land;

import app.turnstone.base.Progress;
import app.turnstone.edit.terrain.GreyImage;
import app.turnstone.edit.terrain.GroundArea;
import app.turnstone.edit.terrain.GroundEffects;
import app.turnstone.edit.terrain.TerrainDraft;
import app.turnstone.geometry.Box;
import app.turnstone.geometry.field.Erosion;
import app.turnstone.geometry.field.HeightField;
import app.turnstone.geometry.field.Noise;
import app.turnstone.level.Level;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.model.site.Occupancy;
import app.turnstone.model.site.Site;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector2d;

/**
 * Changes the ground of a map that has things on it. Roads and buildings keep their ground, and what else stood on it follows.
 *
 * @param area the change fades out towards its edge; empty for the whole map
 */
public record Reshaping(Site site, Optional<Box> area) {
    /** Over how many metres a change fades in, from the area's edge and from ground that is held. */
    private static final double FADE = 32;

    /** Rain cuts gullies and cliffs crumble, by a strength from 0 to 1. Shores stay where they are. */
    public Level eroded(double strength, long seed, Progress progress) {
        HeightField before = heights();
        HeightField water = new Occupancy(site).waterSurfaces(before);
        HeightField field = before.copy();
        Erosion.weather(
                field,
                index -> field.isEdge(index) || before.values[index] < water.values[index],
                strength,
                seed,
                progress);
        return apply(keepingShores(field, before, water));
    }

    /** Cuts slopes into level steps of so many metres. */
    public Level terraced(double step) {
        HeightField before = heights();
        return apply(keepingShores(
                before.blank().set(index -> Erosion.terraced(before.values[index], step)),
                before,
                new Occupancy(site).waterSurfaces(before)));
    }

    /** Adds a hill with ridges and gullies that fills the area; a negative height makes a hollow. */
    public Level withHill(double height, long seed) {
        Box box = area.orElseThrow();
        Noise noise = new Noise(seed);
        double radius = box.size().x() / 2;
        HeightField hill = heights().fill((x, z) -> {
            double out = Vector2d.distance(x, z, box.centre().x(), box.centre().z()) / radius;
            double body = Math.max(0, 1 - out * (1.25 + 0.35 * noise.layered(x, z, 1.3 * radius, 0, 2)));
            return Math.abs(height) * body * Math.sqrt(body) * (0.65 + 0.6 * noise.ridged(x, z, radius, 1));
        });
        Erosion.weather(hill, index -> hill.values[index] <= 0, 0.2, seed, Progress.NONE);
        HeightField soft = hill.blurred(1);
        double top = IntStream.range(0, soft.values.length)
                .mapToDouble(index -> soft.values[index])
                .max()
                .orElseThrow();
        return raised((x, z) -> height * soft.at(x, z) / Math.max(1e-6, top));
    }

    /** Adds a picture that fills the area, north up: nothing for black, and this height for white. */
    public Level withPicture(GreyImage image, double height) {
        Box box = area.orElseThrow();
        return raised((x, z) -> height
                * image.sample(
                        (x - box.minX()) / box.size().x(),
                        (box.maxZ() - z) / box.size().z())
                / GreyImage.WHITE);
    }

    private Level raised(DoubleBinaryOperator rise) {
        HeightField field = heights();
        return apply(field.set(index -> field.values[index] + rise.applyAsDouble(field.x(index), field.z(index))));
    }

    public HeightField heights() {
        return HeightField.over(GroundArea.of(site.ground(), area), HeightTile.SPACING)
                .fill(site.ground()::heightAt);
    }

    private static HeightField keepingShores(HeightField field, HeightField before, HeightField water) {
        HeightField inland = Occupancy.waterGaps(before, water);
        return field.set(index -> {
            double old = before.values[index];
            double next = old + (field.values[index] - old) * Noise.step(Occupancy.HELD, FADE, inland.values[index]);
            return Math.max(next, Math.min(old, water.values[index] + 0.5));
        });
    }

    /** Brings the ground to these heights, which lie on its own samples. */
    public Level apply(HeightField field) {
        HeightField clear = new Occupancy(site).clearances(field, FADE);
        TerrainDraft draft = new TerrainDraft(site.things().level());
        for (int index = 0; index < field.values.length; index++) {
            double x = field.x(index);
            double z = field.z(index);
            double share = Noise.step(0, FADE, clear.values[index])
                    * area.map(box -> insideOf(box, x, z)).orElse(1.0);
            int column = (int) Math.round(x / HeightTile.SPACING);
            int row = (int) Math.round(z / HeightTile.SPACING);
            double old = draft.height(column, row);
            if (Math.abs(field.values[index] - old) * share > 0.01) {
                draft.setHeight(column, row, old + (field.values[index] - old) * share);
            }
        }
        return GroundEffects.followed(site, draft.level(), site.ground(), id -> true);
    }

    private static double insideOf(Box box, double x, double z) {
        double fade = Math.min(FADE, Math.min(box.size().x(), box.size().z()) / 6);
        return Noise.step(0, fade, Math.min(x - box.minX(), box.maxX() - x))
                * Noise.step(0, fade, Math.min(z - box.minZ(), box.maxZ() - z));
    }
}
