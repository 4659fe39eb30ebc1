package app.turnstone.ui.sync;

import app.turnstone.ui.viewport.Pointer;
import app.turnstone.ui.viewport.Tool;
import app.turnstone.ui.viewport.Views;
import javafx.application.Platform;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Pins one note where the user clicks, and then gives the tool back. */
final class NoteTool implements Tool {
    private final Views views;
    private final NoteDialog dialog;
    private Tool before = this;

    NoteTool(Views views, NoteDialog dialog) {
        this.views = views;
        this.dialog = dialog;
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
                    dialog.ask(place);
                }));
    }
}
