package app.turnstone.things;

import app.turnstone.assets.Catalogue;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What became of the placed things between two versions of one open level. Its cost follows the size of the edit, not
 * of the level. Levels that were loaded apart share no ids, so this does not compare those.
 */
public record Changes(List<ThingId> added, List<ThingId> removed, List<ThingId> changed) {
    public static Changes between(Level a, Level b) {
        return between(a, b, Integer.MAX_VALUE).orElseThrow();
    }

    /** Gives up as soon as there are more than {@code limit}. */
    public static Optional<Changes> between(Level a, Level b, int limit) {
        Things before = new Things(a, Catalogue.EMPTY);
        Things after = before.on(b);
        Changes changes = new Changes(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (ThingKind kind : ThingKind.values()) {
            kind.store().changed(a, b).takeWhile(id -> changes.size() <= limit).forEach(id -> {
                boolean was = before.find(id).isPresent();
                boolean is = after.find(id).isPresent();
                if (was || is) {
                    (!was ? changes.added : is ? changes.changed : changes.removed).add(id);
                }
            });
        }
        return changes.size() <= limit ? Optional.of(changes) : Optional.empty();
    }

    public int size() {
        return added.size() + removed.size() + changed.size();
    }

    /** What an edit did besides what was asked for, and what it leaves to the game, as sentences for the user. */
    public static List<String> notices(Level a, Level b) {
        List<String> notices = new ArrayList<>(conversions(a, b));
        if (a.differs(b, LevelFile.NAV_BOUNDS)
                && b.get(LevelFile.NAV_FLAGS).rows().size()
                        >= a.get(LevelFile.NAV_FLAGS).rows().size()) {
            notices.add(
                    "Zombies can walk in a new or changed navigation area only once its mesh is baked, with Map > Bake.");
        }
        if (a.differs(b, LevelFile.ROADS)
                && b.config().trains().size() < a.config().trains().size()) {
            notices.add("The trains that ran on a removed road were taken out of Config.json.");
        }

        return notices;
    }

    /** The old forms of storing things that an edit had to give up. */
    public static List<String> conversions(Level a, Level b) {
        List<String> notices = new ArrayList<>();
        if (a.differs(b, LevelFile.NODES)
                && !a.get(LevelFile.NODES).pending().isEmpty()
                && b.get(LevelFile.NODES).pending().isEmpty()) {
            notices.add(
                    "The legacy nodes of Nodes.dat ("
                            + a.get(LevelFile.NODES).pending().size()
                            + ") were converted to volumes and nodes in Level.hierarchy, as the game's editor does when it saves.");
        }
        if (!a.get(LevelFile.TREES).storesTransforms() && b.get(LevelFile.TREES).storesTransforms()) {
            notices.add(
                    "Trees.dat was upgraded to version 8, the first that stores rotation and scale. The other trees look as they did.");
        }
        return notices;
    }
}
