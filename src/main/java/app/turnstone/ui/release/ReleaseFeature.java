package app.turnstone.ui.release;

import app.turnstone.ui.problems.ProblemWatch;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.window.MapLifecycle;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Adds "Prepare a release". */
public final class ReleaseFeature {
    private ReleaseFeature() {}

    public static void install(Shell shell, ProblemWatch watch, MapLifecycle lifecycle) {
        ReleaseDialog dialog = new ReleaseDialog(
                shell.currentMap(),
                shell.edits(),
                shell.tasks(),
                shell.notices(),
                shell.dialogs(),
                shell.store(),
                shell.userData(),
                watch,
                lifecycle);
        shell.actions()
                .add(Action.of(ActionId.RELEASE, "Prepare a release…", () -> {
                            shell.game().requireLoaded();
                            dialog.show();
                        })
                        .icon(MaterialDesignP.PACKAGE_UP)
                        .when(shell.currentMap().hasMap()));
    }
}
