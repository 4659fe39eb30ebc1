package app.turnstone.level;

import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.hierarchy.Volume;
import app.turnstone.level.value.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.joml.Quaterniond;

/**
 * All the water of a level.
 *
 * @param legacySea the map-wide sea as a box, if the level has one
 * @param volumes the water volumes of the hierarchy
 * @param seaLevel the height that the game takes for the level of the sea
 */
public record Water(Optional<Volume> legacySea, List<Volume> volumes, double seaLevel) {
    private static final float BOTTOM = -1024;

    public static Water of(Level level) {
        boolean legacy = level.config().bool("Use_Legacy_Water");
        float share = level.get(LevelFile.LIGHTING).inForce().seaLevel();
        float width = 2f * level.info().size().side();
        Optional<Volume> sea = legacy && share < 0.99f
                ? Optional.of(new Volume(
                        Volume.Form.BOX,
                        new Vec3(0, (share * 256 + BOTTOM) / 2, 0),
                        new Quaterniond(),
                        new Vec3(width, share * 256 - BOTTOM, width)))
                : Optional.empty();
        List<HierarchyItem> items = level.hierarchy().items(ItemType.WATER);
        double seaLevel = items.stream()
                .filter(item -> item.bool("Is_Sea_Level"))
                .reduce((earlier, later) -> later)
                .map(item -> item.volume().toWorld(0, 0.5, 0).y)
                .orElse(sea.isPresent() ? share * 256.0 : legacy ? 0.5 : BOTTOM);
        return new Water(sea, items.stream().map(level.hierarchy()::volumeOf).toList(), seaLevel);
    }

    /** The legacy sea and the volumes together. */
    public List<Volume> bodies() {
        return Stream.concat(legacySea.stream(), volumes.stream()).toList();
    }

    /** With only the volumes that matter to a caller who is about to test many points. */
    public Water within(Predicate<Volume> near) {
        return new Water(legacySea, volumes.stream().filter(near).toList(), seaLevel);
    }

    public boolean contains(double x, double y, double z) {
        for (Volume volume : volumes) {
            if (volume.contains(x, y, z)) {
                return true;
            }
        }
        return legacySea.isPresent() && legacySea.get().contains(x, y, z);
    }
}
