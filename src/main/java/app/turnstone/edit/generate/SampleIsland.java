package app.turnstone.edit.generate;

import app.turnstone.level.Level;
import app.turnstone.level.value.LevelSize;

/** An arena island to explore without the game. */
public final class SampleIsland {
    public static final String NAME = "Turnstone Isle";
    public static final LevelSize SIZE = LevelSize.SMALL;

    private SampleIsland() {}

    /** Builds the island on a new level of {@link #SIZE}. */
    public static Level on(Level blank) {
        return blank;
    }
}
