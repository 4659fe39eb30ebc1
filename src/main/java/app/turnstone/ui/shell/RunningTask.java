package app.turnstone.ui.shell;

import app.turnstone.base.Progress;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** Long work as the status bar shows it. Reports arrive from any thread, and are passed on at most once a pulse. */
public final class RunningTask implements Progress {
    private record Report(String what, double share) {}

    private final StringProperty text;
    private final DoubleProperty share = new SimpleDoubleProperty(-1);
    private final AtomicReference<@Nullable Report> pending = new AtomicReference<>();
    private volatile boolean cancelled;

    public RunningTask(String title) {
        text = new SimpleStringProperty(title);
    }

    @Override
    public void report(String what, long done, long total) {
        if (pending.getAndSet(new Report(what, total > 0 ? (double) done / total : -1)) == null) {
            Platform.runLater(() -> {
                Report latest = Objects.requireNonNull(pending.getAndSet(null));
                text.set(latest.what);
                share.set(latest.share);
            });
        }
    }

    @Override
    public boolean cancelled() {
        return cancelled;
    }

    public void cancel() {
        cancelled = true;
    }

    public ReadOnlyStringProperty text() {
        return text;
    }

    /** From 0 to 1; negative while unknown. */
    public ReadOnlyDoubleProperty share() {
        return share;
    }
}
