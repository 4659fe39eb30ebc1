package app.turnstone.ui.assets;

import app.turnstone.base.Images;
import app.turnstone.level.Level;
import app.turnstone.model.ModelSource;
import app.turnstone.render.Daylight;
import app.turnstone.render.Viewpoint;
import app.turnstone.render.export.MapPicture;
import app.turnstone.render.export.ViewPicture;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.viewport.ViewMode;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.world.WorldView;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;

/** Adds the actions that work with the game's models. */
public final class AssetsFeature {
    private AssetsFeature() {}

    public static void install(Shell shell, Views views) {

        Actions actions = shell.actions();
        ObservableValue<Boolean> open = shell.currentMap().hasMap();
        actions.add(Action.toggle(
                ActionId.SHOW_MODELS, "Show the game's models", views.settings().realModels()));
        actions.add(Action.toggle(
                        ActionId.SHOW_TRIANGLES,
                        "Show triangles per region",
                        views.settings().triangles())
                .when(open));
        views.settings().triangles().addListener((property, before, shown) -> {
            if (shown) {
                views.show(ViewMode.MAP);
            }
        });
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
        views.world()
                .ifPresent(world -> actions.add(Action.of(
                                ActionId.VIEW_AS_PREVIEW,
                                "Use this view as the preview image",
                                () -> usePreview(shell, views, world))
                        .icon(MaterialDesignC.CAMERA_OUTLINE)
                        .when(open)));
    }

    private static void usePreview(Shell shell, Views views, WorldView world) {
        Viewpoint from = world.viewpoint();
        ModelSource models = views.models();
        Level level = views.editing().level();
        Daylight day = Daylight.of(level, views.settings().time().get());
        shell.tasks()
                .run(
                        "Drawing the preview image",
                        progress -> Images.png(ViewPicture.render(
                                level,
                                models.waiting(progress),
                                from,
                                day,
                                MapPicture.PREVIEW.usualSide(level),
                                progress)),
                        shell.currentMap().unlessSwitched(png -> {
                            shell.edits()
                                    .edit(
                                            "Use the view as the preview image",
                                            now -> now.with(MapPicture.PREVIEW.file(), png));
                            shell.notices().succeed("Preview.png now shows what the 3D view looks at");
                        }));
    }
}
