package app.turnstone.ui.things.selection;

import app.turnstone.level.value.Vec3;
import app.turnstone.model.site.Surface;
import app.turnstone.things.ThingKind;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.viewport.Pointer;
import app.turnstone.ui.viewport.Selection;
import app.turnstone.ui.viewport.Views;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;

/** The menu of a right click in either view. It acts on what is under the pointer, unless that is part of the selection. */
public final class ViewContextMenu {
    private final Actions actions;
    private final Views views;
    private final ContextMenu menu = new ContextMenu();

    public ViewContextMenu(Actions actions, Views views) {
        this.actions = actions;
        this.views = views;
        menu.getStyleClass().add("view-menu");
    }

    public void show(Pointer pointer, Point2D screen) {
        Selection selection = views.editing().selection();
        Optional.of(views.picking().idsAt(pointer))
                .filter(ids -> !selection.ids().containsAll(ids))
                .ifPresent(selection::set);
        boolean roads = selection.ids().stream().anyMatch(id -> id.owner().kind() == ThingKind.ROAD_JOINT);
        Optional<Vec3> spot = views.picking().surfaces().along(pointer.ray()).map(Surface::point);
        List<MenuItem> here = spot.stream()
                .flatMap(point -> Stream.of(
                        Controls.menuItem(
                                "Turn about this point",
                                () -> views.transformOptions().turnAbout(point)),
                        Controls.menuItem(
                                "Put the work plane here",
                                () -> views.transformOptions().workAt(point.y()))))
                .toList();
        menu.getItems()
                .setAll(Stream.of(
                                roads
                                        ? items(
                                                pointer,
                                                ActionId.GRADE_ROAD,
                                                ActionId.SMOOTH_ROAD,
                                                ActionId.SPLIT_ROAD,
                                                ActionId.JOIN_ROADS)
                                        : items(
                                                pointer,
                                                ActionId.DROP_TO_GROUND,
                                                ActionId.FLATTEN_UNDER,
                                                ActionId.FURNISH,
                                                ActionId.REROLL_LOTS),
                                items(
                                        pointer,
                                        ActionId.CUT,
                                        ActionId.COPY,
                                        ActionId.PASTE,
                                        ActionId.DUPLICATE,
                                        ActionId.DELETE),
                                items(pointer, ActionId.HIDE, ActionId.ISOLATE, ActionId.LOCK),
                                submenu(
                                        "Select",
                                        items(
                                                pointer,
                                                ActionId.SELECT_SAME,
                                                ActionId.INVERT_SELECTION,
                                                ActionId.SELECT_ALL)),
                                submenu(
                                        "Arrange",
                                        items(pointer, ActionId.MIRROR, ActionId.ALIGN, ActionId.SPACE_EVENLY)),
                                submenu(
                                        "More",
                                        Stream.concat(
                                                        items(
                                                                pointer,
                                                                ActionId.GROUP_SELECTION,
                                                                ActionId.COPY_WITH_GROUND,
                                                                ActionId.SAVE_PREFAB,
                                                                ActionId.SHOW_ALL,
                                                                ActionId.UNLOCK_ALL)
                                                                .stream(),
                                                        here.stream())
                                                .toList()))
                        .flatMap(List::stream)
                        .toList());
        menu.show(views.current().getScene().getWindow(), screen.getX(), screen.getY());
    }

    private List<MenuItem> items(Pointer pointer, ActionId... ids) {
        return Stream.of(ids)
                .flatMap(id -> actions.all().stream()
                        .filter(action -> action.id() == id && action.enabled().getValue()))
                .map(action ->
                        Controls.menuItem(action.label(), () -> views.from(pointer, () -> actions.perform(action))))
                .toList();
    }

    private static List<MenuItem> submenu(String title, List<MenuItem> items) {
        return items.isEmpty() ? List.of() : List.of(new Menu(title, null, items.toArray(MenuItem[]::new)));
    }
}
