package app.turnstone.config;

import app.turnstone.config.json.Json;
import java.util.List;

/**
 * An entry of {@code Trains}.
 *
 * @param roadIndex a position in the map's list of roads, from 0
 * @param minPlacement the start of the stretch of track, from 0 to 1, on which the train appears
 */
public record Train(int vehicleId, int roadIndex, float minPlacement, float maxPlacement) {
    static final List<Field> FIELDS = List.of(
            Field.part("VehicleID", FieldType.ID, Json.of(0)),
            Field.part("RoadIndex", FieldType.ID, Json.of(0)),
            Field.part("Min_Spawn_Placement", FieldType.NUMBER, Json.of(0.1f)),
            Field.part("Max_Spawn_Placement", FieldType.NUMBER, Json.of(0.9f)));

    /** With the game's default placement. */
    public Train(int vehicleId, int roadIndex) {
        this(vehicleId, roadIndex, 0.1f, 0.9f);
    }

    public Train withRoadIndex(int index) {
        return new Train(vehicleId, index, minPlacement, maxPlacement);
    }

    public Train withVehicleId(int id) {
        return new Train(id, roadIndex, minPlacement, maxPlacement);
    }

    public Train withPlacement(float min, float max) {
        return new Train(vehicleId, roadIndex, min, max);
    }

    static Train of(Json entry) {
        List<String> parts =
                FIELDS.stream().map(part -> entry.get(part.name()).text()).toList();
        return new Train(
                Integer.parseInt(parts.get(0)),
                Integer.parseInt(parts.get(1)),
                Float.parseFloat(parts.get(2)),
                Float.parseFloat(parts.get(3)));
    }

    Json toJson() {
        return Field.entry(
                FIELDS, Json.of(vehicleId), Json.of(roadIndex), Json.of(minPlacement), Json.of(maxPlacement));
    }
}
