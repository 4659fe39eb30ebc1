package app.turnstone.ui.diff;

import app.turnstone.base.Lazy;
import app.turnstone.store.snapshot.Snapshot;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.viewport.Views;
import java.util.function.Consumer;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Adds the Differences panel, and the report on why a player is kicked. */
public final class DiffFeature {
    private DiffFeature() {}

    /** Gives the way to compare the open map with a snapshot. */
    public static Consumer<Snapshot> install(Shell shell, Views views) {
        Lazy<DiffPanel> differences = new Lazy<>(() -> new DiffPanel(
                shell.currentMap(),
                shell.edits(),
                shell.game(),
                shell.tasks(),
                shell.dialogs(),
                shell.docks(),
                shell.store(),
                views));
        shell.docks().add(Dock.DIFFERENCES, () -> differences.get().node());
        shell.actions()
                .add(Action.of(
                                ActionId.COMPARE,
                                "Compare with another map…",
                                () -> differences.get().chooseOther())
                        .icon(MaterialDesignC.COMPARE_HORIZONTAL)
                        .when(shell.currentMap().hasMap()));
        shell.actions()
                .add(Action.of(
                                ActionId.EXPLAIN_KICK,
                                "Why was I kicked?",
                                () -> new KickDialog(shell.currentMap(), shell.tasks(), shell.dialogs(), shell.store())
                                        .show())
                        .icon(MaterialDesignA.ACCOUNT_QUESTION_OUTLINE));
        return snapshot -> differences.get().compareWith(snapshot);
    }
}
