package app.turnstone.ui.browser;

import app.turnstone.base.Desktop;
import app.turnstone.level.BuiltInTriggers;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.LevelType;
import app.turnstone.operation.sample.SampleIsland;
import app.turnstone.store.LevelLoader;
import app.turnstone.store.LevelTemplate;
import app.turnstone.store.MapAssets;
import app.turnstone.store.MapWriter;
import app.turnstone.store.StoredMap;
import app.turnstone.store.find.Installation;
import app.turnstone.store.find.MapFinder;
import app.turnstone.store.find.MapLocation;
import app.turnstone.store.find.MapSummary;
import app.turnstone.store.find.UserData;
import app.turnstone.store.find.UserSettings;
import app.turnstone.ui.form.TargetField;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.GameData;
import app.turnstone.ui.shell.GameModels;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.window.MapLifecycle;
import app.turnstone.workspace.OpenMap;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.stage.Stage;

/** What can be done to a map as a whole, from the browser, the File menu and the welcome page. */
final class MapActions {
    private final CurrentMap currentMap;
    private final GameData game;
    private final Tasks tasks;
    private final Notices notices;
    private final Dialogs dialogs;
    private final UserSettings userSettings;
    private final UserData userData;
    private final MapLifecycle lifecycle;
    private final ObservableValue<Boolean> welcomed;
    private final Latest<List<MapSummary>> listing;

    MapActions(
            CurrentMap currentMap,
            GameData game,
            Tasks tasks,
            Notices notices,
            Dialogs dialogs,
            UserSettings userSettings,
            UserData userData,
            Stage stage,
            MapLifecycle lifecycle,
            ObservableValue<Boolean> welcomed) {
        this.welcomed = welcomed;
        this.currentMap = currentMap;
        this.game = game;
        this.tasks = tasks;
        this.notices = notices;
        this.dialogs = dialogs;
        this.userSettings = userSettings;
        this.userData = userData;
        this.lifecycle = lifecycle;
        listing = tasks.latest(found -> {
            if (!found.equals(game.maps())) {
                game.maps().setAll(found);
            }
        });
        game.installationProperty().addListener((property, before, now) -> refresh());
        currentMap.mapProperty().map(OpenMap::stored).addListener((property, before, now) -> refresh());
        stage.focusedProperty().addListener((property, was, focused) -> refresh());
        Stream.of(welcomed, game.models().heldBack())
                .forEach(input -> input.addListener((property, before, now) -> refresh()));
    }

    /** Not while a map is on its way to the screen. */
    void refresh() {
        if (game.models().heldBack().get()
                || !(welcomed.getValue() || currentMap.map().isPresent())) {
            return;
        }
        Installation installation = game.installation();
        List<Path> folders = Stream.concat(
                        MapFinder.userFolders(userData, userSettings).stream(),
                        currentMap.map().map(OpenMap::folder).stream())
                .toList();
        listing.request(() -> MapSummary.of(MapFinder.find(installation, folders), installation));
    }

    void open(Path folder, boolean readOnly) {
        if (MapFinder.looksLikeMap(folder)) {
            lifecycle.open(folder, readOnly);
        } else {
            notices.warn(
                    Files.isDirectory(folder)
                            ? folder + " is not a map: it has no Level.dat"
                            : folder + " is no longer there");
            lifecycle.recent().remove(folder);
            refresh();
        }
    }

    void chooseAndOpen(boolean readOnly) {
        dialogs.chooseFolder("Open a map's folder", Optional.of(usualParent()))
                .ifPresent(folder -> open(folder, readOnly));
    }

    void create() {
        new NewMapDialog(game, tasks, dialogs, userData, usualParent())
                .show()
                .ifPresent(request -> write(request.folder(), request.remarks(), request.level()));
    }

    void openSample() {
        Path folder = userData.maps().resolve(SampleIsland.NAME);
        Optional<Path> gameFolder = game.installation().game();
        if (MapFinder.isMap(folder)) {
            open(folder, false);
        } else {
            Installation installation = game.installation();
            GameModels models = game.models();
            write(folder, List.of(), progress -> {
                Level sample = SampleIsland.on(LevelTemplate.create(SampleIsland.SIZE, LevelType.ARENA, gameFolder));
                return gameFolder.isEmpty()
                        ? sample
                        : SampleIsland.baked(
                                sample,
                                models.fresh(
                                        MapAssets.overlay(installation.catalogue(progress), SampleIsland.NAME, sample)),
                                userData,
                                progress);
            });
        }
    }

    void saveAs() {
        currentMap
                .map()
                .ifPresent(open -> TargetField.ask(dialogs, "Save as", "Save", usualParent(), open.name() + " copy")
                        .ifPresent(target -> lifecycle.saveAs(target, () -> copied(open.name(), target))));
    }

    void duplicate(MapLocation map) {
        TargetField.ask(dialogs, "Duplicate " + map.name(), "Duplicate", usualParent(), map.name() + " copy")
                .ifPresent(target -> tasks.run(
                        "Copying " + map.name(),
                        progress -> {
                            StoredMap source = LevelLoader.load(map.folder(), progress);
                            MapWriter.copy(source, source.level(), target, progress);
                            return target;
                        },
                        copy -> {
                            copied(map.name(), copy);
                            notices.succeed("Copied to " + copy);
                        }));
    }

    /** Adds the empty file that makes the game's editor accept the map. It is not hashed. */
    void unlock(MapLocation map) {
        tasks.run(
                "Unlocking " + map.name(),
                progress -> Files.createFile(map.folder().resolve(LevelFile.UNLOCKER.path())),
                file -> {
                    notices.succeed("The game's editor will now open " + map.name());
                    refresh();
                });
    }

    void reveal(Path folder) {
        tasks.then(tasks.quietly(() -> Desktop.open(folder)), unused -> {});
    }

    void addFolder() {
        dialogs.chooseFolder("Add a map, or a folder of maps", Optional.empty()).ifPresent(this::remember);
    }

    /** Takes the folder that the user added out of the list. Nothing is deleted. */
    void forget(MapLocation map) {
        userSettings.put(
                UserSettings.MAP_FOLDERS,
                userSettings.list(UserSettings.MAP_FOLDERS).stream()
                        .filter(folder -> !map.folder().startsWith(folder))
                        .toList());
        refresh();
    }

    private void write(Path folder, List<String> remarks, Tasks.Job<Level> make) {
        tasks.run(
                "Creating " + folder.getFileName(),
                progress -> {
                    MapWriter.create(make.run(progress), folder, progress);
                    return folder;
                },
                made -> {
                    if (!remarks.isEmpty()) {
                        notices.succeed(String.join(". ", remarks));
                    }
                    keepListed(folder);
                    open(folder, false);
                });
    }

    private void copied(String from, Path copy) {
        BuiltInTriggers.onRenaming(from, MapWriter.nameOf(copy)).forEach(notices::warn);
        keepListed(copy);
    }

    private void keepListed(Path map) {
        if (usualParent().equals(map.getParent()) || userData.maps().equals(map.getParent())) {
            refresh();
        } else {
            remember(map);
        }
    }

    private void remember(Path folder) {
        userSettings.put(
                UserSettings.MAP_FOLDERS,
                Stream.concat(userSettings.list(UserSettings.MAP_FOLDERS).stream(), Stream.of(folder.toString()))
                        .distinct()
                        .toList());
        refresh();
    }

    /** Where the game looks for maps, if it is installed. */
    private Path usualParent() {
        return game.installation().game().map(game -> game.resolve("Maps")).orElse(userData.maps());
    }
}
