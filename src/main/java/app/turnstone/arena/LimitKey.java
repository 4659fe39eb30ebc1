package app.turnstone.arena;

import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.config.Difficulty;
import app.turnstone.config.TypedInput;
import app.turnstone.config.json.Json;
import app.turnstone.edit.team.PlayAreaLimit;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * One of the limits that a team can set for an arena.
 *
 * @param name its key in the team's file
 * @param example what to type
 * @param reader gives the value to store for what was typed or written, or refuses it
 * @param writer gives a stored value as one would type it
 */
public record LimitKey(
        String name, String label, String example, Function<String, Json> reader, Function<Json, String> writer) {
    public static final LimitKey PLAYERS = count("players", "Players");
    public static final LimitKey TEAMS = count("teams", "Teams");
    public static final LimitKey DIFFICULTIES = new LimitKey(
            "difficulties",
            "Difficulties",
            "normal, hard",
            LimitKey::difficulties,
            value -> String.join(", ", value.texts()));
    public static final LimitKey SHORTEST = time("shortest_round", "Shortest round", "3:00");
    public static final LimitKey LONGEST = time("longest_round", "Longest round", "10:00");
    public static final LimitKey TEAM_SIZE = count("team_size", "Team size");
    public static final LimitKey SPAWN_GAP = new LimitKey(
            "min_spawn_gap", "Least gap between spawns", "20 m", LimitKey::metres, value -> value.text() + " m");
    public static final LimitKey TRAPPED = shareKey("max_trapped", "Trapped spawns");
    public static final LimitKey IN_SIGHT = shareKey("max_in_sight", "Spawns in sight of another");
    public static final LimitKey OVERTAKEN = shareKey("max_overtaken", "Overtaken by the wall");
    public static final LimitKey PLAY_AREA = new LimitKey(
            PlayAreaLimit.KEY,
            "Play area",
            "west south east north",
            PlayAreaLimit::read,
            value -> String.join(" ", value.texts()));

    public static final LimitKey ACCEPT = new LimitKey(
            "accept",
            "Accepted findings",
            "unarmed, unsafe_spawn",
            LimitKey::doubts,
            value -> String.join(", ", value.texts()));

    /** Running out of spawns breaks a round, so it has none. */
    private static final Map<Mishap, LimitKey> SHARES = Stream.of(Mishap.values())
            .filter(mishap -> mishap != Mishap.SHORT_OF_SPAWNS)
            .collect(Collectors.toMap(
                    mishap -> mishap,
                    mishap -> shareKey("max_" + mishap.key(), mishap.label()),
                    (a, b) -> a,
                    TreeMap::new));

    public static final List<LimitKey> ALL = Stream.of(
                    Stream.of(
                            PLAYERS,
                            TEAMS,
                            TEAM_SIZE,
                            DIFFICULTIES,
                            SHORTEST,
                            LONGEST,
                            SPAWN_GAP,
                            TRAPPED,
                            IN_SIGHT,
                            OVERTAKEN),
                    SHARES.values().stream(),
                    Stream.of(PLAY_AREA, ACCEPT))
            .flatMap(keys -> keys)
            .toList();

    public static Optional<LimitKey> shareOf(Mishap mishap) {
        return Optional.ofNullable(SHARES.get(mishap));
    }

    public static Optional<LimitKey> find(String name) {
        return ALL.stream()
                .filter(key -> key.name.equalsIgnoreCase(name.replace('-', '_')))
                .findFirst();
    }

    public static LimitKey named(String name) {
        return find(name)
                .orElseThrow(() -> new Refusal("There is no limit " + name + ". The limits are "
                        + Words.some(ALL.stream().map(LimitKey::name).toList(), ALL.size())));
    }

    private static LimitKey count(String name, String label) {
        return new LimitKey(
                name, label, "8", text -> Json.of(TypedInput.whole(text, 1, Round.Players.MAX)), Json::text);
    }

    private static LimitKey shareKey(String name, String label) {
        return new LimitKey(
                name,
                label,
                "5%",
                LimitKey::share,
                value -> new BigDecimal(value.text()).movePointRight(2).toPlainString() + "%");
    }

    private static Json metres(String text) {
        return Json.of(TypedInput.whole(Strings.CI.removeEnd(text.strip(), "m"), 0, 8192));
    }

    /** Stored in seconds. */
    private static LimitKey time(String name, String label, String example) {
        return new LimitKey(
                name,
                label,
                example,
                text -> {
                    Matcher clock = Pattern.compile("(?:(\\d{1,2}):)?(\\d{1,4}):([0-5]\\d)")
                            .matcher(text.strip());
                    double seconds = clock.matches()
                            ? 3600.0 * NumberUtils.toInt(clock.group(1))
                                    + 60 * Integer.parseInt(clock.group(2))
                                    + Integer.parseInt(clock.group(3))
                            : Strings.CI.endsWith(text.strip(), "min")
                                    ? 60 * TypedInput.number(Strings.CI.removeEnd(text.strip(), "min"))
                                    : TypedInput.number(Strings.CI.removeEnd(text.strip(), "s"));
                    if (seconds < 0 || seconds > 360_000) {
                        throw new Refusal("A round's length is minutes and seconds, such as " + example
                                + ", or a number of seconds");
                    }
                    return Json.of(Math.round(seconds));
                },
                value -> SurveyTables.clock(Double.parseDouble(value.text())));
    }

    private static Json share(String text) {
        float share = text.strip().endsWith("%") ? TypedInput.percent(text) : TypedInput.number(text);
        if (share < 0 || share > 1) {
            throw new Refusal("A share is from 0% to 100%, or from 0 to 1 without the % sign");
        }
        return Json.of(share);
    }

    private static Json difficulties(String text) {
        List<String> words = List.of(StringUtils.split(text.toLowerCase(Locale.ROOT), ",; "));
        List<String> names = Stream.of(Difficulty.values())
                .map(each -> each.name().toLowerCase(Locale.ROOT))
                .toList();
        if (words.isEmpty() || !words.stream().allMatch(word -> word.equals("all") || names.contains(word))) {
            throw new Refusal("The difficulties are easy, normal and hard, or all");
        }
        return Json.strings(names.stream()
                .filter(name -> words.contains(name) || words.contains("all"))
                .toList());
    }

    private static Json doubts(String text) {
        List<String> words =
                List.of(StringUtils.split(text.toLowerCase(Locale.ROOT).replace('-', '_'), ",; "));
        List<String> keys = Stream.of(Doubt.values()).map(Doubt::key).toList();
        if (!keys.containsAll(words)) {
            throw new Refusal("The findings that can be accepted are " + Words.some(keys, keys.size()));
        }
        return Json.strings(keys.stream().filter(words::contains).toList());
    }
}
