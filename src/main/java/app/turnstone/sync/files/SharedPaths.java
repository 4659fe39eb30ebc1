package app.turnstone.sync.files;

import app.turnstone.base.Refusal;
import app.turnstone.level.LevelFile;
import app.turnstone.store.FolderNames;
import app.turnstone.sync.protocol.SyncLimits;
import java.util.Collection;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Which paths may travel between a host and its guests. */
public final class SharedPaths {
    private static final int MAX_LENGTH = 1000;

    /** With the short names under which Windows also finds them. */
    private static final Pattern NOT_THE_MAPS = Pattern.compile("(?i)\\.git|\\.turnstone-.*|(git|turnst)~\\d+");

    private SharedPaths() {}

    /** The files that hold one person's view. Guests get them as the host saved them, and edits of them stay local. */
    public static boolean isPersonal(LevelFile<?> file) {
        return LevelFile.isEditorState(file.path()) || file.equals(LevelFile.VISIBILITY);
    }

    /** Why no map may have a file at this path. */
    public static Optional<String> problem(String path) {
        if (path.length() > MAX_LENGTH) {
            return Optional.of("The path is longer than " + MAX_LENGTH + " characters");
        }
        return Stream.of(path.split("/", -1))
                .flatMap(name -> nameProblem(name).stream())
                .findFirst();
    }

    /** Refuses paths that could not all be files of one folder on Windows. */
    public static void requireStorable(Collection<String> paths) {
        paths.forEach(SharedPaths::requireValid);
        clashes(paths).forEach((path, other) -> {
            throw new Refusal(SyncLimits.line(path, 200) + " cannot be stored beside " + SyncLimits.line(other, 200));
        });
    }

    public static void requireValid(String path) {
        problem(path).ifPresent(why -> {
            throw new Refusal("\"" + SyncLimits.line(path, 200) + "\" is not a path that can be shared. " + why);
        });
    }

    /** Each path that differs from an earlier one only in letter case, or that leads through another, with that one. */
    static Map<String, String> clashes(Collection<String> paths) {
        Map<String, String> byLowerCase = new HashMap<>();
        Map<String, String> clashes = new TreeMap<>();
        for (String path : paths) {
            Optional.ofNullable(byLowerCase.putIfAbsent(path.toLowerCase(Locale.ROOT), path))
                    .ifPresent(twin -> clashes.put(path, twin));
        }
        byLowerCase.forEach((lower, path) -> {
            for (int end = lower.indexOf('/'); end >= 0; end = lower.indexOf('/', end + 1)) {
                Optional.ofNullable(byLowerCase.get(lower.substring(0, end)))
                        .ifPresent(file -> clashes.put(path, file));
            }
        });
        return clashes;
    }

    private static Optional<String> nameProblem(String name) {
        if (name.isBlank() || name.equals(".") || name.equals("..")) {
            return Optional.of("It does not stay inside the map");
        }
        return NOT_THE_MAPS.matcher(name).matches()
                ? Optional.of("It belongs to Git or to a save, and not to the map")
                : FolderNames.onWindows(name);
    }
}
