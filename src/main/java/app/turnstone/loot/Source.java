package app.turnstone.loot;

import app.turnstone.base.Words;
import app.turnstone.level.SpawnKind;
import java.util.Locale;

/** A way in which things come into a map. Each has its own unit, so they stand side by side and are never added up. */
public enum Source {
    ITEM_POINTS("Item points", "lying about at the start"),
    ZOMBIES("Zombies", "from killing every zombie once"),
    AIRDROPS("Airdrops", "in one crate"),
    VEHICLE_POINTS("Vehicle points", "on the map at once"),
    TRAINS("Trains", "on the map at once"),
    ANIMAL_POINTS("Animal points", "alive at once"),
    WRECKS("Wrecks", "from blowing up every vehicle once"),
    HUNTING("Hunting", "from killing every animal once"),
    RESOURCES("Resources", "from harvesting everything once"),
    OBJECTS("Objects", "from breaking or using each once"),
    HOLIDAYS("Holiday things", "from each once, in its holiday"),
    ARENA_LOADOUT("Arena loadout", "for each player in a round"),
    SPAWN_LOADOUT("Spawn loadout", "for each new character"),
    KITS("Starting kits", "for each new character, over all professions");

    private static final double RARE = 0.2;

    private final String label;
    private final String unit;

    Source(String label, String unit) {
        this.label = label;
        this.unit = unit;
    }

    /** For items, vehicles and animals. */
    public static Source ofPoints(SpawnKind kind) {
        return valueOf(kind.name() + "_POINTS");
    }

    public String label() {
        return label;
    }

    /** Completes "Expected number ...". */
    public String unit() {
        return unit;
    }

    /** Such as "2.69", or for something rare "one in 36 starts". */
    public String figure(double expected) {
        String occasions = switch (this) {
            case ITEM_POINTS, VEHICLE_POINTS, TRAINS, ANIMAL_POINTS -> "starts";
            case AIRDROPS -> "crates";
            case ARENA_LOADOUT, SPAWN_LOADOUT, KITS -> "players";
            case ZOMBIES, WRECKS, HUNTING, RESOURCES, OBJECTS, HOLIDAYS -> "clearings";
        };
        return expected > 0 && expected < RARE
                ? Words.format("one in %,.0f %s", 1 / expected, occasions)
                : Words.amount(expected);
    }

    /** In JSON and CSV. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
