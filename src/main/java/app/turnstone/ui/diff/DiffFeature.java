package app.turnstone.ui.diff;

import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.viewport.Views;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Adds the Differences panel, and the report on why a player is kicked. */
public final class DiffFeature {
    private DiffFeature() {}

    public static DiffPanel install(Shell shell, Views views) {
        DiffPanel differences = new DiffPanel(
                shell.currentMap(),
                shell.edits(),
                shell.game(),
                shell.tasks(),
                shell.dialogs(),
                shell.docks(),
                shell.store(),
                views);
        shell.actions()
                .add(Action.of(ActionId.COMPARE, "Compare with another map…", differences::chooseOther)
                        .icon(MaterialDesignC.COMPARE_HORIZONTAL)
                        .when(shell.currentMap().hasMap()));
        shell.actions()
                .add(Action.of(
                                ActionId.EXPLAIN_KICK,
                                "Why was I kicked?",
                                () -> new KickDialog(shell.currentMap(), shell.tasks(), shell.dialogs(), shell.store())
                                        .show())
                        .icon(MaterialDesignA.ACCOUNT_QUESTION_OUTLINE));
        return differences;
    }
}
