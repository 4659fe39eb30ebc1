package app.turnstone.ui.browser;

import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.window.MapLifecycle;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Adds the list of maps, the File menu and the welcome page. */
public final class BrowserFeature {
    private BrowserFeature() {}

    public static void install(Shell shell, MapLifecycle lifecycle) {
        MapActions maps = new MapActions(
                shell.currentMap(),
                shell.game(),
                shell.tasks(),
                shell.notices(),
                shell.dialogs(),
                shell.userSettings(),
                shell.userData(),
                shell.stage(),
                lifecycle,
                shell.docks().onShow(Dock.WELCOME));
        shell.docks()
                .add(Dock.WELCOME, () -> new WelcomePage(shell.game(), shell.tasks(), lifecycle.recent(), maps).node());
        shell.docks()
                .add(
                        Dock.MAPS,
                        () -> new BrowserPanel(
                                        shell.game(),
                                        shell.userSettings(),
                                        maps,
                                        shell.docks().onShow(Dock.MAPS))
                                .node());
        Actions actions = shell.actions();
        actions.add(Action.of(ActionId.NEW_MAP, "New map…", maps::create)
                .keys("Shortcut+N")
                .icon(MaterialDesignP.PLUS));
        actions.add(Action.of(ActionId.OPEN_FOLDER, "Open a folder…", () -> maps.chooseAndOpen(false))
                .keys("Shortcut+O")
                .icon(MaterialDesignF.FOLDER_OPEN_OUTLINE));
        actions.add(Action.of(ActionId.OPEN_READ_ONLY, "Open a folder read-only…", () -> maps.chooseAndOpen(true)));
        actions.add(Action.of(ActionId.OPEN_SAMPLE, "Open the sample island", maps::openSample));
        actions.add(Action.of(ActionId.SAVE, "Save", lifecycle::save)
                .keys("Shortcut+S")
                .icon(MaterialDesignC.CONTENT_SAVE_OUTLINE)
                .when(shell.currentMap().hasMap()));
        actions.add(Action.of(ActionId.SAVE_AS, "Save as…", maps::saveAs)
                .keys("Shortcut+Shift+S")
                .when(shell.currentMap().hasMap()));
        actions.add(Action.of(
                        ActionId.SHOW_FOLDER,
                        "Show the map's folder",
                        () -> shell.currentMap().map().ifPresent(open -> maps.reveal(open.folder())))
                .when(shell.currentMap().hasMap()));
        actions.add(Action.of(ActionId.CLOSE_MAP, "Close the map", lifecycle::close)
                .keys("Shortcut+W")
                .when(shell.currentMap().hasMap()));
        actions.add(Action.of(ActionId.LOCATE_GAME, "Locate the game…", shell.game()::locate));
        actions.add(Action.of(ActionId.ADD_MAP_FOLDER, "Add a folder of maps…", maps::addFolder));
        actions.add(Action.of(ActionId.REFRESH_MAPS, "Look for maps again", maps::refresh));
    }
}
