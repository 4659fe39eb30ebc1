package app.turnstone.sync.protocol;

import org.apache.commons.lang3.StringUtils;

/**
 * Someone who hosts or has joined.
 *
 * @param percent how much of the map's files has arrived, while loading
 */
public record Person(int id, String name, Right right, Step step, int percent) {
    public static final int HOST_ID = 0;

    public enum Right {
        HOST,
        EDIT,
        WATCH
    }

    /** Where someone is in a switch of map. A host skips the second. */
    public enum Step {
        IDLE,
        LOAD_REQUESTED,
        LOADING,
        LOADED
    }

    public Person {
        name = StringUtils.defaultIfBlank(SyncLimits.line(name, SyncLimits.NAME_LENGTH), "Guest");
    }
}
