package app.turnstone.level.world;

import app.turnstone.level.value.Limit;
import app.turnstone.level.value.Vec3;
import java.util.List;

/** Environment/Bounds.dat: the areas that zombies use in play. Its count may differ from that of the flags. */
public record NavBounds(int version, List<Area> areas) {
    public static final NavBounds EMPTY = new NavBounds(1, List.of());

    /** How much larger than the baked box an area is, in all three sizes. */
    public static final int MARGIN = 64;

    public record Area(Vec3 centre, Vec3 size) {}

    public NavBounds {
        areas = Limit.byteCounted(areas, "navigation areas");
    }
}
