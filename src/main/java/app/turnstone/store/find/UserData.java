package app.turnstone.store.find;

import dev.dirs.ProjectDirectories;
import java.nio.file.Path;
import org.apache.commons.lang3.StringUtils;

/** The folder for everything that is the user's and not a map's: settings, snapshots, autosaves, prefabs. */
public record UserData(Path folder) {
    /** The system's usual place, unless TURNSTONE_HOME names another. */
    public static UserData locate() {
        String home = System.getenv("TURNSTONE_HOME");
        return new UserData(
                Path.of(StringUtils.isBlank(home) ? ProjectDirectories.from("app", "", "Turnstone").dataLocalDir : home)
                        .toAbsolutePath());
    }

    public Path resolve(String name) {
        return folder.resolve(name);
    }

    /** Where new maps go when there is no game to put them in. */
    public Path maps() {
        return resolve("Maps");
    }
}
