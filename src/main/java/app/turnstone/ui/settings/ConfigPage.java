package app.turnstone.ui.settings;

import app.turnstone.base.Lazy;
import app.turnstone.config.Field;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.form.Panel;
import app.turnstone.ui.settings.fields.SettingsPanel;
import app.turnstone.ui.settings.fields.SourcePanel;
import atlantafx.base.theme.Styles;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;

/** Config.json, as fields or as its text. */
final class ConfigPage implements Panel {
    private final Lazy<SettingsPanel> fields;
    private final Lazy<SourcePanel> source;
    private final ToggleButton asText =
            Controls.withId(Controls.styled(new ToggleButton("Edit as text"), Styles.SMALL), "config-as-text");
    private final BorderPane node = new BorderPane();

    ConfigPage(Supplier<SettingsPanel> fields, Supplier<SourcePanel> source, boolean startsAsText) {
        this.fields = new Lazy<>(fields);
        this.source = new Lazy<>(source);
        asText.setSelected(startsAsText);
        asText.selectedProperty().addListener((property, was, is) -> refresh());
        node.setBottom(Controls.styled(Controls.row(asText), "tools"));
    }

    void reveal(Field field) {
        asText.setSelected(false);
        fields.get().reveal(field);
    }

    void showText() {
        asText.setSelected(true);
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void refresh() {
        Panel shown = asText.isSelected() ? source.get() : fields.get();
        node.setCenter(shown.node());
        shown.refresh();
    }
}
