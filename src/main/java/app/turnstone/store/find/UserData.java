package app.turnstone.store.find;

import app.turnstone.base.Bytes;
import app.turnstone.base.Digest;
import dev.dirs.ProjectDirectories;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.SystemUtils;
import org.jspecify.annotations.Nullable;

/** The folder for everything that is the user's and not a map's: settings, snapshots, autosaves, prefabs. */
public record UserData(Path folder) {
    public static final String SNAPSHOTS = "snapshots";
    public static final String PLAY_TESTS = "play-tests";
    public static final String AUTOSAVE = "autosave";
    public static final String ACKNOWLEDGED = "acknowledged";

    /** The system's usual place, unless TURNSTONE_HOME names another. */
    public static UserData locate() {
        String home = System.getenv("TURNSTONE_HOME");
        Path folder;
        if (StringUtils.isNotBlank(home)) {
            folder = Path.of(home);
        } else if (SystemUtils.IS_OS_WINDOWS) {
            folder = onWindows(System.getenv("LOCALAPPDATA"), SystemUtils.getUserHomePath());
        } else {
            folder = Path.of(ProjectDirectories.from("app", "", "Turnstone").dataLocalDir);
        }
        return new UserData(folder.toAbsolutePath());
    }

    /** The place that ProjectDirectories gives, which would start PowerShell to ask for it. */
    static Path onWindows(@Nullable String localAppData, Path userHome) {
        Path local = StringUtils.isBlank(localAppData)
                ? userHome.resolve("AppData").resolve("Local")
                : userHome.getFileSystem().getPath(localAppData);
        return local.resolve("Turnstone").resolve("data");
    }

    /** Moves all that is kept for a map to another name. Both are results of {@link #forMap}. */
    public void refile(Path from, Path to) throws IOException {
        // Snapshots go last: while they have not moved, this is tried again.
        for (String kind : List.of(ACKNOWLEDGED, AUTOSAVE, SNAPSHOTS)) {
            Path source = resolve(kind).resolve(from.getFileName());
            Path target = resolve(kind).resolve(to.getFileName());
            if (Files.exists(source) && !Files.exists(target)) {
                Files.move(source, target);
            }
        }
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

    /** Where the installed text assets are kept between runs. */
    public Path assetCache() {
        return resolve("Asset cache");
    }

    /** Where large bundles are kept unpacked. */
    public Path modelCache() {
        return resolve("Model cache");
    }
}
