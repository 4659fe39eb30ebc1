package app.turnstone.store.find;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * Where a map was found.
 *
 * @param workshopId the Workshop item that it came in, or 0
 */
public record MapLocation(Path folder, Source source, long workshopId) {
    /** Why a Workshop copy is a poor place for edits. */
    public static final String WORKSHOP_WARNING =
            "Steam replaces this folder when the item is updated, and servers refuse a copy that differs from theirs.";

    public enum Source {
        LOCAL,
        WORKSHOP,
        SERVER,
        USER;

        /** As the command line prints it. */
        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public String name() {
        return String.valueOf(folder.getFileName());
    }

    /** The Workshop item that a folder is the map of, or 0. Steam overwrites such a folder when the item is updated. */
    public static long workshopIdOf(Path folder) {
        Path item = folder.toAbsolutePath().getParent();
        return item != null && Files.exists(item.resolve("Map.meta"))
                ? NumberUtils.toLong(String.valueOf(item.getFileName()))
                : 0;
    }
}
