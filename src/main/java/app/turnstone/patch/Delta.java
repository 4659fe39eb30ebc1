package app.turnstone.patch;

import app.turnstone.base.Blob;
import app.turnstone.level.Level;
import java.util.stream.Stream;

/** The change to one file. */
sealed interface Delta permits RowsDelta, TileDelta, FoliageDelta, FileDelta {
    String path();

    Level applyTo(Level level);

    Delta inverse();

    /** What it puts in that an encoded patch only names. */
    default Stream<Blob> contents() {
        return Stream.empty();
    }

    /** Refuses a level in which the file is not as the patch found it. */
    default void require(boolean holds) {
        if (!holds) {
            throw new Patch.Misfit(path());
        }
    }
}
