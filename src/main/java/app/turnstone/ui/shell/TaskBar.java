package app.turnstone.ui.shell;

import app.turnstone.ui.controls.Controls;
import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.InvalidationListener;
import javafx.beans.binding.Bindings;
import javafx.collections.ObservableList;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The newest running task, with how far it is and a button that cancels it. It takes no room while none runs. */
public final class TaskBar {
    private final Label activity = new Label();
    private final ProgressBar progress = new ProgressBar();

    private TaskBar() {}

    public static Node of(Tasks tasks, double barWidth) {
        TaskBar bar = new TaskBar();
        ObservableList<RunningTask> running = tasks.running();
        bar.progress.setPrefWidth(barWidth);
        bar.progress.getStyleClass().add(Styles.SMALL);
        running.addListener((InvalidationListener) list -> bar.follow(running));
        bar.follow(running);
        HBox row = Controls.row(
                bar.activity,
                bar.progress,
                Controls.iconButton(
                        MaterialDesignC.CLOSE,
                        "Cancel",
                        () -> running.get(running.size() - 1).cancel()));
        row.setAlignment(Pos.CENTER);
        return Controls.shownWhen(row, Bindings.isNotEmpty(running));
    }

    private void follow(List<RunningTask> running) {
        activity.textProperty().unbind();
        progress.progressProperty().unbind();
        // An indeterminate bar animates even while hidden.
        progress.setProgress(0);
        if (!running.isEmpty()) {
            activity.textProperty().bind(running.get(running.size() - 1).text());
            progress.progressProperty().bind(running.get(running.size() - 1).share());
        }
    }
}
