package app.turnstone.ui.things;

import app.turnstone.edit.mapinfo.Bookmark;
import app.turnstone.geometry.Ray;
import app.turnstone.level.TeamFile;
import app.turnstone.level.value.Vec3;
import app.turnstone.render.Viewpoint;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.viewport.scene.ViewPane;
import app.turnstone.ui.viewport.world.WorldView;
import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tooltip;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;

/** The tool bar's list of the map's camera bookmarks. Ctrl+K finds them too. */
final class BookmarksMenu {
    private final Notices notices;
    private final Dialogs dialogs;
    private final Views views;
    private final MenuButton menu = Controls.rigid(Controls.styled(
            Controls.withId(new MenuButton("", new FontIcon(MaterialDesignB.BOOKMARK_OUTLINE)), "bookmarks-menu"),
            Styles.FLAT,
            Styles.SMALL,
            Tweaks.NO_ARROW));

    BookmarksMenu(CurrentMap currentMap, Notices notices, Dialogs dialogs, Actions actions, Views views) {
        this.notices = notices;
        this.dialogs = dialogs;
        this.views = views;
        menu.setTooltip(new Tooltip("Camera bookmarks"));
        menu.setAccessibleText("Camera bookmarks");
        actions.add(Action.of(ActionId.ADD_BOOKMARK, "Bookmark this view…", this::add)
                .icon(MaterialDesignB.BOOKMARK_PLUS_OUTLINE)
                .when(currentMap.hasMap()));
        actions.addSearcher((level, matches) -> Bookmark.all(level).stream()
                .filter(mark -> matches.test(mark.name() + " bookmark"))
                .map(mark -> new Actions.Found(mark.name(), "Bookmark", () -> go(mark))));
        views.editing().thingsProperty().addListener((property, before, after) -> {
            if (TeamFile.differs(before.level(), after.level())) {
                list();
            }
        });
        list();
    }

    Node node() {
        return menu;
    }

    private void list() {
        List<Bookmark> marks = Bookmark.all(views.editing().level());
        menu.getItems()
                .setAll(marks.stream()
                        .map(mark -> item(mark.name(), () -> go(mark)))
                        .toList());
        if (!marks.isEmpty()) {
            menu.getItems()
                    .addAll(
                            new SeparatorMenuItem(),
                            new Menu(
                                    "Delete",
                                    null,
                                    marks.stream()
                                            .map(mark -> item(
                                                    mark.name(),
                                                    () -> views.editing()
                                                            .edit(
                                                                    "Delete the bookmark " + mark.name(),
                                                                    things -> mark.removeFrom(things.level()))))
                                            .toArray(MenuItem[]::new)));
        }
        menu.getItems().add(item("Bookmark this view…", this::add));
    }

    private MenuItem item(String text, Runnable action) {
        return Controls.menuItem(text, () -> notices.attempt(action));
    }

    /** The view that is in use is kept as it is, and the other is given the same place. */
    private void add() {
        ViewPane view = views.current();
        Ray sight = view.ray(view.width() / 2, view.height() / 2);
        double distance = sight.hits(views.editing().level().ground());
        Vec3 centre = sight.at(
                Double.isFinite(distance)
                        ? distance
                        : view.isFlat() ? sight.origin().y() : 100);
        double radius = view.isFlat()
                ? views.map().radius()
                : Math.max(20, centre.toVector().distance(sight.origin()) / 2);
        Viewpoint camera = views.world()
                .filter(world -> world == view)
                .map(WorldView::viewpoint)
                .orElseGet(() -> new Viewpoint(centre.plus(Vec3.of(0, 1.6 * radius, -1.6 * radius)), 0, 45));
        dialogs.askName("Bookmark this view", "A name for it. The whole team will see it:", "", "Add")
                .map(name -> new Bookmark(name, camera.position(), camera.yaw(), camera.pitch(), centre, radius))
                .ifPresent(mark ->
                        views.editing().edit("Add the bookmark " + mark.name(), things -> mark.addTo(things.level())));
    }

    private void go(Bookmark mark) {
        views.bringForward();
        views.world().ifPresent(world -> world.place(mark.camera(), mark.yaw(), mark.pitch()));
        views.map().show(mark.centre(), Math.max(1, mark.radius()));
    }
}
