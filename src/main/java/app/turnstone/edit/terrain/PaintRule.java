package app.turnstone.edit.terrain;

import app.turnstone.base.Guid;
import app.turnstone.base.Progress;
import app.turnstone.level.Level;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.terrain.HeightTile;
import java.util.List;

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
}
