package app.turnstone.ui.world;

import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.viewport.Tool;
import app.turnstone.ui.viewport.Views;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The options of the tool in use. */
final class ToolPanel {
    private final Label title = Controls.label("", "heading");
    private final VBox content = Controls.styled(new VBox(8), "panel");

    ToolPanel(Views views) {
        ObservableValue<Tool> tool = views.tools().current();
        views.takeStrayKeys(content);
        tool.addListener((property, before, now) -> show(now));
        show(tool.getValue());
    }

    Node node() {
        return Controls.styled(Controls.scrolling(content), "form-panel", "editor");
    }

    private void show(Tool tool) {
        title.setText(tool.name());
        content.getChildren().setAll(title, tool.options().orElseGet(() -> Controls.hint("This tool has no options.")));
    }
}
