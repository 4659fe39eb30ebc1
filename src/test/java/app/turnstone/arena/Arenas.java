package app.turnstone.arena;

import app.turnstone.Levels;
import app.turnstone.assets.Catalogue;
import app.turnstone.config.Difficulty;
import app.turnstone.config.Host;
import app.turnstone.config.Loadout;
import app.turnstone.config.Scope;
import app.turnstone.config.json.Json;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.hierarchy.HierarchyItem;
import app.turnstone.level.hierarchy.ItemType;
import app.turnstone.level.spawn.SpawnPoint;
import app.turnstone.level.value.LevelSize;
import app.turnstone.level.value.LevelType;
import app.turnstone.level.value.Vec3;
import java.util.List;
import java.util.stream.IntStream;

/** Small arenas for tests. */
public final class Arenas {
    private Arenas() {}

    /** A small map with a lobby spawn, one circle, and these arena spawns. */
    public static Level level(Vec3 centre, double radius, List<Vec3> starts) {
        HierarchyItem circle =
                HierarchyItem.create(ItemType.ARENA_COMPACTOR, centre).withScale(Vec3.all(2 * radius));
        return Levels.blank(LevelSize.SMALL, LevelType.ARENA)
                .update(LevelFile.HIERARCHY, hierarchy -> hierarchy.plus(List.of(circle)))
                .update(
                        LevelFile.PLAYERS,
                        players -> players.withPoints(players.points()
                                .removeIf(SpawnPoint::alternate)
                                .plusAll(starts.stream()
                                        .map(at -> SpawnPoint.player(at, 0, true))
                                        .toList())));
    }

    /** With a loadout, so that players have more than their fists. */
    public static Level armed(Level level) {
        return level.update(
                LevelFile.CONFIG, config -> config.withLoadouts(Loadout.ARENA, List.of(new Loadout(70, 1))));
    }

    /** So many spawns in a line east of the origin, 10 m apart. */
    public static List<Vec3> line(int count) {
        return IntStream.range(0, count).mapToObj(i -> new Vec3(10 * i, 32, 0)).toList();
    }

    public static Level with(Level level, String event, Json value) {
        return level.update(LevelFile.CONFIG, config -> config.setOverride(Scope.ALL, "Events." + event, value));
    }

    public static Arena of(Level level) {
        return Arena.of(level, Catalogue.EMPTY, Difficulty.NORMAL, Host.SERVER);
    }
}
