package app.turnstone.ui.sync;

import app.turnstone.ui.arena.ArenaChoices;
import app.turnstone.ui.shell.Action;
import app.turnstone.ui.shell.ActionId;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Shell;
import app.turnstone.ui.viewport.Views;
import app.turnstone.ui.window.MapLifecycle;
import javafx.beans.InvalidationListener;
import javafx.beans.binding.BooleanBinding;
import javafx.scene.control.SplitPane;
import javafx.stage.WindowEvent;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** Adds the Team panel, and the commands to share a map, join one and pin a note. */
public final class SyncFeature {
    private SyncFeature() {}

    public static void install(Shell shell, Views views, MapLifecycle lifecycle, ArenaChoices arena) {
        Sharing sharing = new Sharing(
                shell.workspace(),
                shell.store(),
                shell.currentMap(),
                shell.game(),
                shell.tasks(),
                shell.notices(),
                shell.failures(),
                lifecycle);
        SharingDialogs dialogs =
                new SharingDialogs(sharing, shell.dialogs(), shell.userSettings(), shell.docks(), lifecycle);
        Following following = new Following(sharing, views, shell.docks(), arena);
        NoteTool tool = new NoteTool(views, notes(shell));
        NotesPane notes = new NotesPane(shell.currentMap(), shell.edits(), shell.notices(), views, tool::begin);
        shell.docks().add(Dock.TEAM, () -> {
            SplitPane panel = new SplitPane(
                    new PeoplePane(sharing, following, dialogs, shell.currentMap(), shell.notices()).node(),
                    notes.node());
            panel.setDividerPositions(0.6);
            return panel;
        });
        views.addPainter(new PeoplePainter(sharing, following, views.drawnLevel()));
        views.addPainter(notes::paint);
        shell.docks().expectMap(sharing.role.isEqualTo(Sharing.Role.GUEST));
        sharing.presences.addListener((InvalidationListener) unused -> views.repaint());
        shell.statusItems()
                .add(PeoplePane.statusItem(sharing, () -> shell.docks().show(Dock.TEAM)));
        shell.stage().addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> sharing.stopAndWait());

        BooleanBinding alone = sharing.role.isEqualTo(Sharing.Role.ALONE);
        shell.actions()
                .add(Action.of(ActionId.SHARE_MAP, "Share this map…", dialogs::share)
                        .icon(MaterialDesignA.ACCESS_POINT)
                        .when(alone.and(shell.currentMap().hasMap())));
        shell.actions()
                .add(Action.of(ActionId.JOIN_MAP, "Join a shared map…", dialogs::join)
                        .icon(MaterialDesignL.LOGIN_VARIANT)
                        .when(alone));
        shell.actions()
                .add(Action.of(ActionId.PIN_NOTE, "Pin a note", tool::begin)
                        .icon(tool.icon())
                        .when(shell.currentMap().hasMap()));
    }

    public static NoteDialog notes(Shell shell) {
        return new NoteDialog(shell.edits(), shell.dialogs(), shell.userSettings());
    }
}
