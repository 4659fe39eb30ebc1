package app.turnstone.ui.sync;

import app.turnstone.level.Note;
import app.turnstone.level.value.Vec3;
import app.turnstone.store.find.UserSettings;
import app.turnstone.sync.protocol.SyncLimits;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.MapEdits;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import javafx.event.ActionEvent;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** Asks for the text of a note, and pins it. */
public record NoteDialog(MapEdits edits, Dialogs dialogs, UserSettings settings) {
    public void ask(Vec3 place) {
        TextArea text = Controls.withId(Controls.textArea(), "note-text");
        text.setWrapText(true);
        text.setPrefRowCount(4);
        TextField name = SharingDialogs.nameField(settings);
        GridPane form = Controls.form();
        Controls.field(form, "Your name", name);
        RefusalLabel refusal = new RefusalLabel();
        VBox content = new VBox(12, text, form, refusal);
        content.setPrefWidth(420);
        Dialog<ButtonType> dialog = dialogs.form("Pin a note", content, "Pin");
        Dialogs.acceptButton(dialog).addEventFilter(ActionEvent.ACTION, event -> {
            if (!refusal.attempt(() -> edits.edit(
                    "Pin a note",
                    Note.of(
                            place,
                            SyncLimits.line(name.getText(), SyncLimits.NAME_LENGTH),
                            text.getText(),
                            ZonedDateTime.now(ZoneId.systemDefault()))::pinIn))) {
                event.consume();
                dialog.getDialogPane().getScene().getWindow().sizeToScene();
            }
        });

        if (Dialogs.confirmed(dialog)) {
            settings.put(SharingDialogs.NAME, name.getText());
        }
    }
}
