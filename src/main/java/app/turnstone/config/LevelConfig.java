package app.turnstone.config;

import app.turnstone.base.Guid;
import app.turnstone.config.json.Json;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The values that the game takes from a Config.json, by the game's field names.
 *
 * @param given the fields that the file sets
 */
public record LevelConfig(Map<String, Json> given) {
    public static final LevelConfig DEFAULTS = new LevelConfig(Map.of());

    public LevelConfig {
        given = Map.copyOf(given);
    }

    /** The value in force. Enums come as their names. */
    public Json get(String name) {
        Field field = Field.named(name);
        return given.getOrDefault(field.name(), field.fallback());
    }

    /** Whether the value in force differs from the default. */
    public boolean isChanged(String name) {
        return !get(name).equals(Field.named(name).fallback());
    }

    public boolean bool(String name) {
        return ((Json.Bool) get(name)).value();
    }

    public int integer(String name) {
        return Integer.parseInt(get(name).text());
    }

    public float number(String name) {
        return Float.parseFloat(get(name).text());
    }

    /** As the menus show it; see {@link MapVersion} for what it counts as. */
    public String version() {
        return get("Version").isNull() ? "0.0.0.0" : get("Version").text();
    }

    public Category category() {
        int index = FieldType.CATEGORY.choices().indexOf(get("Category").text());
        return index < 0 ? Category.OTHER : Category.values()[index];
    }

    public List<Train> trains() {
        return entries("Trains").map(Train::of).toList();
    }

    /** The field is {@link Loadout#ARENA} or {@link Loadout#SPAWN}. */
    public List<Loadout> loadouts(String field) {
        return entries(field).map(Loadout::of).toList();
    }

    public List<Loadout> arenaLoadouts() {
        return loadouts(Loadout.ARENA);
    }

    public List<Loadout> spawnLoadouts() {
        return loadouts(Loadout.SPAWN);
    }

    /** Unsigned 64-bit ids. */
    public List<Long> requiredWorkshopIds() {
        return entries("RequiredWorkshopFileIds")
                .map(id -> Long.parseUnsignedLong(id.text()))
                .toList();
    }

    /** {@link Guid#NONE} when unset. */
    public Guid levelAsset() {
        return Guid.parse(get("Asset").get("GUID").text()).orElse(Guid.NONE);
    }

    /** The value of {@code Asset} that names this one. */
    public static Json assetReference(Guid guid) {
        return guid.isNone() ? Json.NULL : Json.object(Map.of("GUID", Json.of(guid.toString())));
    }

    /** One dictionary of gameplay overrides as written, in file order. */
    public Map<String, Json> overrides(Scope scope) {
        return get(scope.field()).members();
    }

    private Stream<Json> entries(String name) {
        return get(name).items().stream().filter(entry -> !entry.isNull());
    }
}
