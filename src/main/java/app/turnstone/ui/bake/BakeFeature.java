package app.turnstone.ui.bake;

import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.viewport.ToolGroup;
import app.turnstone.ui.viewport.Views;
import javafx.beans.binding.BooleanBinding;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Adds the bake, the foliage brush and the path probe, and draws what is baked. */
public final class BakeFeature {
    private BakeFeature() {}

    public static void install(Shell shell, Views views) {
        BakeDialog dialog = new BakeDialog(
                shell.currentMap(),
                shell.edits(),
                shell.game(),
                shell.tasks(),
                shell.dialogs(),
                shell.notices(),
                shell.userData(),
                shell.userSettings(),
                views);
        FoliageTool brush = new FoliageTool(views, shell.game(), shell.pickers(), dialog::show);
        PathTool probe = new PathTool(views);
        views.tools().add(ToolGroup.NATURE, brush);
        views.tools().addCommand(ToolGroup.NATURE, "Bake…", ActionId.BAKE);
        views.addPainter(new FoliageView(
                views,
                shell.tasks(),
                shell.game().models().arrivals(),
                views.tools().current().map(tool -> tool == brush).orElse(false)));
        views.addPainter(new MeshesView(
                views,
                shell.tasks(),
                views.tools().current().map(tool -> tool == probe).orElse(false)));
        BooleanBinding hasMap = shell.currentMap().hasMap();
        shell.actions()
                .add(Action.of(ActionId.BAKE, "Bake foliage and navigation…", dialog::show)
                        .icon(MaterialDesignS.SPROUT_OUTLINE)
                        .when(hasMap));
        shell.actions()
                .add(Action.of(
                                ActionId.ZOMBIE_PATH,
                                probe.name() + " tool",
                                () -> views.tools().use(probe))
                        .icon(probe.icon())
                        .when(hasMap));
    }
}
