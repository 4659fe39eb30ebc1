package app.turnstone.ui.shell;

import app.turnstone.store.disk.Disk;
import app.turnstone.store.find.Log;
import app.turnstone.store.find.UserData;
import app.turnstone.store.find.UserSettings;
import app.turnstone.store.maps.MapStore;
import app.turnstone.workspace.Workspace;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.stage.Stage;

/**
 * The window's services, put together once. Only a feature's installer sees this; it hands each panel the few that the
 * panel uses. All but the store are for the JavaFX thread.
 *
 * @param workspace for opening, saving and undo; edits go through {@code edits}
 * @param statusItems what features show at the left of the status bar
 */
public record Shell(
        Stage stage,
        UserData userData,
        UserSettings userSettings,
        MapStore store,
        Workspace workspace,
        CurrentMap currentMap,
        MapEdits edits,
        OpenConflicts conflicts,
        Tasks tasks,
        Notices notices,
        Dialogs dialogs,
        Failures failures,
        Exports exports,
        Docks docks,
        Actions actions,
        GameData game,
        Pickers pickers,
        ObservableList<Node> statusItems)
        implements AutoCloseable {
    public static Shell create(Stage stage, HeadStart start) {
        UserData data = start.data;
        UserSettings settings = start.settings();
        MapStore store = new MapStore(data, new Disk());
        Workspace workspace = new Workspace(Platform::runLater, store);
        CurrentMap currentMap = new CurrentMap(workspace, store);
        Notices notices = new Notices();
        Dialogs dialogs = new Dialogs(stage);
        Failures failures = new Failures(notices, dialogs, new Log(data));
        Tasks tasks = new Tasks(failures::report);
        GameData game = new GameData(start, tasks, dialogs, notices, currentMap);
        MapEdits edits = new MapEdits(workspace, currentMap, tasks, notices);
        store.onWarning(warning -> Platform.runLater(() -> failures.warn(warning)));
        return new Shell(
                stage,
                data,
                settings,
                store,
                workspace,
                currentMap,
                edits,
                new OpenConflicts(currentMap, edits, game),
                tasks,
                notices,
                dialogs,
                failures,
                new Exports(tasks, notices, store.outputs()),
                new Docks(settings, currentMap),
                new Actions(notices),
                game,
                new Pickers(game, tasks),
                FXCollections.observableArrayList());
    }

    @Override
    public void close() {
        tasks.close();
        game.models().close();
        workspace.close();
    }
}
