package app.turnstone.level;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.Strings;

/** Finds the files that are not read where letter case counts, as on Linux. */
public final class LetterCase {
    private static final Pattern NAVMESH =
            Pattern.compile("Environment/Navigation_(\\d{1,3})\\.dat", Pattern.CASE_INSENSITIVE);
    private static final List<String> FOLDERS = List.of("Bundles/", "Foliage/");
    private static final List<String> OTHERS = List.of(
            "English.dat",
            "Icon.png",
            "Preview.png",
            "Level.png",
            "Map.png",
            "Chart.png",
            "Environment/Ambience.unity3d");

    private LetterCase() {}

    /** By the path that it has, each file that should have the name of a missing one. */
    public static Map<String, LevelFile<?>> misspelt(Level level) {
        Map<String, LevelFile<?>> found = new TreeMap<>();
        for (String path : level.carriedUnder("").keySet()) {
            proper(path)
                    .filter(file -> !file.path().equals(path) && !level.has(file))
                    .ifPresent(file -> found.put(path, file));
        }
        return found;
    }

    /** Empty for a name whose case does not matter. The unlocker is one: no server looks for it. */
    public static Optional<LevelFile<?>> proper(String path) {
        for (String folder : FOLDERS) {
            if (Strings.CI.startsWith(path, folder)) {
                return Optional.of(LevelFile.carried(folder + path.substring(folder.length())));
            }
        }
        Matcher mesh = NAVMESH.matcher(path);
        return mesh.matches()
                ? Optional.of(LevelFile.navmesh(Integer.parseInt(mesh.group(1))))
                : LevelFile.knownAs(path)
                        .filter(file -> !file.equals(LevelFile.UNLOCKER))
                        .or(() -> OTHERS.stream()
                                .filter(path::equalsIgnoreCase)
                                .findFirst()
                                .map(LevelFile::carried));
    }
}
