package app.turnstone.ui.shaping;

import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.things.tools.RoadChoices;
import app.turnstone.ui.viewport.ToolGroup;
import app.turnstone.ui.viewport.Toolbox;
import app.turnstone.ui.viewport.Views;
import java.util.stream.Stream;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** Adds the tools and commands that make land, water, nature and routed roads. */
public final class ShapingFeature {
    private ShapingFeature() {}

    public static void install(Shell shell, Views views, RoadChoices roads) {
        OperationRunner runner = runner(shell);
        AreaTool area = new AreaTool(views, runner, shell.actions());
        Toolbox tools = views.tools();
        Stream.of(
                        new HillTool(runner, shell.dialogs()),
                        new RiverTool(views, runner),
                        new LakeTool(shell.edits()),
                        area)
                .forEach(tool -> tools.add(ToolGroup.LAND, tool));
        tools.add(ToolGroup.ROADS, new RoadRouteTool(views, runner, roads));
        shell.actions()
                .add(Action.of(
                                ActionId.NEW_LAND,
                                "Make new land…",
                                () -> new LandDialog(
                                                shell.tasks(),
                                                shell.currentMap().level(),
                                                area.area())
                                        .ask(shell.dialogs())
                                        .ifPresent(runner::run))
                        .icon(MaterialDesignI.ISLAND)
                        .when(shell.currentMap().hasMap()));
        shell.actions()
                .add(Action.of(
                                ActionId.NATURE_RULES,
                                "Paint and plant by rule…",
                                () -> new NatureDialog(runner, shell.pickers(), area.area()).show(shell.dialogs()))
                        .icon(MaterialDesignF.FOREST)
                        .when(shell.currentMap().hasMap()));
        tools.addCommand(ToolGroup.LAND, "New land…", ActionId.NEW_LAND);
        tools.addCommand(ToolGroup.NATURE, "By rule…", ActionId.NATURE_RULES);
    }

    public static OperationRunner runner(Shell shell) {
        return new OperationRunner(shell.currentMap(), shell.edits(), shell.game(), shell.tasks(), shell.notices());
    }
}
