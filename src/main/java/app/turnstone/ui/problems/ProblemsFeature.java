package app.turnstone.ui.problems;

import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.window.MapLifecycle;
import java.util.function.Consumer;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** Adds the Problems panel and the rescue. */
public final class ProblemsFeature {
    private ProblemsFeature() {}

    /** {@code showSetting} takes the user to a key of Config.json. */
    public static ProblemWatch install(Shell shell, Views views, MapLifecycle lifecycle, Consumer<String> showSetting) {
        ProblemWatch watch = new ProblemWatch(
                shell.currentMap(), shell.game(), shell.tasks(), shell.store(), shell.userSettings(), shell.userData());
        ProblemNavigator navigator =
                new ProblemNavigator(shell.docks(), shell.actions(), views, shell.pickers(), showSetting);
        shell.pickers().setPlaceOpener(navigator::show);
        shell.docks()
                .add(
                        Dock.PROBLEMS,
                        () -> new ProblemsPanel(
                                        shell.currentMap(),
                                        shell.edits(),
                                        shell.game(),
                                        shell.notices(),
                                        shell.docks(),
                                        watch,
                                        navigator)
                                .node());
        RescueDialog rescue =
                new RescueDialog(shell.tasks(), shell.notices(), shell.dialogs(), shell.userData(), lifecycle);
        lifecycle.onMissingInfo(rescue::show);
        shell.statusItems().add(0, new ProblemStatus(shell.currentMap(), shell.docks(), watch).node());
        shell.actions()
                .add(Action.of(
                                ActionId.SHOW_PROBLEMS,
                                "Show problems",
                                () -> shell.docks().show(Dock.PROBLEMS))
                        .icon(MaterialDesignA.ALERT_CIRCLE_OUTLINE)
                        .keys("Shortcut+Shift+M")
                        .when(shell.currentMap().hasMap()));
        shell.actions()
                .add(Action.of(
                                ActionId.RESCUE,
                                "Rescue into a new folder…",
                                () -> rescue.show(shell.currentMap().map().orElseThrow()))
                        .icon(MaterialDesignL.LIFEBUOY)
                        .when(shell.currentMap().hasMap()));
        return watch;
    }
}
