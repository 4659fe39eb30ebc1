package app.turnstone.generate.land;

import app.turnstone.base.Progress;
import app.turnstone.level.Level;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/** The shapes that land can be given. */
public enum Landform {
    FLAT(1, 0, 0),
    ISLAND(0.355, 1, 0.66),
    ARCHIPELAGO(0.3, 0.65, 0.68),
    COAST(0.68, 1.25, 0.7),
    VALLEY(0.93, 1.5, 0.76),
    HILLS(0.995, 0.75, 0.8);

    /** With the controls in the middle: the share that is dry, the peak's height against an island's, and the share of upland. */
    final double land;

    final double height;
    final double upland;

    Landform(double land, double height, double upland) {
        this.land = land;
        this.height = height;
        this.upland = upland;
    }

    public String label() {
        return StringUtils.capitalize(name().toLowerCase(Locale.ROOT));
    }

    /** Shapes and paints a level that is fresh from the template, with the usual controls. */
    public Level on(Level blank, long seed, Progress progress) {
        return NewLand.of(blank, LandPlan.of(this, seed), progress);
    }
}
