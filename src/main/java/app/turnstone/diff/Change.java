package app.turnstone.diff;

/** One row of a comparison, which can be carried from either level to the other. */
public interface Change {
    /** The two levels that are compared. */
    enum End {
        BEFORE,
        AFTER;

        public End other() {
            return this == BEFORE ? AFTER : BEFORE;
        }

        <T> T of(T before, T after) {
            return this == BEFORE ? before : after;
        }
    }

    String describe();
}
