package app.turnstone.sync;

import app.turnstone.level.Level;
import app.turnstone.workspace.History;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** The open map that a session keeps in step. Calls return at once, and the futures complete on the session's thread. */
interface SyncedMap {
    /**
     * Takes in other people's edits, once no drag is under way, and gives the level as it then is.
     *
     * @param outcomes what edits that were made here came to
     */
    CompletableFuture<Level> takeIn(Level from, Level to, Map<History.Edit, History.Edit> outcomes);
}
