package app.turnstone.ui.settings.fields;

import app.turnstone.config.Field;
import app.turnstone.config.json.Json;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.form.Panel;
import app.turnstone.ui.shell.CurrentMap;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.property.editor.PropertyEditor;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** A field's input, with what the field does, its unit and default, a mark when changed, and reset. */
final class FieldEditor implements PropertyEditor<Object> {
    private final CurrentMap currentMap;
    private final FieldItem item;
    private final RefusalLabel notice = new RefusalLabel();
    private final Panel input;
    private final Button reset;
    private final VBox node;
    private @Nullable Object shown;

    FieldEditor(CurrentMap currentMap, Inputs inputs, FieldItem item) {
        this.currentMap = currentMap;
        this.item = item;
        Field field = item.field();
        input = inputs.of(item, notice);
        input.node().setId("field-" + field.name());
        reset = Controls.iconButton(MaterialDesignR.RESTORE, "Reset to the default", () -> notice.attempt(item::reset));
        reset.setId("reset-" + field.name());
        HBox line = new HBox(6, input.node(), reset);
        node = Controls.styled(new VBox(3, line, notice, Controls.hint(field.meaning() + fallback(field))), "field");
        node.setPrefWidth(0);
    }

    private static String fallback(Field field) {
        Json value = field.fallback();
        if (value instanceof Json.Bool bool) {
            return bool.value() ? " Default: on." : " Default: off.";
        }
        boolean plain = value instanceof Json.Num || value instanceof Json.Str;
        return " Default: " + (plain ? value.text() : "none") + ".";
    }

    @Override
    public Node getEditor() {
        return node;
    }

    @Override
    public Object getValue() {
        return item.getValue();
    }

    @Override
    public void setValue(Object value) {
        if (!value.equals(shown)) {
            notice.clear();
        }
        shown = value;
        input.refresh();
        input.node().setDisable(currentMap.document().rejection().isPresent());
        boolean changed = currentMap.config().isChanged(item.field().name());
        Controls.mark(node, "changed", changed);
        reset.setVisible(changed);
    }
}
