package app.turnstone.operation.sample;

import static app.turnstone.assets.SpawnEntry.item;
import static app.turnstone.assets.SpawnEntry.table;

import app.turnstone.assets.SpawnEntry;
import app.turnstone.base.Guid;
import app.turnstone.config.Loadout;
import app.turnstone.edit.loadouts.MapTables;
import app.turnstone.edit.settings.ConfigEdits;
import app.turnstone.level.Level;
import java.util.List;

/** The sample map's spawn tables. Their ids and GUIDs are fixed, so the sample comes out the same every time. */
public final class SampleTables {
    private static final int BAGS = 39_001;
    private static final int PISTOLS = 39_002;
    private static final int MELEE = 39_003;
    private static final int WEAPONS = 39_004;
    private static final int FIRST_AID = 39_005;

    private SampleTables() {}

    /** Adds the tables, which name the base game's items, and an arena loadout that rolls them. */
    public static Level addTo(Level level) {
        Level result = add(level, "Island_Bags", BAGS, item(9, 6), item(245, 3), item(253, 1));
        result = add(result, "Island_Pistols", PISTOLS, item(97, 5), item(99, 3), item(107, 2));
        result = add(result, "Island_Melee", MELEE, item(16, 3), item(105, 4), item(121, 2), item(137, 1));
        result = add(result, "Island_Weapons", WEAPONS, table(PISTOLS, 2), table(MELEE, 3));
        result = add(result, "Island_First_Aid", FIRST_AID, item(95, 6), item(394, 3), item(15, 1));
        return ConfigEdits.update(
                result,
                config -> config.withLoadouts(
                        Loadout.ARENA,
                        List.of(new Loadout(BAGS, 1), new Loadout(WEAPONS, 1), new Loadout(FIRST_AID, 2))));
    }

    private static Level add(Level level, String name, int id, SpawnEntry... entries) {
        return MapTables.add(
                level, name, new Guid(0x7c1f_52ab_90d3_4e68L, 0xa4b7_0e3d_5f21_0000L + id), id, List.of(entries));
    }
}
