package app.turnstone.store.find;

import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import dev.dirs.ProjectDirectories;
import java.io.IOException;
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

    /** Where to keep something for one map. Every path to a folder gives the same place, even once it is deleted. */
    public Path forMap(String kind, Path map) {
        Path real = real(map.toAbsolutePath().normalize());
        String name = StringUtils.left(String.valueOf(real.getFileName()).replaceAll("[^A-Za-z0-9]+", "-"), 40);
        return resolve(kind)
                .resolve(name + "-"
                        + Digest.of(Bytes.utf8(real.toString())).toString().substring(0, 16));
    }

    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            Path parent = path.getParent();
            return parent == null ? path : real(parent).resolve(path.getFileName());
        }
    }

    /** Where new maps go when there is no game to put them in. */
    public Path maps() {
        return resolve("Maps");
    }
}
