package app.turnstone.level;

import java.util.Locale;

/** The sections of the team's file. What an edit does to each is in {@code edit.team}. */
public enum TeamSection {
    ACKNOWLEDGED,
    BOOKMARKS,
    FILES,
    FLAGS,
    GROUPS,
    LIMITS,
    NATURE,
    NOTES;

    /** Its name in the file. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
