package app.turnstone.level.value;

import app.turnstone.base.Refusal;
import java.util.Locale;

/** The 64 by 64 grid of 128 m regions that several files are sorted into. A region's number is 64 X + Y. */
public final class Regions {
    public static final int PER_SIDE = 64;
    public static final int COUNT = PER_SIDE * PER_SIDE;
    public static final int SIDE = 128;
    public static final int HALF_EXTENT = 4096;

    /** Stands for a position outside the grid. */
    public static final int NONE = -1;

    private Regions() {}

    public static int of(Vec3 position) {
        double x = Math.floor((position.x() + (double) HALF_EXTENT) / SIDE);
        double y = Math.floor((position.z() + (double) HALF_EXTENT) / SIDE);
        return x >= 0 && x < PER_SIDE && y >= 0 && y < PER_SIDE ? ((int) x) * PER_SIDE + (int) y : NONE;
    }

    /** The region of a position, refusing one outside the grid. {@code what} is a plural. */
    public static int require(Vec3 position, String what) {
        int region = of(position);
        if (region == NONE) {
            throw new Refusal(String.format(
                    Locale.ROOT,
                    "%s cannot lie at x %.1f, z %.1f: the level format stores them only within %d m of the centre",
                    what,
                    position.x(),
                    position.z(),
                    HALF_EXTENT));
        }
        return region;
    }
}
