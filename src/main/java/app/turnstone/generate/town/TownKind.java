package app.turnstone.generate.town;

import app.turnstone.example.Examples;
import app.turnstone.example.Lot;
import app.turnstone.example.LotUse;
import java.util.Set;

/** The kinds of place that can be built. */
public enum TownKind {
    VILLAGE("Village", 105, 11, "Civilian", LotUse.HOME, LotUse.SHOP),
    TOWN("Town", 170, 30, "Civilian", LotUse.HOME, LotUse.SHOP, LotUse.HIGH_RISE),
    FARM("Farm", 72, 3, "Farm", LotUse.FARM),
    MILITARY("Military base", 78, 8, "Military", LotUse.MILITARY),
    INDUSTRY("Industry", 72, 4, "Construction", LotUse.INDUSTRY),
    CAMP("Camp", 48, 4, "Camp", LotUse.CAMP);

    /** In metres. */
    public final double radius;

    /** At that radius. */
    final int buildings;

    /** A word in the names of the spawn tables that suit it. */
    final String tables;

    final Set<LotUse> uses;
    private final String label;

    TownKind(String label, double radius, int buildings, String tables, LotUse... uses) {
        this.label = label;
        this.radius = radius;
        this.buildings = buildings;
        this.tables = tables;
        this.uses = Set.of(uses);
    }

    public String label() {
        return label;
    }

    /** Otherwise it has one lane. */
    public boolean hasStreets() {
        return this == VILLAGE || this == TOWN;
    }

    /** Whether a track leads to it, and no highway. */
    public boolean isRural() {
        return this == FARM || this == CAMP;
    }

    /** Whether the examples have what it is made of. */
    public boolean isTaughtBy(Examples examples) {
        return examples.lots(uses::contains).stream().anyMatch(Lot::isBuilding);
    }
}
