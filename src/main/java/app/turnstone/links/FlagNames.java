package app.turnstone.links;

import app.turnstone.config.json.Json;
import app.turnstone.level.Level;
import app.turnstone.level.TeamFile;
import app.turnstone.level.TeamSection;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.lang3.math.NumberUtils;

/** What the team calls its flags. The game knows only their numbers, so the names are kept in the team's file. */
public final class FlagNames {
    private static final TeamSection SECTION = TeamSection.FLAGS;

    private FlagNames() {}

    public static SortedMap<Integer, String> of(Level level) {
        SortedMap<Integer, String> names = new TreeMap<>();
        TeamFile.section(level, SECTION)
                .members()
                .forEach((flag, name) -> names.put(NumberUtils.toInt(flag.strip()), name.text()));
        names.entrySet().removeIf(flag -> flag.getKey() <= 0 || flag.getValue().isBlank());
        return names;
    }

    /** A blank name takes the flag's name away. */
    public static Level with(Level level, int flag, String name) {
        return TeamFile.withEntry(
                level, SECTION, Integer.toString(flag), name.isBlank() ? Json.NULL : Json.of(name.strip()));
    }
}
