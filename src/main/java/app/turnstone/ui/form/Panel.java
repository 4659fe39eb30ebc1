package app.turnstone.ui.form;

import javafx.scene.Node;

/** A part of the window that shows the open map. */
public interface Panel {
    Node node();

    /** Brings it up to date with the map. Called after every change while it is in view, so it must be cheap. */
    void refresh();
}
