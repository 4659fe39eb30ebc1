package app.turnstone.ui.things.selection;

import app.turnstone.base.Words;
import app.turnstone.patch.group.Groups;
import app.turnstone.patch.group.ThingGroup;
import app.turnstone.things.ThingId;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Lists;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Docks;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.viewport.EditableThings;
import app.turnstone.ui.viewport.Views;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** The map's named groups, each with its switches. It takes no room while there are none. */
public final class GroupsPane {
    private static final int ROW = 26;
    private static final int MOST_ROWS = 5;

    private final Notices notices;
    private final Dialogs dialogs;
    private final Views views;
    private final EditableThings editing;
    private final ListView<ThingGroup> list = Controls.withId(new ListView<>(), "groups");

    public GroupsPane(Notices notices, Dialogs dialogs, Views views) {
        this.notices = notices;
        this.dialogs = dialogs;
        this.views = views;
        editing = views.editing();
        list.setFixedCellSize(ROW);
        list.setFocusTraversable(false);
        Lists.cells(list, this::fill);
        show(views.settings().concealment().groups().getValue());
        views.settings().concealment().groups().addListener((property, before, groups) -> show(groups));
    }

    private void show(List<ThingGroup> groups) {
        list.getItems().setAll(groups);
        list.setMinHeight(ROW * Math.min(MOST_ROWS, groups.size()) + 2);
        list.setPrefHeight(list.getMinHeight());
        Controls.show(list, !groups.isEmpty());
    }

    public static void addAction(
            Dialogs dialogs, Actions actions, Docks docks, Views views, SelectionCommands commands) {
        actions.add(Action.of(
                        ActionId.GROUP_SELECTION,
                        "Group the selection…",
                        () -> dialogs.askName(
                                        "Group the selection",
                                        "A name for a new group, or that of one to add to:",
                                        "",
                                        "Group")
                                .ifPresent(name -> {
                                    addSelection(views, name);
                                    docks.show(Dock.OUTLINER);
                                }))
                .icon(MaterialDesignG.GROUP)
                .keys("Shortcut+G")
                .when(commands.beside(commands.any())));
    }

    Node node() {
        return list;
    }

    private static void addSelection(Views views, String name) {
        Set<ThingId> ids = views.transformOptions().movingThings().ids();
        views.editing().edit("Add to the group " + name, things -> Groups.add(things, name, ids));
    }

    private void fill(ListCell<ThingGroup> cell, ThingGroup group) {
        Label name = Controls.grow(new Label(group.name()));
        name.setMnemonicParsing(false);
        Label count = Controls.rigid(
                Controls.label(Words.format("%,d", group.members().size()), "hint"));
        if (!group.missing().isEmpty()) {
            count.setText(count.getText()
                    + Words.format(", %,d not found", group.missing().size()));
            count.setTooltip(new Tooltip(Words.some(group.describeMissing(), 6)));
            Controls.mark(count, "missing", true);
        }
        HBox row = new HBox(
                2,
                name,
                count,
                flag(
                        group,
                        Groups.Flag.HIDDEN,
                        group.hidden(),
                        group.hidden() ? MaterialDesignE.EYE_OFF_OUTLINE : MaterialDesignE.EYE_OUTLINE,
                        group.hidden() ? "Show" : "Hide"),
                flag(
                        group,
                        Groups.Flag.LOCKED,
                        group.locked(),
                        group.locked() ? MaterialDesignL.LOCK : MaterialDesignL.LOCK_OPEN_VARIANT_OUTLINE,
                        group.locked() ? "Unlock" : "Lock"),
                Controls.styled(
                        Controls.iconButton(
                                MaterialDesignI.IMAGE_FILTER_CENTER_FOCUS,
                                "Isolate it",
                                () -> views.settings().concealment().isolate(group.members())),
                        "group-isolate"));
        row.setAlignment(Pos.CENTER_LEFT);
        name.setOnMouseClicked(click -> {
            if (click.getButton() == MouseButton.PRIMARY && click.getClickCount() == 2) {
                views.goTo(group.members());
            } else if (click.getButton() == MouseButton.PRIMARY) {
                editing.selection().set(group.members());
            }
        });
        cell.setPrefWidth(0);
        cell.setGraphic(row);
        cell.setContextMenu(menu(group));
    }

    private Button flag(ThingGroup group, Groups.Flag flag, boolean on, Ikon icon, String verb) {
        return Controls.styled(
                Controls.iconButton(
                        icon,
                        verb + " it",
                        () -> notices.attempt(() -> {
                            editing.edit(
                                    verb + " the group " + group.name(),
                                    things -> Groups.set(things.level(), group.name(), flag, !on));
                            editing.selection().remove(on ? Set.of() : group.members());
                        })),
                "group-" + flag.name().toLowerCase(Locale.ROOT));
    }

    private ContextMenu menu(ThingGroup group) {
        String name = group.name();
        MenuItem forget = item(
                "Forget the members that were not found",
                () -> editing.edit("Forget members of " + name, things -> Groups.forgetMissing(things.level(), name)));
        forget.setVisible(!group.missing().isEmpty());
        return new ContextMenu(
                item("Add the selection", () -> addSelection(views, name)),
                item(
                        "Take the selection out",
                        () -> editing.edit(
                                "Take out of the group " + name,
                                things -> Groups.remove(
                                        things,
                                        name,
                                        views.transformOptions().movingThings().ids()))),
                item(
                        "Rename…",
                        () -> dialogs.askName("Rename the group", "Its new name:", name, "Rename")
                                .ifPresent(next -> editing.edit(
                                        "Rename the group " + name,
                                        things -> Groups.rename(things.level(), name, next)))),
                forget,
                item(
                        "Ungroup",
                        () -> editing.edit("Ungroup " + name, things -> Groups.dissolve(things.level(), name))));
    }

    private MenuItem item(String text, Runnable action) {
        return Controls.menuItem(text, () -> notices.attempt(action));
    }
}
