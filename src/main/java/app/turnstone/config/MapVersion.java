package app.turnstone.config;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** What the game makes of {@code Version}: four numbers, of which it keeps the low eight bits each. */
public record MapVersion(List<Long> parts) {
    private static final Pattern PART = Pattern.compile("\\+?0*\\d{1,10}");

    /** Empty where the game logs an error and uses 0.0.0.0. */
    public static Optional<MapVersion> parse(String text) {
        String[] pieces = text.split("\\.", -1);
        List<Long> parts = Arrays.stream(pieces)
                .map(String::strip)
                .filter(PART.asMatchPredicate())
                .map(Long::valueOf)
                .filter(part -> part >> 32 == 0)
                .toList();
        return pieces.length == 4 && parts.size() == 4 ? Optional.of(new MapVersion(parts)) : Optional.empty();
    }

    /** Why the game will not take this text at its word, if it will not. */
    public static Optional<String> objection(String text) {
        Optional<MapVersion> version = parse(text);
        if (version.isEmpty()) {
            return Optional.of(
                    "A version is four numbers with dots between, such as 1.0.0.0; the game counts anything else as 0.0.0.0");
        }
        MapVersion kept = unpack(version.get().packed());
        return kept.equals(version.get())
                ? Optional.empty()
                : Optional.of("Each part must be 255 or less; the game counts this as " + kept);
    }

    /** The next version, carrying into the part before once one passes 255. */
    public static String bump(String text) {
        return unpack(parse(text).map(MapVersion::packed).orElse(0) + 1).toString();
    }

    /** What a server compares with each player's. */
    public int packed() {
        int packed = 0;
        for (long part : parts) {
            packed = (packed << 8) | (int) (part & 255);
        }
        return packed;
    }

    private static MapVersion unpack(int packed) {
        return new MapVersion(Stream.of(24, 16, 8, 0)
                .map(shift -> (long) ((packed >>> shift) & 255))
                .toList());
    }

    @Override
    public String toString() {
        return StringUtils.join(parts, '.');
    }
}
