package app.turnstone.player;

import app.turnstone.level.hierarchy.Volume;
import java.util.ArrayList;
import java.util.List;

/** All that reaches into one {@link SolidTile}, besides the terrain. Two are equal where a player would meet the same. */
record TileContents(
        List<Solid> solids,
        List<Ladder> ladders,
        List<Volume> water,
        List<Volume> lethal,
        List<Teleporter> teleporters,
        List<Volume> whitelist) {
    TileContents() {
        this(
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>());
    }
}
