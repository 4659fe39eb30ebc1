package app.turnstone.patch;

import app.turnstone.base.Refusal;
import app.turnstone.level.Level;

/** The change to one file. */
sealed interface Delta permits RowsDelta, TileDelta, FileDelta {
    String path();

    Level applyTo(Level level);

    Delta inverse();

    /** Refuses a level in which the file is not as the patch found it. */
    default void require(boolean holds) {
        if (!holds) {
            throw new Refusal(path() + " is not as it was when this change was made");
        }
    }
}
