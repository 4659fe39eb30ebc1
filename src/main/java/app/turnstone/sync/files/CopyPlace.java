package app.turnstone.sync.files;

import app.turnstone.level.MapFiles;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.Function;

/**
 * Where a guest keeps the host's map, and what it lets in.
 *
 * @param folders gives the folder for a map's name
 * @param keepsToOneMap whether a folder that holds one map refuses another
 * @param included paths to take although they are neither part of a map nor a document
 */
public record CopyPlace(Function<String, Path> folders, boolean keepsToOneMap, Set<String> included) {
    /** A folder for each name, whose content is only ever a copy of some host's. */
    public static CopyPlace byName(Function<String, Path> folders) {
        return new CopyPlace(folders, false, Set.of());
    }

    public boolean takes(String path) {
        return MapFiles.isListed(path) || MapFiles.isDocument(path) || included.contains(path);
    }
}
