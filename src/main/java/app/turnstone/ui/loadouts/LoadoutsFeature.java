package app.turnstone.ui.loadouts;

import app.turnstone.ui.form.PanelSlot;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Shell;

/** Adds the Loadouts tab. */
public final class LoadoutsFeature {
    private LoadoutsFeature() {}

    public static void install(Shell shell) {
        new PanelSlot<>(
                        shell.currentMap(),
                        shell.game(),
                        () -> new LoadoutsPanel(
                                shell.currentMap(),
                                shell.edits(),
                                shell.game(),
                                shell.tasks(),
                                shell.pickers(),
                                shell.actions(),
                                shell.dialogs()))
                .dock(shell.docks(), Dock.LOADOUTS);
    }
}
