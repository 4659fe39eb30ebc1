package app.turnstone.ui.problems;

import app.turnstone.level.BuiltInTriggers;
import app.turnstone.operation.RescuedCopy;
import app.turnstone.store.LevelLoader;
import app.turnstone.store.MapWriter;
import app.turnstone.store.StoredMap;
import app.turnstone.store.find.MapLocation;
import app.turnstone.store.find.UserData;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.form.TargetField;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.shell.Tasks;
import app.turnstone.ui.window.MapLifecycle;
import app.turnstone.workspace.OpenMap;
import java.nio.file.Path;
import java.util.Objects;
import javafx.application.Platform;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.TextArea;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** Says what a rescue keeps and loses, and writes its result to a new folder. */
record RescueDialog(Tasks tasks, Notices notices, Dialogs dialogs, UserData userData, MapLifecycle lifecycle) {

    /** Rescues the open map, with its unsaved edits. */
    void show(OpenMap open) {
        offer(progress -> RescuedCopy.of(open.stored(), open.history().level()));
    }

    /** Rescues a folder that cannot be opened. */
    void show(Path folder) {
        offer(progress -> {
            StoredMap remains = LevelLoader.loadRemains(folder, progress);
            return RescuedCopy.of(remains, remains.level());
        });
    }

    private void offer(Tasks.Job<RescuedCopy> work) {
        tasks.run("Salvaging", work, rescue -> Platform.runLater(() -> ask(rescue)));
    }

    private void ask(RescuedCopy rescue) {
        StoredMap open = rescue.source();
        if (rescue.repairs().applied().isEmpty() && rescue.succeeds()) {
            notices.inform(String.join(" ", rescue.account()));
            return;
        }
        TextArea account = Controls.withId(new TextArea(String.join("\n\n", rescue.account())), "rescue-account");
        account.setEditable(false);
        account.setWrapText(true);
        account.setPrefSize(620, 220);
        GridPane form = Controls.form();
        boolean workshop = MapLocation.workshopIdOf(open.folder()) != 0;
        TargetField target = new TargetField(
                dialogs,
                form,
                workshop
                        ? userData.maps()
                        : Objects.requireNonNull(open.folder().getParent()),
                open.name() + " rescued");
        Dialog<ButtonType> dialog = dialogs.form(
                "Rescue " + open.name(),
                new VBox(10, account, Controls.hint("The damaged map stays as it is."), form),
                "Write and open");
        Dialogs.acceptButton(dialog).disableProperty().bind(target.invalid());
        if (Dialogs.confirmed(dialog)) {
            Path folder = target.folder();
            tasks.run("Writing the rescued map", progress -> rescue.write(folder, progress), written -> {
                BuiltInTriggers.onRenaming(open.name(), MapWriter.nameOf(written))
                        .forEach(notices::warn);
                Platform.runLater(() -> lifecycle.open(written, false));
            });
        }
    }
}
