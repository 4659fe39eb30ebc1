package app.turnstone.ui.browser;

import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.Action.Menu;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.Docks;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.window.MapLifecycle;
import javafx.scene.Node;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Adds the list of maps, the File menu and the welcome page. */
public final class BrowserFeature {
    private final Shell shell;
    private final MapLifecycle lifecycle;
    private final MapActions maps;

    public BrowserFeature(Shell shell, MapLifecycle lifecycle) {
        this.shell = shell;
        this.lifecycle = lifecycle;
        maps = new MapActions(shell, lifecycle);
        shell.docks()
                .add(
                        Docks.Area.LEFT,
                        10,
                        "Maps",
                        MaterialDesignF.FOLDER_MULTIPLE_OUTLINE,
                        new BrowserPanel(shell, maps).node());
        Actions actions = shell.actions();
        actions.add(Action.of(Menu.FILE, "Open", "New map…", maps::create)
                .keys("Shortcut+N")
                .icon(MaterialDesignP.PLUS));
        actions.add(Action.of(Menu.FILE, "Open", "Open a folder…", () -> maps.chooseAndOpen(false))
                .keys("Shortcut+O")
                .icon(MaterialDesignF.FOLDER_OPEN_OUTLINE));
        actions.add(Action.of(Menu.FILE, "Open", "Open a folder read-only…", () -> maps.chooseAndOpen(true)));
        actions.add(Action.of(Menu.FILE, "Open", "Open the sample island", maps::openSample));
        actions.add(Action.of(Menu.FILE, "Save", "Save", lifecycle::save)
                .keys("Shortcut+S")
                .icon(MaterialDesignC.CONTENT_SAVE_OUTLINE)
                .when(shell.hasMap()));
        actions.add(Action.of(Menu.FILE, "Save", "Save as…", maps::saveAs)
                .keys("Shortcut+Shift+S")
                .when(shell.hasMap()));
        actions.add(Action.of(
                        Menu.FILE,
                        "Save",
                        "Show the map's folder",
                        () -> shell.map().ifPresent(open -> maps.reveal(open.folder())))
                .when(shell.hasMap()));
        actions.add(Action.of(Menu.FILE, "Save", "Close the map", lifecycle::close)
                .keys("Shortcut+W")
                .when(shell.hasMap()));
        actions.add(Action.of(Menu.FILE, "Folders", "Locate the game…", shell.game()::locate));
        actions.add(Action.of(Menu.FILE, "Folders", "Add a folder of maps…", maps::addFolder));
        actions.add(Action.of(Menu.FILE, "Folders", "Look for maps again", maps::refresh));
    }

    /** What shows while no map is open. */
    public Node welcome() {
        return new WelcomePage(shell, lifecycle.recent(), maps).node();
    }
}
