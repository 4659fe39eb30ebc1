package app.turnstone.store.find;

import static app.turnstone.store.find.Installation.subfolders;

import app.turnstone.level.LevelFile;
import app.turnstone.store.LevelLoader;
import app.turnstone.store.find.MapLocation.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Lists maps in the game's order: its own folder, the Workshop, dedicated servers, and then the user's folders. */
public final class MapFinder {
    private MapFinder() {}

    /** {@code userFolders} are maps, or folders of maps. */
    public static List<MapLocation> find(Installation installation, List<Path> userFolders) {
        Map<Path, MapLocation> found = new LinkedHashMap<>();
        Stream.of(
                        located(
                                installation.game().stream().flatMap(game -> subfolders(game.resolve("Maps"))),
                                Source.LOCAL),
                        located(installation.workshopItems().stream().flatMap(MapFinder::mapOfItem), Source.WORKSHOP),
                        located(installation.servers().stream().flatMap(MapFinder::mapsOfServer), Source.SERVER),
                        located(
                                userFolders.stream()
                                        .flatMap(folder -> isMap(folder) ? Stream.of(folder) : subfolders(folder)),
                                Source.USER))
                .flatMap(maps -> maps)
                .forEach(map -> found.putIfAbsent(map.folder(), map));
        return List.copyOf(found.values());
    }

    /** The folders that the user added, and the one that holds the maps made without a game. */
    public static List<Path> userFolders(UserData data, UserSettings settings) {
        return Stream.concat(
                        Stream.of(data.maps()),
                        settings.list(UserSettings.MAP_FOLDERS).stream().map(Path::of))
                .toList();
    }

    public static boolean isMap(Path folder) {
        return Files.isRegularFile(folder.resolve(LevelFile.INFO.path()));
    }

    /** Also a map that has lost its Level.dat. */
    public static boolean looksLikeMap(Path folder) {
        return isMap(folder) || LevelLoader.hasLevelFiles(folder);
    }

    private static Stream<MapLocation> located(Stream<Path> folders, Source source) {
        return folders.filter(MapFinder::isMap)
                .map(folder ->
                        new MapLocation(folder.toAbsolutePath().normalize(), source, MapLocation.workshopIdOf(folder)));
    }

    private static Stream<Path> mapOfItem(Path item) {
        return Files.exists(item.resolve("Map.meta")) ? subfolders(item).limit(1) : Stream.empty();
    }

    private static Stream<Path> mapsOfServer(Path server) {
        Stream<Path> instances = subfolders(server.resolve("Servers"))
                .flatMap(instance -> Stream.of(
                                subfolders(instance.resolve("Workshop/Maps")),
                                subfolders(instance.resolve("Maps")),
                                subfolders(instance.resolve("Workshop/Steam").resolve(Installation.WORKSHOP))
                                        .flatMap(MapFinder::mapOfItem))
                        .flatMap(maps -> maps));
        return Stream.of(
                        subfolders(server.resolve("Maps")),
                        subfolders(server.resolve("Bundles/Workshop/Maps")),
                        instances)
                .flatMap(maps -> maps);
    }
}
