package app.turnstone.ui.loadouts;

import app.turnstone.ui.form.PanelSlot;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Shell;

/** Adds the Loadouts page. */
public final class LoadoutsFeature {
    private LoadoutsFeature() {}

    public static void install(Shell shell) {
        new PanelSlot<>(
                shell.currentMap(),
                shell.game(),
                shell.docks(),
                Dock.LOADOUTS,
                () -> new LoadoutsPanel(
                        shell.currentMap(),
                        shell.edits(),
                        shell.game(),
                        shell.tasks(),
                        shell.pickers(),
                        shell.actions()));
    }
}
