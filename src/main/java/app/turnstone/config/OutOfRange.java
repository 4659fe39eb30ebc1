package app.turnstone.config;

import app.turnstone.base.Tables;
import app.turnstone.base.Words;
import app.turnstone.config.json.Json;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * A gameplay setting with a value that the game takes without a word, and then does something else with.
 *
 * @param keys the settings that it rests on, the one at fault first
 * @param minor whether it is often deliberate
 * @param meant the share that a number from 2 to 100 was probably meant as
 */
public record OutOfRange(List<String> keys, boolean minor, String message, String effect, Optional<Json> meant) {
    /** A bound that starts with a comparison sign is itself outside the range. */
    private record Range(String least, String most, boolean minor, String below, String above) {}

    private static final Map<String, Range> RANGES = readRanges();
    private static final Pattern LOW_END = Pattern.compile("(?<=[._])Min(?=_|$)");

    private static Map<String, Range> readRanges() {
        Map<String, Range> ranges = new LinkedHashMap<>();
        for (List<String> row : Tables.rows("gameplay-ranges.tsv")) {
            Pattern keys = Pattern.compile(row.get(0));
            GameplayKey.all().stream()
                    .filter(key -> key.type() != GameplayKey.Type.BOOL
                            && keys.matcher(key.name()).matches())
                    .forEach(key -> ranges.putIfAbsent(
                            key.name(),
                            new Range(row.get(1), row.get(2), row.get(3).equals("notice"), row.get(4), row.get(5))));
        }
        return ranges;
    }

    /** Among the values in force. */
    public static List<OutOfRange> in(Gameplay settings, LevelConfig config) {
        List<OutOfRange> found = new ArrayList<>();
        RANGES.forEach((key, range) -> {
            Json value = settings.setting(key).value();
            single(key, range, value).ifPresent(found::add);
            String high = LOW_END.matcher(key).replaceFirst("Max");
            if (!high.equals(key) && RANGES.containsKey(high) && settings.number(key) > settings.number(high)) {
                found.add(of(
                        List.of(key, high),
                        key + " is " + value + ", above " + high + " of "
                                + settings.setting(high).value(),
                        "Draws fall roughly between the two"));
            }
        });
        List<String> variants = RANGES.keySet().stream()
                .filter(key -> key.matches("Zombies\\.(?!Spawn_|Loot_).*_Chance"))
                .toList();
        double sum = variants.stream()
                .mapToDouble(key -> Math.max(0, settings.number(key)))
                .sum();
        if (sum > 1.0001 && found.stream().noneMatch(one -> variants.contains(one.key()))) {
            found.add(of(
                    variants,
                    Words.format("The chances of the zombie variants add up to %.2f", sum),
                    "They count as shares of that sum, and no plain zombie appears"));
        }
        List<String> hold = List.of("Events.Arena_Compactor_Delay_Timer", "Events.Arena_Clear_Timer");
        if (hold.stream().mapToLong(settings::uint).sum() > 255
                && found.stream().noneMatch(one -> hold.contains(one.key()))) {
            found.add(of(hold, String.join(" and ", hold) + " add up to more than 255", "The sum wraps at 256"));
        }
        float gravity = Math.abs(Float.parseFloat(config.get("Gravity").text()));
        if (settings.bool("Events.Use_Airdrops") && settings.number("Events.Airdrop_Force") >= gravity) {
            found.add(of(
                    List.of("Events.Airdrop_Force"),
                    "Events.Airdrop_Force is "
                            + settings.setting("Events.Airdrop_Force").value() + ", and Gravity only "
                            + Json.of(gravity),
                    "A crate probably does not sink"));
        }
        found.replaceAll(one -> one.blaming(settings));
        return List.copyOf(found);
    }

    /** A damage multiplier under which the hardest of these hits no longer fits a byte. */
    public static Optional<OutOfRange> ofHit(Gameplay settings, String key, int damage, String who) {
        double hit = Math.floor(damage * settings.number(key));
        return hit > 255 && Double.isFinite(hit)
                ? Optional.of(of(
                        List.of(key),
                        Words.format(
                                "%s is %s, which makes a hit of %s %.0f",
                                key, settings.setting(key).value(), who, hit),
                        "A hit wraps at 256, and may become harmless"))
                : Optional.empty();
    }

    public String key() {
        return keys.get(0);
    }

    /** All of it in one line. */
    public String describe() {
        return message + ". " + effect
                + meant.map(share -> ". Perhaps " + share + " was meant").orElse("");
    }

    /** With a setting that someone has set before those that have their default. */
    private OutOfRange blaming(Gameplay settings) {
        return new OutOfRange(
                keys.stream()
                        .sorted(Comparator.comparing(
                                key -> settings.setting(key).origin().equals("default")))
                        .toList(),
                minor,
                message,
                effect,
                meant);
    }

    private static OutOfRange of(List<String> keys, String message, String effect) {
        return new OutOfRange(keys, false, message, effect, Optional.empty());
    }

    private static Optional<OutOfRange> single(String key, Range range, Json written) {
        float value = Float.parseFloat(written.text());
        if (!Float.isFinite(value)) {
            return Optional.of(of(
                    List.of(key),
                    key + " is " + written + ", which is no finite number",
                    "Whatever is worked out from it turns to garbage"));
        }
        String least = StringUtils.stripStart(range.least, ">");
        String most = StringUtils.stripStart(range.most, "<");
        boolean low =
                value < Float.parseFloat(least) || (value == Float.parseFloat(least) && !least.equals(range.least));
        boolean high = value > Float.parseFloat(most) || (value == Float.parseFloat(most) && !most.equals(range.most));
        if (!low && !high) {
            return Optional.empty();
        }
        String bound = low
                ? least.equals(range.least) ? "at least " + least : "above " + least
                : most.equals(range.most) ? "at most " + most : "below " + most;
        boolean percent = most.equals("1") && value >= 2 && value <= 100 && !range.minor;
        return Optional.of(new OutOfRange(
                List.of(key),
                range.minor,
                key + " is " + written + ", and should be " + bound,
                StringUtils.capitalize(low ? range.below : range.above),
                percent ? Optional.of(Json.of(TypedInput.percent(written.text()))) : Optional.empty()));
    }
}
