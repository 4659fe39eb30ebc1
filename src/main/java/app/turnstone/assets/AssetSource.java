package app.turnstone.assets;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * A folder tree that holds assets.
 *
 * @param name for a map, its folder's name
 * @param workshopId the Workshop item that brought it, or 0
 */
public record AssetSource(Kind kind, String name, long workshopId, Path folder) {
    public enum Kind {
        WORKSHOP,
        MAP,
        SANDBOX,
        GAME
    }

    /**
     * Everything that the game would load, weakest first.
     *
     * @param game the install folder
     * @param workshopItems the folders {@code workshop/content/304930/<file id>}, of whatever kind
     */
    public static List<AssetSource> discover(Optional<Path> game, List<Path> workshopItems) {
        List<AssetSource> sources = new ArrayList<>();
        for (Path item : workshopItems) {
            long id = NumberUtils.toLong(name(item));
            if (Files.exists(item.resolve("Map.meta"))) {
                subfolders(item).stream().limit(1).forEach(map -> sources.add(map(map, id)));
            } else if (!Files.exists(item.resolve("Localization.meta"))
                    && Stream.of("Object.meta", "Item.meta", "Vehicle.meta")
                            .map(item::resolve)
                            .anyMatch(Files::exists)) {
                sources.add(new AssetSource(Kind.WORKSHOP, name(item), id, item));
            }
        }
        game.ifPresent(install -> {
            subfolders(install.resolve("Maps")).stream()
                    .filter(map -> Files.exists(map.resolve("Level.dat")))
                    .forEach(map -> sources.add(map(map, 0)));
            sources.add(new AssetSource(Kind.GAME, "Unturned", 0, install.resolve("Bundles")));
            subfolders(install.resolve("Sandbox"))
                    .forEach(folder -> sources.add(new AssetSource(Kind.SANDBOX, name(folder), 0, folder)));
        });
        return sources.stream()
                .filter(source -> Files.isDirectory(source.folder))
                .toList();
    }

    /** Where an asset comes from, for a person. */
    public String label() {
        return switch (kind) {
            case GAME -> "the game";
            case WORKSHOP -> "Workshop item " + name;
            case MAP -> "map " + name;
            case SANDBOX -> "sandbox " + name;
        };
    }

    private static AssetSource map(Path map, long workshopId) {
        return new AssetSource(Kind.MAP, name(map), workshopId, map.resolve("Bundles"));
    }

    private static String name(Path folder) {
        return String.valueOf(folder.getFileName());
    }

    private static List<Path> subfolders(Path parent) {
        File[] found = parent.toFile().listFiles(File::isDirectory);
        return found == null
                ? List.of()
                : Arrays.stream(found).map(File::toPath).sorted().toList();
    }
}
