package app.turnstone.ui.things;

import app.turnstone.assets.Catalogue;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Things;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Docks;
import app.turnstone.ui.shell.Shell;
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
import app.turnstone.ui.viewport.Views;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;

/** Adds the tools, commands and panels for placed things. */
public final class ThingsFeature {
    private ThingsFeature() {}

    public static PlacingTools install(Shell shell, Views views) {
        PlacingTools tools =
                new PlacingTools(shell.currentMap(), shell.notices(), shell.edits(), shell.actions(), views);
        SelectionCommands commands =
                new SelectionCommands(shell.currentMap(), shell.notices(), shell.dialogs(), shell.actions(), views);
        new ClipboardCommands(views).add(shell.currentMap(), shell.actions(), shell.stage(), commands);
        ArrangeCommands.add(shell.actions(), views, commands);
        ConcealCommands.add(shell.currentMap(), shell.actions(), views, commands);
        Docks docks = shell.docks();
        GroupsPane.addAction(shell.dialogs(), shell.actions(), docks, views, commands);
        views.onContextClick(new ViewContextMenu(shell.actions(), views)::show);
        views.addToBar(
                new BookmarksMenu(shell.currentMap(), shell.notices(), shell.dialogs(), shell.actions(), views).node());
        docks.add(
                Dock.OUTLINER,
                () -> new Outliner(
                                shell.currentMap(),
                                shell.tasks(),
                                views,
                                commands,
                                new AssetReplacer(shell.notices(), shell.dialogs(), shell.pickers(), views.editing()),
                                new GroupsPane(shell.notices(), shell.dialogs(), views),
                                docks.onShow(Dock.OUTLINER))
                        .node());
        docks.add(Dock.INSPECTOR, () -> new Inspector(shell.tasks(), shell.pickers(), views, commands).node());
        addSearch(shell, views);
        return tools;
    }

    private static void addSearch(Shell shell, Views views) {
        AtomicReference<Catalogue> catalogue =
                new AtomicReference<>(shell.game().catalogue());
        shell.game().catalogueProperty().addListener((property, before, after) -> catalogue.set(after));
        shell.actions().addSearcher((level, matches) -> {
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
}
