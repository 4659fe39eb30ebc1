package app.turnstone.ui.settings.difficulty;

import app.turnstone.config.Difficulty;
import app.turnstone.config.Gameplay;
import app.turnstone.config.GameplayKey;
import app.turnstone.config.Host;
import app.turnstone.config.LevelConfig;
import app.turnstone.config.OutOfRange;
import app.turnstone.config.OverrideFlag;
import app.turnstone.config.Scope;
import app.turnstone.config.json.Json;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What the grid shows, worked out once for each change. */
record Overrides(
        LevelConfig config,
        Host host,
        Map<Scope, Map<String, Json>> applied,
        List<OverrideFlag> flags,
        Map<Difficulty, Gameplay> inForce,
        Map<Difficulty, List<OutOfRange>> ranges) {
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
        Map<Difficulty, Gameplay> inForce = new EnumMap<>(Difficulty.class);
        Map<Difficulty, List<OutOfRange>> ranges = new EnumMap<>(Difficulty.class);
        for (Difficulty difficulty : Difficulty.values()) {
            Gameplay settings = Gameplay.resolve(config, difficulty, host);
            inForce.put(difficulty, settings);
            ranges.put(difficulty, OutOfRange.in(settings, config));
        }
        return new Overrides(config, host, applied, Gameplay.flags(config), inForce, ranges);
    }

    /** The host's own value, where it is the same on all of a column's difficulties. */
    Optional<Json> hostValue(GameplayKey key, Scope scope) {
        return agreed(
                scope,
                difficulty -> Optional.ofNullable(host.on(difficulty).values().get(key.name())));
    }

    /** For a setting that counts ticks. */
    Optional<String> time(Scope scope, Function<Gameplay, Optional<String>> words) {
        return agreed(scope, difficulty -> words.apply(Objects.requireNonNull(inForce.get(difficulty))));
    }

    Optional<OutOfRange> outOfRange(GameplayKey key, Scope scope) {
        return agreed(
                scope,
                difficulty -> ranges.getOrDefault(difficulty, List.of()).stream()
                        .filter(found -> found.key().equals(key.name()))
                        .findFirst());
    }

    private static <T> Optional<T> agreed(Scope scope, Function<Difficulty, Optional<T>> value) {
        List<Optional<T>> values =
                scope.difficulties().stream().map(value).distinct().toList();
        return values.size() == 1 ? values.get(0) : Optional.empty();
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
                .anyMatch(scope -> config.overrides(scope).containsKey(key.name())
                        || hostValue(key, scope).isPresent());
    }

    private Map<String, Json> appliedIn(Scope scope) {
        return applied.getOrDefault(scope, Map.of());
    }
}
