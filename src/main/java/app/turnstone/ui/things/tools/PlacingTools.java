package app.turnstone.ui.things.tools;

import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.viewport.Tool;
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
    private final List<Tool> all;

    public PlacingTools(CurrentMap currentMap, Notices notices, Actions actions, Views views) {
        this.views = views;
        Snapping snapping = Snapping.following(views.editing());
        place = new PlaceTool(views, chosen, snapping);
        scatter = new ScatterTool(views, chosen);
        line = new LineTool(views, chosen);
        all = Stream.concat(
                        Stream.of(Gizmo.Mode.values()).map(mode -> new TransformTool(views, mode, snapping)),
                        Stream.of(
                                new LassoTool(views),
                                place,
                                line,
                                scatter,
                                new RoadTool(notices, actions, views, snapping),
                                new RulerTool(views)))
                .toList();
        all.forEach(views::addTool);
        currentMap.beforeSwitch(() -> {
            chosen.set(List.of());
            views.tool().set(all.get(0));
        });
    }

    public List<Tool> all() {
        return all;
    }

    /** Whether this tool puts down what the palette has chosen. */
    public boolean usesPalette(Tool tool) {
        return tool == place || tool == scatter || tool == line;
    }

    /** Also takes up the tool that suits, unless the scatter brush or the line is in hand already. */
    public void choose(List<Placeable> entries) {
        chosen.set(List.copyOf(entries));
        if (!entries.isEmpty()) {
            Tool held = views.tool().get();
            views.tool().set(held == scatter || held == line ? held : entries.size() > 1 ? scatter : place);
            views.bringForward();
        }
    }
}
