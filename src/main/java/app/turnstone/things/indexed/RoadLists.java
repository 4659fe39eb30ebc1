package app.turnstone.things.indexed;

import app.turnstone.assets.RoadTextures;
import app.turnstone.base.Refusal;
import app.turnstone.config.ConfigDocument;
import app.turnstone.config.Train;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.Scalars;
import app.turnstone.level.value.Rows;
import app.turnstone.level.world.Road;
import app.turnstone.level.world.RoadMaterials;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Keeps the references to roads and their materials, which go by index, true and readable. */
public final class RoadLists {
    private RoadLists() {}

    /** Removes roads by row id, with the trains on them. The other trains keep their roads. */
    public static Level remove(Level level, Set<Integer> rows) {
        if (rows.isEmpty()) {
            return level;
        }
        Rows<Road> before = level.get(LevelFile.ROADS).rows();
        int[] order = before.ids().toArray();
        Rows.Editor<Road> editor = before.edit();
        rows.forEach(editor::remove);
        Rows<Road> after = editor.done();
        ConfigDocument config = level.get(LevelFile.CONFIG);
        if (config.rejection().isPresent()
                && config.text().toLowerCase(Locale.ROOT).contains("roadindex")) {
            throw new Refusal(
                    "Config.json names roads for its trains, and must be corrected before a road can be removed");
        }
        List<Train> trains = level.config().trains().stream()
                .filter(train -> train.roadIndex() >= order.length || !rows.contains(order[train.roadIndex()]))
                .map(train -> train.roadIndex() >= order.length
                        ? train
                        : train.withRoadIndex(after.indexOf(order[train.roadIndex()])))
                .toList();
        Level result = level.update(LevelFile.ROADS, roads -> roads.withRows(after));
        return trains.equals(level.config().trains())
                ? result
                : result.update(LevelFile.CONFIG, document -> document.withTrains(trains));
    }

    /** By index, such as "2: concrete, 8 m". A level that lists none still has the default. */
    public static List<String> materialNames(Level level) {
        RoadMaterials materials = level.get(LevelFile.ROAD_MATERIALS);
        List<String> textures = RoadTextures.names(level).orElse(List.of());
        return IntStream.range(0, Math.max(1, materials.entries().size()))
                .mapToObj(i -> i + ": "
                        + (i < textures.size()
                                ? StringUtils.capitalize(textures.get(i).replace('_', ' '))
                                : materials.get(i).concrete() ? "concrete" : "gravel")
                        + ", " + Scalars.text(Math.round(20 * materials.get(i).halfWidth()) / 10f) + " m")
                .toList();
    }
}
