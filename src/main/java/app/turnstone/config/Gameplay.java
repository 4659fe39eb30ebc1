package app.turnstone.config;

import app.turnstone.config.OverrideFlag.Kind;
import app.turnstone.config.json.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;

/** The gameplay settings in force on a map at one difficulty: the host's own, else the map's, else the defaults. */
public final class Gameplay {
    /** A value in force and the map's dictionary that gave it, which is empty for the host's value and for a default. */
    public record Setting(Json value, Optional<Scope> source, boolean fromHost) {
        /** "host", "default", or the dictionary's key in Config.json. */
        public String origin() {
            return fromHost ? "host" : source.map(Scope::field).orElse("default");
        }
    }

    private final Difficulty difficulty;
    private final Host host;
    private final Map<String, Setting> overridden = new HashMap<>();

    private Gameplay(LevelConfig config, Difficulty difficulty, Host host) {
        this.difficulty = difficulty;
        this.host = host;
        for (Scope scope : List.of(Scope.ALL, difficulty.scope())) {
            applied(config, scope)
                    .forEach((key, value) -> overridden.put(key, new Setting(value, Optional.of(scope), false)));
        }
    }

    public static Gameplay resolve(LevelConfig config, Difficulty difficulty, Host host) {
        return new Gameplay(config, difficulty, host);
    }

    /** The entries of one dictionary that the game applies, with their values converted. */
    public static Map<String, Json> applied(LevelConfig config, Scope scope) {
        return walk(config, scope, flag -> {});
    }

    /** Every entry of the four dictionaries that is skipped, dropped or doubtful, with the reason. */
    public static List<OverrideFlag> flags(LevelConfig config) {
        List<OverrideFlag> flags = new ArrayList<>();
        for (Scope scope : Scope.values()) {
            walk(config, scope, flags::add);
        }
        return List.copyOf(flags);
    }

    public Setting setting(String key) {
        Json own = host.on(difficulty).values().get(key);
        return own != null
                ? new Setting(own, Optional.empty(), true)
                : overridden.getOrDefault(
                        key, new Setting(GameplayKey.named(key).fallback(difficulty, host), Optional.empty(), false));
    }

    /** The map's overrides that the host's own settings defeat, by key. */
    public SortedMap<String, Setting> defeated() {
        SortedMap<String, Setting> lost = new TreeMap<>(overridden);
        lost.keySet().retainAll(host.on(difficulty).values().keySet());
        return lost;
    }

    /** A sentence for each of {@link #defeated}. */
    public List<String> describeDefeats() {
        return defeated().entrySet().stream()
                .map(lost -> "The host's " + lost.getKey() + " of "
                        + setting(lost.getKey()).value() + " defeats the map's "
                        + lost.getValue().value())
                .toList();
    }

    public boolean bool(String key) {
        return ((Json.Bool) setting(key).value()).value();
    }

    public float number(String key) {
        return Float.parseFloat(setting(key).value().text());
    }

    /** The stored value. Singleplayer starts an arena round with one player whatever Events.Arena_Min_Players says. */
    public long uint(String key) {
        return Long.parseLong(setting(key).value().text());
    }

    private static Map<String, Json> walk(LevelConfig config, Scope scope, Consumer<OverrideFlag> flags) {
        Map<String, Json> applied = new LinkedHashMap<>();
        String stopper = null;
        for (Map.Entry<String, Json> entry : config.overrides(scope).entrySet()) {
            String key = entry.getKey();
            if (stopper != null) {
                flags.accept(new OverrideFlag(scope, key, Kind.DROPPED, "the game drops everything after " + stopper));
            } else if (key.isEmpty() || entry.getValue().isNull()) {
                stopper = key.isEmpty() ? "the empty key" : "the null value of " + key;
                flags.accept(new OverrideFlag(
                        scope, key, Kind.DROPS_REST, stopper + " makes the game drop this entry and all after it"));
            } else {
                apply(scope, key, entry.getValue(), flags).ifPresent(value -> applied.put(key, value));
            }
        }
        return applied;
    }

    private static Optional<Json> apply(Scope scope, String key, Json written, Consumer<OverrideFlag> flags) {
        GameplayKey setting = GameplayKey.find(key).orElse(null);
        if (setting == null) {
            flags.accept(unknown(scope, key, written));
            return Optional.empty();
        }
        if (setting.isBarred()) {
            flags.accept(new OverrideFlag(scope, key, Kind.SKIPPED, "the game does not let a map set this"));
            return Optional.empty();
        }
        Optional<Json> value = setting.convert(written);
        if (value.isEmpty()) {
            flags.accept(new OverrideFlag(
                    scope,
                    key,
                    Kind.SKIPPED,
                    "it must be " + setting.type().description() + ", not "
                            + StringUtils.abbreviate(written.toString(), 40)));
        } else if (written instanceof Json.Str && setting.type() == GameplayKey.Type.FLOAT) {
            flags.accept(new OverrideFlag(
                    scope,
                    key,
                    Kind.DOUBTFUL,
                    "a number in quotes is read in the host's language, so " + written + " differs between hosts"));
        } else if (key.equals("Gameplay.Allow_Holidays")) {
            flags.accept(new OverrideFlag(
                    scope,
                    key,
                    Kind.DOUBTFUL,
                    "the season is chosen before a map's overrides apply, so this comes too late"));
        }
        return value;
    }

    private static OverrideFlag unknown(Scope scope, String key, Json written) {
        if (written instanceof Json.Obj) {
            return new OverrideFlag(
                    scope, key, Kind.SKIPPED, "groups cannot be nested; write each key as \"" + key + ".Field\"");
        }
        Optional<String> meant = GameplayKey.nearest(key);
        return new OverrideFlag(
                scope, key, Kind.SKIPPED, "the game knows no such setting" + Spelling.hint(meant), meant);
    }
}
