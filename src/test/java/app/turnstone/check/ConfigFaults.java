package app.turnstone.check;

import static app.turnstone.check.Faults.error;
import static app.turnstone.check.Faults.json;
import static app.turnstone.check.Faults.warning;

import app.turnstone.check.Faults.Fault;
import java.util.List;

/** Faults of {@code Config.json}. */
final class ConfigFaults {
    private ConfigFaults() {}

    static List<Fault> config() {
        return List.of(
                error("config.rejected", "Line 1, column 15", json("{\"Gravity\": -5; \"Tips\": 0}")),
                warning(
                        "config.out-of-range",
                        "Items.Spawn_Chance is 10, and should be at most 1",
                        json("{\"Mode_Config_Overrides\": {\"Items.Spawn_Chance\": 10}}")),
                error(
                        "config.out-of-range",
                        "On Hard: Players.Health_Default is 256",
                        json("{\"HardDifficulty_Config_Overrides\": {\"Players.Health_Default\": 256}}")),
                warning(
                                "config.misfit-magazine",
                                "Drum (6) does not fit Pistol (5)",
                                json("{\"Spawn_Loadouts\": [{\"Table_ID\": 74, \"Amount\": 2}]}"))
                        .curedBy(json("{}")),
                error("config.rejected", "comma", json("{\"Gravity\": -5 \"Tips\": 0}")),
                error("config.rejected", "quot", json("{“Gravity”: -5}")),
                error("config.rejected", "True", json("{\"Allow_Skills\": True}")),
                error("config.rejected", "Tips", json("{\"Tips\": 2.0}")),
                error("config.null-list", "Arena_Loadouts", json("{\"Arena_Loadouts\": [null]}"))
                        .onArena(),
                error("config.null-list", "Creators", json("{\"Creators\": null}")),
                warning("config.ignored-key", "Allow_Holiday_Redirects", json("{\"Allow_Holiday_Redirect\": true}")),
                warning("config.doubtful-value", "more than once", json("{\"Gravity\": -1, \"gravity\": -2}")),
                warning(
                        "config.skipped-override",
                        "Zombies.Spawn_Chance",
                        json("{\"Mode_Config_Overrides\": {\"Zombies.spawn_chance\": 1}}")),
                warning(
                        "config.skipped-override",
                        "all after it",
                        json(
                                "{\"Mode_Config_Overrides\": {\"Items.Spawn_Chance\": null, \"Zombies.Spawn_Chance\": 1}}")),
                warning("config.bad-version", "v1.2", json("{\"Version\": \"v1.2\"}")),
                warning(
                        "config.skipped-train",
                        "no road 3",
                        json("{\"Trains\": [{\"VehicleID\": 186, \"RoadIndex\": 3}]}")),
                warning("config.empty-loadout", "Amount is 0", json("{\"Spawn_Loadouts\": [{\"Table_ID\": 70}]}")),
                warning("config.empty-loadout", "Table_ID is 0", json("{\"Spawn_Loadouts\": [{\"Amount\": 1}]}")),
                warning(
                        "config.empty-loadout",
                        "no spawn table 999",
                        json("{\"Spawn_Loadouts\": [{\"Table_ID\": 999, \"Amount\": 1}]}")),
                warning(
                        "config.empty-loadout",
                        "unknown item 998",
                        json("{\"Spawn_Loadouts\": [{\"Table_ID\": 71, \"Amount\": 1}]}")));
    }
}
