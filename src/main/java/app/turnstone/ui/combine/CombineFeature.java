package app.turnstone.ui.combine;

import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.Shell;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** Adds the commands that shift and resize a map. A merge starts from an overlay. */
public final class CombineFeature {
    private CombineFeature() {}

    public static void install(Shell shell) {
        Actions actions = shell.actions();
        actions.add(Action.of(
                        ActionId.SHIFT_MAP,
                        "Shift or turn the map…",
                        () -> new WholeMapDialog(
                                        shell.currentMap(), shell.edits(), shell.game(), shell.tasks(), shell.dialogs())
                                .shift())
                .icon(MaterialDesignA.ARROW_ALL)
                .when(shell.currentMap().hasMap()));
        actions.add(Action.of(
                        ActionId.RESIZE_MAP,
                        "Resize the map…",
                        () -> new WholeMapDialog(
                                        shell.currentMap(), shell.edits(), shell.game(), shell.tasks(), shell.dialogs())
                                .resize())
                .icon(MaterialDesignR.RESIZE)
                .when(shell.currentMap().hasMap()));
    }
}
