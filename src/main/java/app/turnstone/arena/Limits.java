package app.turnstone.arena;

import app.turnstone.base.Refusal;
import app.turnstone.config.Difficulty;
import app.turnstone.config.json.Json;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.TeamFile;
import app.turnstone.level.TeamSection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * What a team accepts of its arena, from the team's file.
 *
 * @param values by the key's name
 * @param faults why the file, or a limit in it, cannot be used
 * @param unknown the keys that this release does not know
 */
public record Limits(Map<String, Json> values, List<String> faults, List<String> unknown) {
    /** What a stock server admits. */
    public static final int USUAL_PLAYERS = 8;

    private static final TeamSection SECTION = TeamSection.LIMITS;

    /** A rectangle of the map. */
    public record Area(double west, double south, double east, double north) {
        public boolean contains(double x, double z) {
            return x >= west && x <= east && z >= south && z <= north;
        }
    }

    public static Limits of(Level level) {
        Map<String, Json> values = new HashMap<>();
        List<String> faults = new ArrayList<>(TeamFile.problem(level).stream().toList());
        List<String> unknown = new ArrayList<>();
        Json section = TeamFile.section(level, SECTION);
        if (!section.isNull() && !(section instanceof Json.Obj)) {
            faults.add(LevelFile.TEAM + ": " + SECTION.key() + " must be an object, in { }");
        }
        section.members()
                .forEach((name, value) -> LimitKey.find(name)
                        .ifPresentOrElse(
                                key -> {
                                    try {
                                        if (!value.isNull()) {
                                            values.put(
                                                    key.name(),
                                                    key.reader()
                                                            .apply(
                                                                    value instanceof Json.Arr
                                                                            ? String.join(" ", value.texts())
                                                                            : value.text()));
                                        }
                                    } catch (Refusal refusal) {
                                        faults.add(LevelFile.TEAM + ", the limit " + name + ": "
                                                + Refusal.describe(refusal));
                                    }
                                },
                                () -> unknown.add(name)));
        return new Limits(Map.copyOf(values), List.copyOf(faults), List.copyOf(unknown));
    }

    /** Sets a limit from what was typed. Blank text removes it. */
    public static Level with(Level level, LimitKey key, String text) {
        String spelling = TeamFile.section(level, SECTION).members().keySet().stream()
                .filter(name -> LimitKey.find(name).equals(Optional.of(key)))
                .findFirst()
                .orElse(key.name());
        return TeamFile.withEntry(
                level,
                SECTION,
                spelling,
                text.isBlank() ? Json.NULL : key.reader().apply(text));
    }

    public boolean areSet() {
        return !values.isEmpty();
    }

    /** As one would type it; empty where it is not set. */
    public String text(LimitKey key) {
        return get(key).map(key.writer()).orElse("");
    }

    public OptionalInt players() {
        return number(LimitKey.PLAYERS).stream().mapToInt(count -> (int) count).findFirst();
    }

    /** How many teams so many players make: each their own, unless the limits say otherwise. */
    public int teams(int players) {
        return (int) Math.min(
                players,
                number(LimitKey.TEAMS)
                        .orElse(Math.ceil(players / number(LimitKey.TEAM_SIZE).orElse(1))));
    }

    /** All three, unless the limits name some. */
    public List<Difficulty> difficulties() {
        return get(LimitKey.DIFFICULTIES)
                .map(names -> names.texts().stream()
                        .map(name -> Difficulty.valueOf(name.toUpperCase(Locale.ROOT)))
                        .toList())
                .orElse(List.of(Difficulty.values()));
    }

    /** In seconds for a length, and from 0 to 1 for a share. */
    public OptionalDouble number(LimitKey key) {
        return get(key).stream()
                .mapToDouble(value -> Double.parseDouble(value.text()))
                .findFirst();
    }

    public OptionalDouble share(Mishap mishap) {
        return LimitKey.shareOf(mishap).map(this::number).orElse(OptionalDouble.empty());
    }

    public boolean accepts(Doubt doubt) {
        return get(LimitKey.ACCEPT)
                .filter(keys -> keys.texts().contains(doubt.key()))
                .isPresent();
    }

    public Optional<Area> area() {
        return get(LimitKey.PLAY_AREA)
                .map(value -> value.texts().stream().map(Double::valueOf).toList())
                .map(at -> new Area(at.get(0), at.get(1), at.get(2), at.get(3)));
    }

    /** Each limit that is set, in words. */
    public List<String> describe() {
        return LimitKey.ALL.stream()
                .filter(key -> get(key).isPresent())
                .map(key -> key.label() + (key.name().startsWith("max_") ? ": at most " : ": ") + text(key))
                .toList();
    }

    private Optional<Json> get(LimitKey key) {
        return Optional.ofNullable(values.get(key.name()));
    }
}
