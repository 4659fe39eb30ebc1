package app.turnstone.level.world;

import app.turnstone.level.value.Limit;
import app.turnstone.level.value.Rows;
import app.turnstone.level.value.Vec3;

/** Environment/Flags.dat. Entry i here, in the bounds and in the zombie settings, and mesh file i describe one area. */
public record NavFlags(int version, Rows<Flag> rows) {
    public static final NavFlags EMPTY = new NavFlags(4, Rows.empty());

    /** The centre of an area, and its extent along x and z as stored; see {@link NavFlags#extent}. */
    public record Flag(Vec3 position, float width, float height) {}

    public NavFlags {
        Limit.require(rows.size(), Limit.BYTE, "navigation flags");
    }

    public NavFlags withRows(Rows<Flag> next) {
        return new NavFlags(version, next);
    }

    /** Metres for a stored width or height. */
    public float extent(float stored) {
        return 32 + 992 * (version == 3 ? stored / 2 : stored);
    }

    /** What this file stores for an extent in metres. */
    public float stored(double extent) {
        return (float) ((extent - 32) / 992 * (version == 3 ? 2 : 1));
    }
}
