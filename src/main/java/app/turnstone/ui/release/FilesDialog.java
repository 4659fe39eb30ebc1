package app.turnstone.ui.release;

import app.turnstone.level.Level;
import app.turnstone.level.MapFiles;
import app.turnstone.store.LeftOut;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.workspace.OpenMap;
import java.util.Set;
import java.util.TreeSet;
import javafx.collections.FXCollections;
import javafx.scene.layout.VBox;
import org.controlsfx.control.CheckListView;

/** Lists the files that are no part of a map, and lets the owner choose those that go out with it all the same. */
final class FilesDialog {
    private FilesDialog() {}

    static void show(CurrentMap currentMap, MapEdits edits, Dialogs dialogs) {
        OpenMap open = currentMap.map().orElseThrow();
        Set<String> added = MapFiles.added(open.level());
        Set<String> paths = new TreeSet<>(added);
        paths.addAll(LeftOut.of(open.stored(), open.level()).reasons().keySet());
        CheckListView<String> list =
                Controls.withId(new CheckListView<>(FXCollections.observableArrayList(paths)), "files-list");
        added.forEach(list.getCheckModel()::check);
        list.setPlaceholder(Controls.hint("Every file in the folder belongs to the map."));
        list.setPrefHeight(260);
        VBox content = new VBox(
                8,
                Controls.wrapped(
                        "A release, a play-test and your guests get what the game reads, and a readme, licence or credits. "
                                + "These files stay behind unless you tick them."),
                list);
        content.setPrefWidth(560);
        if (Dialogs.confirmed(dialogs.form("Files that go out with " + open.name(), content, "Apply"))) {
            edits.edit("Choose the files that go out", level -> {
                Level next = level;
                for (String path : paths) {
                    boolean ticked = list.getCheckModel().isChecked(path);
                    next = ticked == added.contains(path) ? next : MapFiles.withAdded(next, path, ticked);
                }
                return next;
            });
        }
    }
}
