package app.turnstone.ui.sync;

import app.turnstone.level.Note;
import app.turnstone.level.value.Vec3;
import app.turnstone.store.find.UserSettings;
import app.turnstone.sync.protocol.SyncLimits;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.shell.Dialogs;
import app.turnstone.ui.shell.MapEdits;
import app.turnstone.ui.viewport.Pointer;
import app.turnstone.ui.viewport.Tool;
import app.turnstone.ui.viewport.Views;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Pins one note where the user clicks, and then gives the tool back. */
final class NoteTool implements Tool {
    private final Views views;
    private final MapEdits edits;
    private final Dialogs dialogs;
    private final UserSettings settings;
    private Tool before = this;

    NoteTool(Views views, MapEdits edits, Dialogs dialogs, UserSettings settings) {
        this.views = views;
        this.edits = edits;
        this.dialogs = dialogs;
        this.settings = settings;
    }

    void begin() {
        views.bringForward();
        before = views.tools().current().get() == this
                ? before
                : views.tools().current().get();
        views.tools().current().set(this);
    }

    @Override
    public String name() {
        return "Pin a note";
    }

    @Override
    public Ikon icon() {
        return MaterialDesignC.COMMENT_PLUS_OUTLINE;
    }

    @Override
    public String hint() {
        return "Click where the note belongs";
    }

    @Override
    public void release(Pointer pointer) {
        pointer.floor()
                .ifPresent(place -> Platform.runLater(() -> {
                    views.tools().current().set(before);
                    ask(place);
                }));
    }

    private void ask(Vec3 place) {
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
