package app.turnstone.workspace;

import app.turnstone.level.LevelFile;
import app.turnstone.store.StoredMap;
import java.util.List;

/**
 * What another program did to the open map's files.
 *
 * @param reloaded the files that had no unsaved edits, and were read again
 * @param conflicts the files that have unsaved edits too; each waits for {@link Workspace#resolve}
 */
public record OutsideChanges(StoredMap disk, List<LevelFile<?>> reloaded, List<LevelFile<?>> conflicts) {}
