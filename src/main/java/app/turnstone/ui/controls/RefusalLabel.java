package app.turnstone.ui.controls;

import app.turnstone.base.Refusal;
import java.io.UncheckedIOException;
import javafx.scene.control.Label;

/** The place beside an input where a refusal is explained. It takes no room while there is nothing to say. */
public final class RefusalLabel extends Label {
    public RefusalLabel() {
        getStyleClass().add("refusal");
        setWrapText(true);
        setMinHeight(USE_PREF_SIZE);
        visibleProperty().bind(textProperty().isNotEmpty());
        managedProperty().bind(visibleProperty());
    }

    /** Runs an edit, and says whether it went through. */
    public boolean attempt(Runnable edit) {
        try {
            edit.run();
            clear();
            return true;
        } catch (Refusal | UncheckedIOException refusal) {
            setText(Refusal.describe(refusal));
            return false;
        }
    }

    public void clear() {
        setText("");
    }
}
