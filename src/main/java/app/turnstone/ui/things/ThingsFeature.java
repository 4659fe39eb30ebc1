package app.turnstone.ui.things;

import app.turnstone.assets.Catalogue;
import app.turnstone.render.figure.FigureOptions;
import app.turnstone.render.figure.Layer;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.ui.lighting.LightingPanel;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Docks;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.spawns.SpawnsTab;
import app.turnstone.ui.things.palette.Palette;
import app.turnstone.ui.things.selection.ArrangeCommands;
import app.turnstone.ui.things.selection.AssetReplacer;
import app.turnstone.ui.things.selection.ClipboardCommands;
import app.turnstone.ui.things.selection.ConcealCommands;
import app.turnstone.ui.things.selection.GroupsPane;
import app.turnstone.ui.things.selection.Inspector;
import app.turnstone.ui.things.selection.Outliner;
import app.turnstone.ui.things.selection.SelectionCommands;
import app.turnstone.ui.things.selection.ViewContextMenu;
import app.turnstone.ui.things.tools.PlacingTools;
import app.turnstone.ui.viewport.ViewSettings;
import app.turnstone.ui.viewport.Views;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** Adds the views, the tools and the panels for placed things to the window. */
public final class ThingsFeature {
    private static final String VIEW = "3D view and map";

    private ThingsFeature() {}

    public static Views install(Shell shell) {
        Views views = new Views(
                shell.currentMap(), shell.edits(), shell.game(), shell.tasks(), shell.notices(), shell.userSettings());
        PlacingTools tools = new PlacingTools(shell.currentMap(), shell.notices(), shell.actions(), views);
        SelectionCommands commands = new SelectionCommands(shell.currentMap(), shell.notices(), shell.actions(), views);
        new ClipboardCommands(views).add(shell.currentMap(), shell.actions(), shell.stage(), commands);
        ArrangeCommands.add(shell.actions(), views, commands);
        ConcealCommands.add(shell.currentMap(), shell.actions(), views, commands);
        views.onContextClick(new ViewContextMenu(shell.actions(), views)::show);
        views.addToBar(
                new BookmarksMenu(shell.currentMap(), shell.notices(), shell.dialogs(), shell.actions(), views).node());
        Docks docks = shell.docks();
        addView(shell, views, Dock.WORLD, Views.Mode.WORLD);
        addView(shell, views, Dock.MAP, Views.Mode.MAP);
        views.setBringForward(() -> docks.show(views.current().isFlat() ? Dock.MAP : Dock.WORLD));

        SpawnsTab spawns = new SpawnsTab(
                shell.edits(), shell.game(), shell.tasks(), shell.notices(), shell.dialogs(), shell.pickers(), views);
        whileShown(docks.add(Dock.SPAWNS, spawns.node()), spawns::setOnShow);
        Outliner outliner = new Outliner(
                shell.currentMap(),
                shell.tasks(),
                views,
                commands,
                new AssetReplacer(shell.notices(), shell.dialogs(), shell.pickers(), views.editing()),
                new GroupsPane(shell.notices(), shell.dialogs(), shell.actions(), docks, views, commands));
        shell.pickers().setLevelTableOpener((kind, index) -> {
            docks.show(Dock.SPAWNS);
            spawns.reveal(kind, index);
        });
        whileShown(addSide(shell, Dock.OUTLINER, outliner.node()), outliner::setOnShow);
        Stream.of(views.frame(), docks.pane(Docks.Area.RIGHT), outliner.node()).forEach(docks::expect);
        Palette palette = new Palette(
                shell.tasks(),
                shell.notices(),
                shell.dialogs(),
                shell.docks(),
                shell.actions(),
                shell.userData(),
                shell.userSettings(),
                views,
                tools);
        whileShown(addSide(shell, Dock.PALETTE, palette.node()), palette::setOnShow);
        docks.add(Dock.INSPECTOR, new Inspector(shell.tasks(), shell.pickers(), views, commands).node());
        docks.add(Dock.LIGHTING, new LightingPanel(shell.notices(), views).node());
        shell.currentMap().onSwitch(() -> {
            if (docks.openProperty(Docks.Area.LEFT).get()) {
                docks.show(shell.currentMap().hasMap().get() ? Dock.OUTLINER : Dock.MAPS);
            }
        });
        views.tool().addListener((property, before, after) -> {
            if (tools.usesPalette(after)) {
                docks.show(Dock.PALETTE);
            }
        });
        addActions(shell, views, tools);
        addKeyHints(shell.actions(), tools);
        return views;
    }

