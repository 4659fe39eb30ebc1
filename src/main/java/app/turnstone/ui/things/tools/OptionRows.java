package app.turnstone.ui.things.tools;

import app.turnstone.ui.controls.Controls;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;

/** The parts of a tool's options pane. */
public final class OptionRows {
    private OptionRows() {}

    public static VBox of(Node... rows) {
        return Controls.styled(new VBox(rows), "tool-options");
    }

    public static CheckBox check(String label, BooleanProperty value) {
        CheckBox box = new CheckBox(label);
        box.selectedProperty().bindBidirectional(value);
        return box;
    }
}
