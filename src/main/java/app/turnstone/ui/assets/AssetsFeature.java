package app.turnstone.ui.assets;

import app.turnstone.ui.form.PanelSlot;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Shell;

/** Adds the Assets tab. */
public final class AssetsFeature {
    private AssetsFeature() {}

    public static void install(Shell shell) {
        new PanelSlot<>(
                        shell.currentMap(),
                        shell.game(),
                        () -> new CataloguePanel(shell.currentMap(), shell.game(), shell.tasks()))
                .dock(shell.docks(), Dock.ASSETS);
    }
}
