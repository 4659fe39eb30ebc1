package app.turnstone.ui.browser;

import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.LevelType;
import app.turnstone.operation.sample.SampleIsland;
import app.turnstone.store.LevelLoader;
import app.turnstone.store.LevelTemplate;
import app.turnstone.store.MapWriter;
import app.turnstone.store.StoredMap;
import app.turnstone.store.find.Installation;
import app.turnstone.store.find.MapFinder;
import app.turnstone.store.find.MapLocation;
import app.turnstone.store.find.MapSummary;
import app.turnstone.store.find.UserSettings;
import app.turnstone.ui.form.TargetField;
import app.turnstone.ui.shell.Desktop;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.window.MapLifecycle;
import app.turnstone.workspace.OpenMap;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;

/** What can be done to a map as a whole, from the browser, the File menu and the welcome page. */
final class MapActions {
    private final Shell shell;
    private final MapLifecycle lifecycle;
    private final Latest<List<MapSummary>> listing;

    MapActions(Shell shell, MapLifecycle lifecycle) {
        this.shell = shell;
        this.lifecycle = lifecycle;
        listing = shell.tasks().latest(found -> {
            if (!found.equals(shell.game().maps())) {
                shell.game().maps().setAll(found);
            }
        });
        shell.game().installationProperty().addListener((property, before, now) -> refresh());
        shell.mapProperty().map(OpenMap::stored).addListener((property, before, now) -> refresh());
        shell.stage().focusedProperty().addListener((property, was, focused) -> refresh());
        refresh();
    }

    void refresh() {
        Installation installation = shell.game().installation();
        List<Path> folders = Stream.concat(
                        MapFinder.userFolders(shell.data(), shell.settings()).stream(),
                        shell.map().map(OpenMap::folder).stream())
                .toList();
        listing.request(() -> MapSummary.of(MapFinder.find(installation, folders), installation));
    }

    void open(Path folder, boolean readOnly) {
        if (MapFinder.isMap(folder)) {
            lifecycle.open(folder, readOnly);
        } else {
            shell.notices()
                    .warn(
                            Files.isDirectory(folder)
                                    ? folder + " is not a map: it has no Level.dat"
                                    : folder + " is no longer there");
            lifecycle.recent().remove(folder);
            refresh();
        }
    }

    void chooseAndOpen(boolean readOnly) {
        shell.dialogs()
                .chooseFolder("Open a map's folder", Optional.of(usualParent()))
                .ifPresent(folder -> open(folder, readOnly));
    }

    void create() {
        new NewMapDialog(shell, usualParent()).show().ifPresent(request -> write(request.folder(), request::level));
    }

    void openSample() {
        Path folder = shell.data().maps().resolve(SampleIsland.NAME);
        Optional<Path> game = shell.game().installation().game();
        if (MapFinder.isMap(folder)) {
            open(folder, false);
        } else {
            write(folder, () -> SampleIsland.on(LevelTemplate.create(SampleIsland.SIZE, LevelType.ARENA, game)));
        }
    }

    void saveAs() {
        shell.map()
                .ifPresent(open -> TargetField.ask(shell, "Save as", "Save", usualParent(), open.name() + " copy")
                        .ifPresent(target -> lifecycle.saveAs(target, () -> keepListed(target))));
    }

    void duplicate(MapLocation map) {
        TargetField.ask(shell, "Duplicate " + map.name(), "Duplicate", usualParent(), map.name() + " copy")
                .ifPresent(target -> shell.tasks()
                        .run(
                                "Copying " + map.name(),
                                progress -> {
                                    StoredMap source = LevelLoader.load(map.folder(), progress);
                                    MapWriter.copy(source, source.level(), target, progress);
                                    return target;
                                },
                                copy -> {
                                    keepListed(copy);
                                    shell.notices().succeed("Copied to " + copy);
                                }));
    }

    /** Adds the empty file that makes the game's editor accept the map. It is not hashed. */
    void unlock(MapLocation map) {
        shell.tasks()
                .run(
                        "Unlocking " + map.name(),
                        progress -> Files.createFile(map.folder().resolve(LevelFile.UNLOCKER.path())),
                        file -> {
                            shell.notices().succeed("The game's editor will now open " + map.name());
                            refresh();
                        });
    }

    void reveal(Path folder) {
        shell.tasks().then(shell.tasks().quietly(() -> Desktop.open(folder)), unused -> {});
    }

    void addFolder() {
        shell.dialogs()
                .chooseFolder("Add a map, or a folder of maps", Optional.empty())
                .ifPresent(this::remember);
    }

    /** Takes the folder that the user added out of the list. Nothing is deleted. */
    void forget(MapLocation map) {
        shell.settings()
                .put(
                        UserSettings.MAP_FOLDERS,
                        shell.settings().list(UserSettings.MAP_FOLDERS).stream()
                                .filter(folder -> !map.folder().startsWith(folder))
                                .toList());
        refresh();
    }

    private void write(Path folder, IOSupplier<Level> make) {
        shell.tasks()
                .run(
                        "Creating " + folder.getFileName(),
                        progress -> {
                            MapWriter.create(make.get(), folder, progress);
                            return folder;
                        },
                        made -> {
                            keepListed(folder);
                            open(folder, false);
                        });
    }

    private void keepListed(Path map) {
        if (usualParent().equals(map.getParent()) || shell.data().maps().equals(map.getParent())) {
            refresh();
        } else {
            remember(map);
        }
    }

    private void remember(Path folder) {
        shell.settings()
                .put(
                        UserSettings.MAP_FOLDERS,
                        Stream.concat(
                                        shell.settings().list(UserSettings.MAP_FOLDERS).stream(),
                                        Stream.of(folder.toString()))
                                .distinct()
                                .toList());
        refresh();
    }

    /** Where the game looks for maps, if it is installed. */
    private Path usualParent() {
        return shell.game()
                .installation()
                .game()
                .map(game -> game.resolve("Maps"))
                .orElse(shell.data().maps());
    }
}
