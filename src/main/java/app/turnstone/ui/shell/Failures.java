package app.turnstone.ui.shell;

import app.turnstone.base.Refusal;
import app.turnstone.store.find.Log;
import app.turnstone.ui.controls.Controls;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import javafx.application.Platform;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Tells the user of a failure, and logs it: a refusal as a notice, and a fault of ours with a report to copy. */
public final class Failures {
    private final Notices notices;
    private final Dialogs dialogs;
    private final Log log;
    private boolean showingReport;

    Failures(Notices notices, Dialogs dialogs, Log log) {
        this.notices = notices;
        this.dialogs = dialogs;
        this.log = log;
    }

    public void report(Throwable failure) {
        Throwable cause = failure instanceof CompletionException
                ? Objects.requireNonNullElse(failure.getCause(), failure)
                : failure;
        if (Refusal.isExpected(cause)) {
            warn(Refusal.describe(cause));
        } else if (!(cause instanceof CancellationException)) {
            showReport(log.report(cause));
        }
    }

    void warn(String message) {
        log.write(message);
        notices.warn(message);
    }

    private void showReport(String report) {
        System.err.print(report);
        if (showingReport) {
            return;
        }
        showingReport = true;
        TextArea details = new TextArea(report);
        details.setEditable(false);
        Dialog<ButtonType> dialog = dialogs.plain(
                "Something went wrong in Turnstone",
                new VBox(
                        10,
                        Controls.wrapped(
                                "That did not work. Your edits are still here, and you can save them. The report below says what happened."),
                        details,
                        Controls.hint("It is also kept in " + log.file()),
                        Controls.button(
                                "Copy the report",
                                MaterialDesignC.CONTENT_COPY,
                                () -> Controls.copyToClipboard(report))));
        dialog.setOnHidden(event -> showingReport = false);
        Platform.runLater(dialog::show);
    }
}
