package app.turnstone.level;

import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.NavBounds;

/** The space that is baked for a navigation flag. With a sea it ends a little under the surface. */
public record BakeBox(Vec3 centre, Vec3 size) {
    public static BakeBox of(Level level, Vec3 flag, float width, float length) {
        boolean aboveSea =
                Water.of(level).legacySea().isPresent() && !level.config().bool("Allow_Underwater_Features");
        double low = aboveSea ? level.get(LevelFile.LIGHTING).inForce().seaLevel() * 256 - 1.25 : -1024;
        double high = aboveSea ? 256 : 1024;
        return new BakeBox(flag.withY((low + high) / 2), Vec3.of(width, high - low, length));
    }

    /** As Bounds.dat stores it, with the margin. */
    public NavBounds.Area bounds() {
        return new NavBounds.Area(centre, size.plus(Vec3.all(NavBounds.MARGIN)));
    }
}
