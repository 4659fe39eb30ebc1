package app.turnstone.ui.overlays;

import app.turnstone.ui.combine.WholeMapDialog;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.Action.Menu;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.Docks;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.window.MapLifecycle;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** Adds the Overlays panel, and the commands that work on a map as a whole. */
public final class OverlaysFeature {
    private OverlaysFeature() {}

    public static void install(Shell shell, Views views, MapLifecycle lifecycle) {
        Overlays overlays = new Overlays(shell, views);
        SetDialogs sets = new SetDialogs(shell, lifecycle, overlays);
        shell.docks()
                .add(
                        Docks.Area.RIGHT,
                        30,
                        "Overlays",
                        MaterialDesignL.LAYERS_OUTLINE,
                        new OverlaysPanel(shell, views, overlays).node());
        BooleanBinding any = Bindings.isNotEmpty(overlays.all());
        Actions actions = shell.actions();
        actions.add(Action.of(Menu.MAP, "Whole map", "Shift the map…", () -> new WholeMapDialog(shell).shift())
                .icon(MaterialDesignA.ARROW_ALL)
                .when(shell.hasMap()));
        actions.add(Action.of(Menu.MAP, "Whole map", "Resize the map…", () -> new WholeMapDialog(shell).resize())
                .icon(MaterialDesignR.RESIZE)
                .when(shell.hasMap()));
        actions.add(Action.of(
                        Menu.MAP,
                        "Overlays",
                        OverlaysPanel.ADD,
                        () -> new OverlayChooser(shell).ask().ifPresent(overlays::load))
                .icon(MaterialDesignL.LAYERS_PLUS)
                .when(shell.hasMap()));
        actions.add(Action.of(Menu.MAP, "Overlays", OverlaysPanel.UNLOAD, overlays::unloadAll)
                .when(any));
        actions.add(Action.of(Menu.MAP, "Overlays", OverlaysPanel.SAVE_SET, sets::save)
                .when(any));
        actions.add(Action.of(Menu.FILE, "Open", "Open a set of maps…", sets::open));
    }
}
