package app.turnstone.check.terrain;

import app.turnstone.base.Words;
import app.turnstone.check.rule.Fix;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.PlayArea;
import app.turnstone.level.Water;
import app.turnstone.level.terrain.HeightTile;
import app.turnstone.level.terrain.Tile;
import app.turnstone.level.value.Vec3;
import java.util.List;

/** Dry land under the invisible floor that legacy borders lay at y = 0. */
public final class LowLand extends Rule {
    /** In metres. */
    private static final int STEP = 16;

    /** A ditch this shallow is hardly missed. */
    private static final double DEPTH = 1;

    public LowLand() {
        super(RuleId.TERRAIN_BELOW_FLOOR, "Land that players cannot reach", GROUND, LevelFile.Kind.LIGHTING);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        Level level = subject.level();
        PlayArea area = PlayArea.of(level);
        if (!area.legacyWalls() || !subject.knowsGround() || !subject.canRead(LevelFile.LIGHTING)) {
            return;
        }
        Water water = Water.of(level);
        int low = 0;
        int all = 0;
        Vec3 lowest = Vec3.ZERO;
        for (Tile tile : level.ground().tiles()) {
            boolean known = subject.canRead(LevelFile.heights(tile.coord()));
            for (int row = 0; known && row < HeightTile.CELLS; row += STEP / HeightTile.SPACING) {
                for (int column = 0; column < HeightTile.CELLS; column += STEP / HeightTile.SPACING) {
                    double x = tile.coord().minX() + (double) column * HeightTile.SPACING;
                    double z = tile.coord().minZ() + (double) row * HeightTile.SPACING;
                    if (area.contains(x, 0, z)) {
                        double y = tile.heights().metres(row, column);
                        all++;
                        // Under a sea that players swim in, a deep bed is only scenery.
                        if (y < -DEPTH && !water.contains(x, 0.5, z)) {
                            low++;
                            lowest = y < lowest.y() ? Vec3.of(x, y, z) : lowest;
                        }
                    }
                }
            }
        }
        if (low > 0) {
            found.add(warning(
                            LevelFile.CONFIG,
                            Words.format(
                                    "%.1f%% of the land inside the border lies below y = 0, down to %.0f m at x %.0f, z %.0f",
                                    Math.max(0.1, 100.0 * low / all), lowest.y(), lowest.x(), lowest.z()),
                            "With legacy borders players cannot go below y = 0, and stand on nothing there. Shift the map up, or raise the land")
                    .at(new Place.Spot(lowest, 100))
                    .with(Fix.WITHOUT_LEGACY_BORDERS));
        }
    }
}
