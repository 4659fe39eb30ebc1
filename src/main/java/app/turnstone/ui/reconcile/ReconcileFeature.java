package app.turnstone.ui.reconcile;

import app.turnstone.ui.problems.ProblemWatch;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.window.MapLifecycle;
import javafx.beans.binding.BooleanBinding;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Adds the Conflicts panel, and the commands for teams that share a map. */
public final class ReconcileFeature {
    private ReconcileFeature() {}

    public static void install(Shell shell, Views views, MapLifecycle lifecycle, ProblemWatch problems) {
        ConflictsPanel.install(shell.conflicts(), shell.docks(), views, lifecycle::save);
        Reconciling reconciling = new Reconciling(
                shell.currentMap(),
                shell.edits(),
                shell.conflicts(),
                shell.game(),
                shell.tasks(),
                shell.dialogs(),
                shell.notices(),
                lifecycle,
                problems::reloadPast);
        shell.stage().focusedProperty().addListener((property, was, focused) -> {
            if (focused) {
                reconciling.offerGit();
            }
        });
        BooleanBinding hasMap = shell.currentMap().hasMap();
        shell.actions()
                .add(Action.of(
                                ActionId.RECONCILE,
                                "Reconcile with another copy…",
                                () -> reconciling.copies(shell.store()))
                        .icon(MaterialDesignS.SOURCE_MERGE)
                        .when(hasMap));
        shell.actions()
                .add(Action.of(ActionId.RECONCILE_GIT, "Reconcile a Git merge", reconciling::git)
                        .when(hasMap));
        shell.actions()
                .add(Action.of(ActionId.PREPARE_FOR_GIT, "Prepare for Git…", reconciling::prepareForGit)
                        .icon(MaterialDesignG.GIT)
                        .when(hasMap));
    }
}
