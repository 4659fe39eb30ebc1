package app.turnstone.store.disk;

import app.turnstone.base.Refusal;
import java.nio.file.Path;

/** An interrupted save can be neither finished nor taken back, so the user has to decide. */
public final class UnsettledSave extends Refusal {
    private static final long serialVersionUID = 1;

    UnsettledSave(Path map, String why) {
        super("A save of " + map.getFileName() + " was interrupted, and " + why + ". Its old and new files are in "
                + map.resolve(Journal.FOLDER) + "; move that folder away to use the map as it is");
    }
}
