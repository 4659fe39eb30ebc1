package app.turnstone.edit.terrain;

import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.level.Level;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.Occupancy;
import java.util.List;
import java.util.Optional;

/** Where a material goes: between two slopes in degrees and two heights in metres, fading in over a small margin. */
public record PaintRule(Guid material, double minSlope, double maxSlope, double minHeight, double maxHeight) {
    private static final double SLOPE_MARGIN = 4;
    private static final double HEIGHT_MARGIN = 1.5;

    public static PaintRule anywhere(Guid material) {
        return new PaintRule(material, 0, 90, -1024, 1024);
    }

    /** From 1 where the rule holds to 0 a margin outside it. */
    public double share(Ground ground, double x, double z) {
        double bySlope =
                minSlope <= 0 && maxSlope >= 90 ? 1 : within(ground.slopeAt(x, z), minSlope, maxSlope, SLOPE_MARGIN);
        return bySlope * within(ground.heightAt(x, z), minHeight, maxHeight, HEIGHT_MARGIN);
    }

    /** Applies rules to all the ground, each over those before it. */
    public static Level paintAll(Level level, List<PaintRule> rules, Progress progress) {
        TerrainDraft draft = new TerrainDraft(level);
        Ground ground = draft.start();
        TileWalk.cells(ground, "Painting", progress, (x, z) -> {
            for (PaintRule rule : rules) {
                draft.paint(
                        x,
                        z,
                        rule.material,
                        rule.share(ground, (x + 0.5) * HeightTile.SPACING, (z + 0.5) * HeightTile.SPACING));
            }
        });
        return draft.level();
    }

    private static double within(double value, double min, double max, double margin) {
        return Math.max(0, Math.min(1, 1 - Math.max(min - value, value - max) / margin));
    }

    /** Paints the ground under things, and so many metres around them. */
    public Level paintUnder(Level level, List<Body> things, double margin) {
        TerrainDraft draft = new TerrainDraft(level);
        for (Body body : things) {
            TileWalk.within(
                    GroundArea.of(draft.start(), Optional.of(body.box().grown(margin + HeightTile.SPACING))),
                    (x, z) -> {
                        double east = (x + 0.5) * HeightTile.SPACING;
                        double north = (z + 0.5) * HeightTile.SPACING;
                        // Under a tree that is round its trunk, and not its whole crown.
                        double gap = body.isSolid()
                                ? Occupancy.gap(body, east, north)
                                : Math.hypot(
                                        east - body.base().x(),
                                        north - body.base().z());
                        draft.paint(
                                x,
                                z,
                                material,
                                share(draft.start(), east, north)
                                        * Math.min(1, 0.5 + (margin - gap) / HeightTile.SPACING));
                    });
        }
        return draft.level();
    }
}
