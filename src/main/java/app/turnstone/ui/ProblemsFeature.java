package app.turnstone.ui;

import app.turnstone.base.Words;
import app.turnstone.ui.diff.DiffPanel;
import app.turnstone.ui.diff.KickDialog;
import app.turnstone.ui.problems.ProblemNavigator;
import app.turnstone.ui.problems.ProblemWatch;
import app.turnstone.ui.problems.ProblemsPanel;
import app.turnstone.ui.problems.RescueDialog;
import app.turnstone.ui.release.ReleaseDialog;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.snapshots.SnapshotsPanel;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.window.MapLifecycle;
import app.turnstone.workspace.Autosave;
import app.turnstone.workspace.OpenMap;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import javafx.application.Platform;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Adds problems, snapshots, comparison, rescue and release to the window. */
public final class ProblemsFeature {
    private ProblemsFeature() {}

    public static void install(Shell shell, Views views, MapLifecycle lifecycle) {
        ProblemWatch watch = new ProblemWatch(shell);
        ProblemsPanel.install(shell, watch, new ProblemNavigator(shell, views));
        DiffPanel differences = new DiffPanel(shell, views);
        SnapshotsPanel snapshots = new SnapshotsPanel(shell, differences::compareWith);
        shell.store()
                .onWarning(warning -> Platform.runLater(() -> shell.notices().warn(warning)));
        shell.store()
                .onSnapshot(() -> Platform.runLater(() -> {
                    snapshots.reload();
                    differences.reloadChoices();
                    watch.reloadPast();
                }));
        shell.onSwitch(() -> shell.map()
                .ifPresent(open -> shell.tasks()
                        .then(
                                shell.workspace().leftovers(),
                                found -> found.stream()
                                        .findFirst()
                                        .ifPresent(work ->
                                                Platform.runLater(() -> offerBack(shell, open.opening(), work))))));
        for (Action action : List.of(
                action(
                                "Show problems",
                                MaterialDesignA.ALERT_CIRCLE_OUTLINE,
                                () -> shell.docks().show(ProblemsPanel.TITLE))
                        .keys("Shortcut+Shift+M"),
                action("Take a snapshot", MaterialDesignC.CAMERA_OUTLINE, snapshots::take),
                action(
                        "Rescue into a new folder…",
                        MaterialDesignL.LIFEBUOY,
                        () -> RescueDialog.show(shell, lifecycle)),
                action("Compare with another map…", MaterialDesignC.COMPARE_HORIZONTAL, differences::chooseOther),
                action(
                        "Prepare a release…",
                        MaterialDesignP.PACKAGE_UP,
                        () -> ReleaseDialog.show(shell, watch, lifecycle)))) {
            shell.actions().add(action.when(shell.hasMap()));
        }
        shell.actions()
                .add(action(
                        "Why was I kicked?",
                        MaterialDesignA.ACCOUNT_QUESTION_OUTLINE,
                        () -> new KickDialog(shell).show()));
    }

    private static Action action(String label, Ikon icon, Runnable run) {
        return Action.of(Action.Menu.TOOLS, "Safety", label, run).icon(icon);
    }

    /** Cancel leaves the work where it is, to be offered again. */
    private static void offerBack(Shell shell, int opening, Autosave.Leftover work) {
        OpenMap open = shell.map().filter(map -> map.opening() == opening).orElse(null);
        if (open == null) {
            return;
        }
        String when = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT)
                .format(work.time().atZone(ZoneId.systemDefault()));
        String conflict = work.changedSince().isEmpty()
                ? ""
                : " Since then, " + Words.some(work.changedSince(), 3)
                        + " changed on disk too; recovering puts your version in its place.";
        shell.dialogs()
                .ask(
                        "Recover unsaved work on " + open.name() + "?",
                        "Turnstone ended at " + when + " with changes to " + Words.some(work.paths(), 5) + "."
                                + conflict + " Recovering is one undo step, and saves nothing.",
                        "Recover",
                        "Discard")
                .ifPresent(answer -> {
                    if (answer.equals("Recover")) {
                        shell.tasks().then(shell.workspace().recover(work), done -> {});
                    } else {
                        shell.tasks()
                                .run(
                                        "Discarding",
                                        progress -> {
                                            work.discard();
                                            return work;
                                        },
                                        done -> {});
                    }
                });
    }
}
