package app.turnstone.store;

import app.turnstone.base.Refusal;
import app.turnstone.level.LevelFile;
import app.turnstone.store.disk.FileBlockers;
import app.turnstone.store.disk.Listing;
import java.nio.file.Path;
import org.apache.commons.io.function.Uncheck;

/** A map has no Level.dat that can be read. Rescuing it writes one. */
public final class MissingInfo extends Refusal {
    private static final long serialVersionUID = 1;

    MissingInfo(Path folder) {
        super(folder + " cannot be opened: " + cause(folder)
                + ". Rescue it into a new folder, which gets a Level.dat that fits the ground");
    }

    private static String cause(Path folder) {
        return Uncheck.get(() -> FileBlockers.toReading(folder, LevelFile.INFO.path()))
                .or(() -> Uncheck.get(() -> Listing.children(folder)).stream()
                        .map(file -> String.valueOf(file.getFileName()))
                        .filter(LevelFile.INFO.path()::equalsIgnoreCase)
                        .findFirst()
                        .map(name -> "it has " + name + " where Level.dat should be"))
                .orElse("it has no Level.dat");
    }
}
