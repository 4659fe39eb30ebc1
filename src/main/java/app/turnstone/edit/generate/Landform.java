package app.turnstone.edit.generate;

import app.turnstone.base.Progress;
import app.turnstone.edit.terrain.GreyImage;
import app.turnstone.edit.terrain.Heightmaps;
import app.turnstone.edit.terrain.PaintRule;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Water;
import app.turnstone.level.terrain.TerrainMaterials;
import app.turnstone.level.value.LevelType;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleBinaryOperator;
import org.apache.commons.lang3.StringUtils;

/** The ground that a new map can start with. The same seed always gives the same land. */
public enum Landform {
    FLAT,
    ISLAND,
    HILLS;

    public String label() {
        return StringUtils.capitalize(name().toLowerCase(Locale.ROOT));
    }

    /** Shapes and paints a level that is fresh from the template. */
    public Level on(Level blank, long seed, Progress progress) {
        return this == FLAT ? blank : dressed(Heightmaps.shaped(blank, progress, heights(blank, seed)), progress);
    }

    /** The same from a picture, which covers the level's square. Beyond that its edge goes on. */
    public static Level fromHeightmap(Level blank, GreyImage image, Heightmaps.Range range, Progress progress) {
        double side = blank.info().size().side();
        return dressed(
                Heightmaps.shaped(
                        blank,
                        progress,
                        (x, z) -> image.metres().orElse(range).height(image.sample(0.5 + x / side, 0.5 - z / side))),
                progress);
    }

    /** The height in metres at each x and z, for a level of this one's size and sea. */
    private DoubleBinaryOperator heights(Level blank, long seed) {
        Noise noise = new Noise(seed);
        double sea = Water.of(blank).seaLevel();
        double half = blank.info().size().playableHalf();
        return switch (this) {
            case FLAT -> blank.ground()::heightAt;
            case ISLAND -> (x, z) -> sea + island(noise, half, x, z);
            case HILLS ->
                (x, z) -> sea
                        + 30
                        + 42 * noise.layered(x, z, 620, 0) * Math.min(1, Math.hypot(x, z) / 400 + 0.3)
                        + 16 * noise.ridged(x, z, 380, 1);
        };
    }

    /** Paints fresh ground by its slopes and heights, and stands the spawns on it. */
    private static Level dressed(Level shaped, Progress progress) {
        double sea = Water.of(shaped).seaLevel();
        Level level = PaintRule.paintAll(
                shaped,
                List.of(
                        new PaintRule(TerrainMaterials.named("PEI_Sand_01"), 0, 90, -1024, sea + 1.6),
                        new PaintRule(TerrainMaterials.named("Yukon_Gravel_00"), 33, 90, sea + 4, 1024),
                        new PaintRule(TerrainMaterials.named("PEI_Stone_00"), 37, 90, -1024, 1024),
                        new PaintRule(TerrainMaterials.named("Yukon_Snow_00"), 0, 36, sea + 135, 1024)),
                progress);
        Level settled = level.update(
                LevelFile.PLAYERS,
                players -> players.withPoints(players.points()
                        .map(point -> point.withPosition(point.position()
                                .withY(level.ground()
                                        .heightAt(
                                                point.position().x(),
                                                point.position().z()))))));
        return level.info().type() == LevelType.HORDE ? HordeArea.onNewGround(settled) : settled;
    }

    /** Above the sea. The coast wanders, but never so far in that the middle is wet. */
    private static double island(Noise noise, double half, double x, double z) {
        double inland = 1 - Math.hypot(x, z) / (half * (0.8 + 0.24 * noise.layered(x, z, half * 0.9, 0)));
        if (inland < 0) {
            return -20 * (1 - Math.exp(inland * 3.5));
        }
        double upland = Math.min(1, Math.max(0, inland - 0.08) * 3);
        double peaks = Math.max(0, noise.layered(x, z, half * 1.1, 1) + 0.3) * noise.ridged(x, z, half * 0.6, 2);
        return 9 * (1 - Math.exp(-inland * 6))
                + upland
                        * upland
                        * (3 - 2 * upland)
                        * (5 + 6 * noise.layered(x, z, 140, 3) + 3.4 * Math.sqrt(half) * peaks);
    }
}
