package app.turnstone.ui.things.tools;

import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.viewport.Tool;
import app.turnstone.ui.viewport.ToolGroup;
import app.turnstone.ui.viewport.Toolbox;
import app.turnstone.ui.viewport.Views;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** Adds the editor's tools to the views, and holds what the palette has chosen for them. */
public final class PlacingTools {
    private final Views views;
    private final ObjectProperty<List<Placeable>> chosen = new SimpleObjectProperty<>(List.of());
    private final Tool place;
    private final Tool scatter;
    private final Tool line;
    private final RoadChoices roads;

    public PlacingTools(CurrentMap currentMap, Notices notices, MapEdits edits, Actions actions, Views views) {
        roads = new RoadChoices(views);
        this.views = views;
        Snapping snapping = Snapping.following(views.editing());
        place = new PlaceTool(views, chosen, snapping, () -> actions.perform(ActionId.FURNISH));
        scatter = new ScatterTool(views, chosen);
        line = new LineTool(views, chosen);
        Toolbox tools = views.tools();
        Stream.of(Gizmo.Mode.values())
                .forEach(mode -> tools.add(ToolGroup.SELECT, new TransformTool(views, mode, snapping)));
        tools.add(ToolGroup.SELECT, new LassoTool(views));
        tools.add(ToolGroup.SELECT, new RulerTool(views));
        tools.add(ToolGroup.ROADS, new RoadTool(notices, edits, views, snapping, roads));
        tools.add(ToolGroup.BUILDINGS, place);
        tools.add(ToolGroup.BUILDINGS, line);
        tools.add(ToolGroup.NATURE, scatter);
        currentMap.beforeSwitch(() -> chosen.set(List.of()));
    }

    public RoadChoices roads() {
        return roads;
    }

    /** Whether this tool puts down what the palette has chosen. */
    public boolean usesPalette(Tool tool) {
        return tool == place || tool == scatter || tool == line;
    }

    /** Also takes up the tool that suits, unless the scatter brush or the line is in hand already. */
    public void choose(List<Placeable> entries) {
        chosen.set(List.copyOf(entries));
        if (!entries.isEmpty()) {
            Tool held = views.tools().current().get();
            views.tools().use(held == scatter || held == line ? held : entries.size() > 1 ? scatter : place);
        }
    }
}
