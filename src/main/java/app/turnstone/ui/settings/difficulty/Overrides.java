package app.turnstone.ui.settings.difficulty;

import app.turnstone.config.Gameplay;
import app.turnstone.config.GameplayKey;
import app.turnstone.config.Host;
import app.turnstone.config.LevelConfig;
import app.turnstone.config.OverrideFlag;
import app.turnstone.config.Scope;
import app.turnstone.config.json.Json;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What the grid shows, worked out once for each change. */
record Overrides(LevelConfig config, Host host, Map<Scope, Map<String, Json>> applied, List<OverrideFlag> flags) {
    /**
     * One cell of the grid.
     *
     * @param value null in the column for all modes, where the defaults differ and nothing overrides them
     * @param source the dictionary that gives the value; empty for the default
     * @param isWritten whether the cell's own dictionary has an entry for the key, applied or not
     */
    record Cell(Json value, Optional<Scope> source, boolean isWritten, Optional<OverrideFlag> flag) {}

    static Overrides of(LevelConfig config, Host host) {
        Map<Scope, Map<String, Json>> applied = new EnumMap<>(Scope.class);
        for (Scope scope : Scope.values()) {
            applied.put(scope, Gameplay.applied(config, scope));
        }
        return new Overrides(config, host, applied, Gameplay.flags(config));
    }

    Cell cell(GameplayKey key, Scope scope) {
        Optional<Scope> source = Stream.of(scope, Scope.ALL)
                .filter(from -> appliedIn(from).containsKey(key.name()))
                .findFirst();
        List<Json> defaults = scope.difficulties().stream()
                .map(difficulty -> key.fallback(difficulty, host))
                .distinct()
                .toList();
        Json value = source.map(from -> appliedIn(from).get(key.name()))
                .orElse(defaults.size() == 1 ? defaults.get(0) : Json.NULL);
        return new Cell(
                value,
                source,
                config.overrides(scope).containsKey(key.name()),
                flags.stream()
                        .filter(flag -> flag.scope() == scope && flag.key().equals(key.name()))
                        .findFirst());
    }

    boolean isOverridden(GameplayKey key) {
        return Stream.of(Scope.values())
                .anyMatch(scope -> config.overrides(scope).containsKey(key.name()));
    }

    private Map<String, Json> appliedIn(Scope scope) {
        return applied.getOrDefault(scope, Map.of());
    }
}
