package app.turnstone.level;

import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.Volume;
import java.util.List;

/** Where a level is in bounds: within the legacy walls, or else outside every player clip volume. Never both. */
public record PlayArea(boolean legacyWalls, int half, List<Volume> clips) {
    public static PlayArea of(Level level) {
        return new PlayArea(
                level.config().bool("Use_Legacy_Clip_Borders"),
                level.info().size().playableHalf(),
                level.volumes(ItemType.PLAYER_CLIP));
    }

    public boolean contains(double x, double y, double z) {
        return legacyWalls
                ? Math.abs(x) <= half && Math.abs(z) <= half && Math.abs(y) <= 1024
                : clips.stream().noneMatch(clip -> clip.contains(x, y, z));
    }
}
