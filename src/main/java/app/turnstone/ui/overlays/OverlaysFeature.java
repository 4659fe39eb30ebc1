package app.turnstone.ui.overlays;

import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.window.MapLifecycle;
import javafx.beans.InvalidationListener;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** Adds the Overlays panel and its commands. */
public final class OverlaysFeature {
    private OverlaysFeature() {}

    public static void install(Shell shell, Views views, MapLifecycle lifecycle) {
        Overlays overlays = new Overlays(
                shell.currentMap(), shell.game(), shell.tasks(), shell.notices(), shell.docks(), shell.store(), views);
        SetDialogs sets = new SetDialogs(
                shell.currentMap(), shell.notices(), shell.dialogs(), shell.userSettings(), lifecycle, overlays);
        shell.docks()
                .add(
                        Dock.OVERLAYS,
                        () -> new OverlaysPanel(
                                        shell.currentMap(),
                                        shell.edits(),
                                        shell.game(),
                                        shell.tasks(),
                                        shell.notices(),
                                        shell.dialogs(),
                                        shell.actions(),
                                        views,
                                        overlays)
                                .node());
        BooleanBinding any = Bindings.isNotEmpty(overlays.all());
        overlays.all().addListener((InvalidationListener) list -> {
            if (overlays.all().isEmpty()) {
                shell.docks().hide(Dock.OVERLAYS);
            }
        });
        Actions actions = shell.actions();
        actions.add(Action.of(
                        ActionId.ADD_OVERLAYS,
                        OverlaysPanel.ADD,
                        () -> new OverlayChooser(
                                        shell.currentMap(), shell.game(), shell.tasks(), shell.dialogs(), shell.store())
                                .ask()
                                .ifPresent(overlays::load))
                .icon(MaterialDesignL.LAYERS_PLUS)
                .when(shell.currentMap().hasMap()));
        actions.add(Action.of(ActionId.UNLOAD_OVERLAYS, OverlaysPanel.UNLOAD, overlays::unloadAll)
                .when(any));
        actions.add(
                Action.of(ActionId.SAVE_SET, OverlaysPanel.SAVE_SET, sets::save).when(any));
        actions.add(Action.of(ActionId.OPEN_SET, "Open a set of maps…", sets::open));
    }
}
