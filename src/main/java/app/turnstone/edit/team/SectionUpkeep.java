package app.turnstone.edit.team;

import app.turnstone.level.Level;
import app.turnstone.level.TeamFile;
import app.turnstone.level.TeamSection;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Keeps one section of the team's file true while the map changes. {@link TeamUpkeep} has one for every section. */
interface SectionUpkeep {
    /** After any edit. Only a section that names things has anything to do. */
    default Level edited(Level before, Level after) {
        return after;
    }

    /** After the whole map has moved. */
    Level moved(Level level, MapMove move);

    /** After another map has been brought into this one. {@code other} has moved to its place, with its own team's file. */
    Level combined(Level level, Level other, String otherName);

    /** The name itself where a section does not have it yet, and else one that says which map it came from. */
    static String freeName(Level level, TeamSection section, String name, String otherName) {
        Set<String> taken = TeamFile.section(level, section).members().keySet();
        return Stream.concat(
                        Stream.of(name),
                        IntStream.iterate(1, n -> n + 1)
                                .limit(taken.size() + 1L)
                                .mapToObj(n -> StringUtils.left(name, 40) + " (" + StringUtils.left(otherName, 30)
                                        + (n == 1 ? "" : " " + n) + ")"))
                .filter(free -> !taken.contains(free))
                .findFirst()
                .orElseThrow();
    }
}
