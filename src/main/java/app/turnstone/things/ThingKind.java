package app.turnstone.things;

import app.turnstone.level.SpawnKind;
import java.util.Collection;
import java.util.List;
import java.util.Locale;

/** The kinds of placed thing. Each has its own numbering; see {@link ThingId}. */
public enum ThingKind {
    OBJECT("Object"),
    /** An object that an old level keeps in its hierarchy. A copy of one is an ordinary object. */
    OLD_OBJECT("Old-style object"),
    BUILDABLE("Buildable"),
    TREE("Tree"),
    ITEM_SPAWN("Item spawn"),
    ZOMBIE_SPAWN("Zombie spawn"),
    VEHICLE_SPAWN("Vehicle spawn"),
    ANIMAL_SPAWN("Animal spawn"),
    PLAYER_SPAWN("Player spawn"),
    VOLUME("Volume"),
    NODE("Node"),
    ROAD_JOINT("Road joint"),
    /** The end of a joint's tangent. It is part of the joint, so it is found by id but never listed. */
    ROAD_HANDLE("Road tangent"),
    NAV_FLAG("Navigation flag");

    private final String label;

    ThingKind(String label) {
        this.label = label;
    }

    public static ThingKind of(SpawnKind spawns) {
        return switch (spawns) {
            case ITEM -> ITEM_SPAWN;
            case ZOMBIE -> ZOMBIE_SPAWN;
            case VEHICLE -> VEHICLE_SPAWN;
            case ANIMAL -> ANIMAL_SPAWN;
            case PLAYER -> PLAYER_SPAWN;
        };
    }

    public String label() {
        return label;
    }

    /** Such as "tree" or "12 trees". */
    public String counted(long count) {
        String noun = label.toLowerCase(Locale.ROOT);
        return count == 1 ? noun : String.format(Locale.ROOT, "%,d %ss", count, noun);
    }

    /** Names a selection in the title of an edit: "tree", "12 trees" or "5 things". */
    public static String describe(Collection<ThingId> ids) {
        List<ThingKind> kinds =
                ids.stream().map(ThingId::kind).distinct().limit(2).toList();
        return kinds.size() == 1
                ? kinds.get(0).counted(ids.size())
                : String.format(Locale.ROOT, "%,d things", ids.size());
    }
}
