package app.turnstone.config;

import app.turnstone.config.json.Json;
import java.util.List;

/** An entry of {@code Arena_Loadouts} or {@code Spawn_Loadouts}: a spawn table's legacy id, and how often it is rolled. */
public record Loadout(int tableId, int amount) {
    public static final String ARENA = "Arena_Loadouts";
    public static final String SPAWN = "Spawn_Loadouts";

    static final List<Field> FIELDS =
            List.of(Field.part("Table_ID", FieldType.ID, Json.of(0)), Field.part("Amount", FieldType.ID, Json.of(0)));

    static Loadout of(Json entry) {
        return new Loadout(
                Integer.parseInt(entry.get("Table_ID").text()),
                Integer.parseInt(entry.get("Amount").text()));
    }

    Json toJson() {
        return Field.entry(FIELDS, Json.of(tableId), Json.of(amount));
    }
}
