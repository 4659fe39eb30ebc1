package app.turnstone.level;

import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Names for the files that we add to a map, which must be storable on every system that players use. */
public final class PortableName {
    private PortableName() {}

    public static String of(String wanted) {
        String name =
                StringUtils.left(StringUtils.stripAccents(wanted.strip()).replaceAll("[^\\p{L}\\p{N}_-]+", "_"), 48);
        return name.isEmpty() || name.matches("(?i)CON|PRN|AUX|NUL|(COM|LPT)\\d") ? name + "_1" : name;
    }

    /** The path, numbered if some file's path, in any letter case, starts with it and the suffix. */
    public static String unused(Level level, String path, String suffix) {
        Set<String> taken = level.carriedUnder("").keySet();
        return IntStream.iterate(1, n -> n + 1)
                .mapToObj(n -> n == 1 ? path : path + "_" + n)
                .filter(free -> taken.stream()
                        .noneMatch(
                                file -> file.regionMatches(true, 0, free + suffix, 0, free.length() + suffix.length())))
                .findFirst()
                .orElseThrow();
    }
}
