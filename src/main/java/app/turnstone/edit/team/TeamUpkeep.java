package app.turnstone.edit.team;

import app.turnstone.level.Level;
import app.turnstone.level.TeamSection;
import java.util.function.BiFunction;

/** The one place that applies an edit to every section of the team's file. */
public final class TeamUpkeep {
    private TeamUpkeep() {}

    public static Level edited(Level before, Level after) {
        return apply(after, (section, level) -> section.edited(before, level));
    }

    /** {@code after} is {@code before} with all its things moved. */
    public static Level moved(Level before, Level after, MapMove move) {
        return apply(edited(before, after), (section, level) -> section.moved(level, move));
    }

    public static Level combined(Level level, Level other, String otherName) {
        return apply(level, (section, next) -> section.combined(next, other, otherName));
    }

    private static Level apply(Level level, BiFunction<SectionUpkeep, Level, Level> step) {
        Level next = level;
        for (TeamSection section : TeamSection.values()) {
            next = step.apply(of(section), next);
        }
        return next;
    }

    private static SectionUpkeep of(TeamSection section) {
        return switch (section) {
            case FLAGS -> new FlagNameUpkeep();
            case ACKNOWLEDGED, FILES, NATURE -> new Unplaced();
            case BOOKMARKS -> new BookmarkUpkeep();
            case GROUPS -> new GroupUpkeep();
            case LIMITS -> new PlayAreaLimit();
            case NOTES -> new NoteUpkeep();
        };
    }

    /** A section that names no place, and whose entries are decisions about its own map only. */
    private static final class Unplaced implements SectionUpkeep {
        @Override
        public Level moved(Level level, MapMove move) {
            return level;
        }

        @Override
        public Level combined(Level level, Level other, String otherName) {
            return level;
        }
    }
}
