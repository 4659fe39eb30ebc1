package app.turnstone.ui.lighting;

import app.turnstone.base.Refusal;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.world.WorldView;
import atlantafx.base.theme.Styles;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Adds the Lighting panel, True light and photos. */
public final class LightingFeature {
    private LightingFeature() {}

    public static void install(Shell shell, Views views) {
        shell.docks()
                .add(
                        Dock.LIGHTING,
                        () -> new LightingPanel(shell.pickers(), shell.game(), shell.tasks(), shell.edits(), views)
                                .node());
        views.world().ifPresent(world -> addPictures(shell, views, world));
    }

    private static void addPictures(Shell shell, Views views, WorldView world) {
        Actions actions = shell.actions();
        BooleanProperty trueLight = views.settings().trueLight();
        actions.add(Action.toggle(ActionId.TRUE_LIGHT, "True light", trueLight)
                .when(shell.currentMap().hasMap()));
        actions.add(Action.of(
                        ActionId.PHOTO,
                        "Take a photo…",
                        () -> new PhotoDialog(
                                        shell.tasks(),
                                        shell.dialogs(),
                                        shell.exports(),
                                        world.trueLight()
                                                .still()
                                                .filter(any -> world.getScene() != null)
                                                .orElseThrow(() ->
                                                        new Refusal("A photo is of the 3D view. Show that first")))
                                .show())
                .icon(MaterialDesignC.CAMERA_OUTLINE)
                .when(shell.currentMap().hasMap()));

        ToggleButton toggle = Controls.rigid(Controls.styled(
                Controls.withId(new ToggleButton("True light"), "true-light"), Styles.FLAT, Styles.SMALL));
        toggle.selectedProperty().bindBidirectional(trueLight);
        toggle.setFocusTraversable(false);
        toggle.setTooltip(new Tooltip("When the camera stops, draw the view with all its shadows, fog and lamps"));
        views.addBesideClock(
                toggle,
                Controls.withId(
                        Controls.iconButton(
                                MaterialDesignC.CAMERA_OUTLINE, "Take a photo", () -> actions.perform(ActionId.PHOTO)),
                        "photo"));
    }
}
