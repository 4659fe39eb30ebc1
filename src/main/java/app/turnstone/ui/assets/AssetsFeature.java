package app.turnstone.ui.assets;

import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.viewport.Views;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;

/** Adds the actions that work with the game's models. */
public final class AssetsFeature {
    private AssetsFeature() {}

    public static void install(Shell shell, Views views) {

        Actions actions = shell.actions();
        ObservableValue<Boolean> open = shell.currentMap().hasMap();
        actions.add(Action.toggle(
                ActionId.SHOW_MODELS, "Show the game's models", views.settings().realModels()));

        actions.add(Action.of(
                ActionId.CLEAR_MODEL_CACHE,
                "Clear the model cache",
                shell.game().models()::clearCache));
        actions.add(Action.of(
                        ActionId.EXPORT_MODELS,
                        "Export as glTF…",
                        () -> new GltfDialog(shell.dialogs(), shell.exports(), shell.notices(), views).show())
                .icon(MaterialDesignE.EXPORT)
                .when(open));
    }
}
