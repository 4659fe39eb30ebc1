package app.turnstone.ui.world;

import app.turnstone.base.Lazy;
import app.turnstone.render.figure.FigureOptions;
import app.turnstone.render.figure.Layer;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Docks;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.viewport.Tool;
import app.turnstone.ui.viewport.Toolbox;
import app.turnstone.ui.viewport.ViewMode;
import app.turnstone.ui.viewport.ViewSettings;
import app.turnstone.ui.viewport.Views;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.input.KeyCombination;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** Adds the World tab, with its views, its tool bar and the actions that steer them. */
public final class WorldFeature {
    private WorldFeature() {}

    public static Views install(Shell shell) {
        Docks docks = shell.docks();
        Views views = new Views(
                shell.currentMap(),
                shell.edits(),
                shell.game(),
                shell.tasks(),
                shell.notices(),
                shell.userSettings(),
                docks,
                shell.actions());
        docks.add(Dock.WORLD, () -> views.host(views.settings().mode(), docks.onShow(Dock.WORLD)));
        docks.add(Dock.TOOL, () -> new ToolPanel(views).node());

        views.tools().current().addListener((property, before, tool) -> {
            if (docks.onShow(Dock.WORLD).get() && hasPanel(tool)) {
                docks.show(Dock.TOOL);
            } else if (before != null && hasPanel(before)) {
                docks.select(Dock.INSPECTOR);
            }
        });
        addActions(shell, views);
        addKeyHints(shell.actions());
        return views;
    }

    /** Built when it is first asked for, by when every feature has added its tools. */
    public static Supplier<Node> toolRow(Shell shell, Views views) {
        return new Lazy<>(() -> new ToolRow(views.tools(), shell.actions()).node());
    }

    private static void addActions(Shell shell, Views views) {
        Actions actions = shell.actions();
        ViewSettings settings = views.settings();
        actions.add(Action.of(ActionId.SHOW_WHOLE_MAP, "Show the whole map", views::overview)
                .icon(MaterialDesignF.FIT_TO_SCREEN_OUTLINE)
                .when(shell.currentMap().hasMap()));
        for (Layer layer : Layer.values()) {
            BooleanProperty shown =
                    new SimpleBooleanProperty(settings.layers().get().shows(layer));
            settings.layers().addListener((property, before, after) -> shown.set(after.shows(layer)));
            actions.add(new Action(
                    ActionId.SHOW_LAYER,
                    "Show " + layer.label().toLowerCase(Locale.ROOT),
                    () -> settings.show(layer, shown.get()),
                    null,
                    layer.stored()
                            .map(stored -> KeyCombination.valueOf("F" + (stored.ordinal() + 1)))
                            .orElse(null),
                    shell.currentMap().hasMap(),
                    shown));
        }
        for (FigureOptions.Side side : FigureOptions.Side.values()) {
            actions.add(Action.of(
                            ActionId.VIEW_AS,
                            "View as " + side.label().toLowerCase(Locale.ROOT),
                            () -> settings.viewAs(side))
                    .when(shell.currentMap().hasMap()));
        }
        for (ViewMode mode : ViewMode.values()) {
            actions.add(Action.of(
                            ActionId.CHOOSE_VIEW,
                            List.of("Show the 3D view", "Show the map view", "3D and map side by side")
                                    .get(mode.ordinal()),
                            () -> {
                                settings.mode().set(mode);
                                shell.docks().show(Dock.WORLD);
                            })
                    .when(shell.currentMap().hasMap()));
        }
    }

    private static void addKeyHints(Actions actions) {
        actions.addKeyHint(
                "3D view",
                "Right button + W A S D, Q E",
                "Look around and fly; the wheel sets the speed, Shift hurries");
        actions.addKeyHint("3D view", "Middle button", "Pan");
        actions.addKeyHint("3D view", "Alt + left, or Shift + middle button", "Orbit");
        actions.addKeyHint("3D view", "Arrows, Page Up, Page Down", "Fly");
        actions.addKeyHint("Map", "Right or middle button, arrows", "Pan");
        actions.addKeyHint(Toolbox.IN_VIEWS, "Wheel", "Zoom to the pointer");

        actions.addKeyHint(Toolbox.IN_VIEWS, "F / Home", "Fly to the selection / show the whole map");
        actions.addKeyHint(Toolbox.IN_VIEWS, "G / Delete", "Drop the selection to the ground / delete it");
        actions.addKeyHint(Toolbox.IN_VIEWS, "Shift / Ctrl", "Add to the selection / snap while dragging");
        actions.addKeyHint(Toolbox.IN_VIEWS, "Ctrl + box or lasso", "Take out of the selection");
        actions.addKeyHint(
                Toolbox.IN_VIEWS,
                "Shift + drag, Shift+G, Ctrl+Shift+D",
                "Move, drop or duplicate a building without its contents");
        actions.addKeyHint(Toolbox.IN_VIEWS, "Right click", "The menu for what is under the pointer");
        actions.addKeyHint(Toolbox.IN_VIEWS, "[ and ]", "Slice roofs off, 1 m lower or higher");
        actions.addKeyHint(Toolbox.IN_VIEWS, "B, F, V + mouse", "Brush radius, falloff, strength");
        actions.addKeyHint(Toolbox.IN_VIEWS, "Esc", "Give up a drag, leave a tool, or select nothing");
    }

    private static boolean hasPanel(Tool tool) {
        return tool.options().isPresent() && !tool.keepsInspector();
    }
}
