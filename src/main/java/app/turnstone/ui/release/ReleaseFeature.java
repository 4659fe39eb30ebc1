package app.turnstone.ui.release;

import app.turnstone.ui.problems.ProblemWatch;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.window.MapLifecycle;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Adds "Prepare a release" and "Play-test". */
public final class ReleaseFeature {
    private ReleaseFeature() {}

    public static void install(Shell shell, ProblemWatch watch, MapLifecycle lifecycle) {
        ReleaseDialog dialog = new ReleaseDialog(
                shell.currentMap(),
                shell.edits(),
                shell.tasks(),
                shell.dialogs(),
                shell.store(),
                shell.userData(),
                shell.game(),
                watch,
                lifecycle,
                () -> shell.actions().perform(ActionId.DRAW_PICTURE));
        shell.actions()
                .add(Action.of(ActionId.RELEASE, "Prepare a release…", () -> {
                            shell.game().requireLoaded();
                            dialog.show();
                        })
                        .icon(MaterialDesignP.PACKAGE_UP)
                        .when(shell.currentMap().hasMap()));
        shell.actions()
                .add(Action.of(
                                ActionId.OUTGOING_FILES,
                                "Files that go out…",
                                () -> FilesDialog.show(shell.currentMap(), shell.edits(), shell.dialogs()))
                        .when(shell.currentMap().hasMap()));
        PlayTestDialog playTest = new PlayTestDialog(
                shell.currentMap(),
                shell.game(),
                shell.tasks(),
                shell.notices(),
                shell.dialogs(),
                shell.userData(),
                shell.userSettings(),
                lifecycle);
        shell.actions()
                .add(Action.of(ActionId.PLAY_TEST, "Play-test on a server…", playTest::show)
                        .icon(MaterialDesignP.PLAY_NETWORK)
                        .when(shell.currentMap().hasMap()));
        shell.actions()
                .add(Action.of(ActionId.STOP_PLAY_TEST, "Stop the play-test server", playTest::stop)
                        .when(playTest.running()));
        shell.stage().showingProperty().addListener((property, before, showing) -> {
            if (!showing) {
                playTest.stop();
            }
        });
    }
}