    private static void addView(Shell shell, Views views, Dock dock, Views.Mode mode) {
        StackPane content = new StackPane();
        Tab tab = shell.docks().add(dock, content);
        content.getChildren()
                .add(views.host(
                        new SimpleObjectProperty<>(mode),
                        shell.currentMap().hasMap().and(tab.selectedProperty()),
                        true));
    }

    private static Tab addSide(Shell shell, Dock dock, Node content) {
        Tab tab = shell.docks().add(dock, content);
        tab.disableProperty().bind(shell.currentMap().hasMap().not());
        return tab;
    }

    private static void whileShown(Tab tab, Consumer<Boolean> shown) {
        tab.selectedProperty().addListener((property, before, after) -> shown.accept(after));
    }

    private static void addActions(Shell shell, Views views, PlacingTools tools) {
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
        tools.all()
                .forEach(tool -> actions.add(Action.of(ActionId.USE_PLACING_TOOL, tool.name() + " tool", () -> {
                            views.bringForward();
                            views.tool().set(tool);
                        })
                        .icon(tool.icon())
                        .when(shell.currentMap().hasMap())));
        AtomicReference<Catalogue> catalogue =
                new AtomicReference<>(shell.game().catalogue());
        shell.game().catalogueProperty().addListener((property, before, after) -> catalogue.set(after));
        actions.addSearcher((level, matches) -> {
            Things things = new Things(level, Objects.requireNonNull(catalogue.get()));
            // Named places first, or they would be lost among a town's thousand fences.
            return Stream.concat(
                            things.all(ThingKind.NODE), things.all().filter(thing -> thing.kind() != ThingKind.NODE))
                    .filter(thing ->
                            matches.test(thing.label() + " " + thing.kind().label()))
                    .map(thing -> new Actions.Found(
                            thing.label(),
                            thing.kind().label() + " at "
                                    + Math.round(thing.position().x()) + ", "
                                    + Math.round(thing.position().z()),
                            () -> views.goTo(List.of(thing.id()))));
        });
    }

    private static void addKeyHints(Actions actions, PlacingTools tools) {
        actions.addKeyHint(
                "3D view",
                "Right button + W A S D, Q E",
                "Look around and fly; the wheel sets the speed, Shift hurries");
        actions.addKeyHint("3D view", "Middle button", "Pan");
        actions.addKeyHint("3D view", "Alt + left, or Shift + middle button", "Orbit");
        actions.addKeyHint("3D view", "Arrows, Page Up, Page Down", "Fly");
        actions.addKeyHint("Map", "Right or middle button, arrows", "Pan");
        actions.addKeyHint(VIEW, "Wheel", "Zoom to the pointer");
        tools.all()
                .forEach(tool ->
                        tool.key().ifPresent(key -> actions.addKeyHint(VIEW, key.getName(), tool.name() + " tool")));
        actions.addKeyHint(VIEW, "F / Home", "Fly to the selection / show the whole map");
        actions.addKeyHint(VIEW, "G / Delete", "Drop the selection to the ground / delete it");
        actions.addKeyHint(VIEW, "Shift / Ctrl", "Add to the selection / snap while dragging");
        actions.addKeyHint(VIEW, "Ctrl + box or lasso", "Take out of the selection");
        actions.addKeyHint(
                VIEW, "Shift + drag, Shift+G, Ctrl+Shift+D", "Move, drop or duplicate a building without its contents");
        actions.addKeyHint(VIEW, "Right click", "The menu for what is under the pointer");
        actions.addKeyHint(VIEW, "[ and ]", "Slice roofs off, 1 m lower or higher");
        actions.addKeyHint(VIEW, "B, F, V + mouse", "Brush radius, falloff, strength");
        actions.addKeyHint(VIEW, "Esc", "Give up a drag, leave a tool, or select nothing");
    }
}
