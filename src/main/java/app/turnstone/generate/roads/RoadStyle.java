package app.turnstone.generate.roads;

import app.turnstone.base.Refusal;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Limit;

/**
 * What kind of road to build.
 *
 * @param material an index into the level's road materials
 * @param slope the steepest, in percent
 * @param bend the radius of the tightest, in metres; a wide road needs more, and gets it
 * @param bridges whether it may cross water and gorges
 */
public record RoadStyle(int material, double slope, double bend, boolean bridges) {
    public static final RoadStyle USUAL = new RoadStyle(0, 12, 15, true);

    public RoadStyle {
        if (!(slope >= 2 && slope <= 60)) {
            throw new Refusal("A road's steepest slope is from 2 to 60 percent");
        }
        if (!(bend >= 10 && bend <= 200)) {
            throw new Refusal("A road's tightest bend has a radius from 10 to 200 m");
        }
        if (material < 0 || material > Limit.BYTE) {
            throw new Refusal("A road's material is a number from 0 to " + Limit.BYTE);
        }
    }

    double halfWidth(Level level) {
        return Math.min(
                32, Math.abs(level.get(LevelFile.ROAD_MATERIALS).get(material).halfWidth()));
    }
}
