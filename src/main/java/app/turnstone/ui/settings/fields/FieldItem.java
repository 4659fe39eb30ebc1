package app.turnstone.ui.settings.fields;

import app.turnstone.base.Lazy;
import app.turnstone.config.Field;
import app.turnstone.config.json.Json;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.MapEdits;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import org.controlsfx.control.PropertySheet;

/** A field of Config.json as a row of the property sheet. */
final class FieldItem implements PropertySheet.Item {
    private final CurrentMap currentMap;
    private final MapEdits edits;
    private final Field field;
    private final Lazy<FieldEditor> editor;

    FieldItem(CurrentMap currentMap, MapEdits edits, Inputs inputs, Field field) {
        this.currentMap = currentMap;
        this.edits = edits;
        this.field = field;
        editor = new Lazy<>(() -> new FieldEditor(currentMap, inputs, this));
    }

    Field field() {
        return field;
    }

    FieldEditor editor() {
        return editor.get();
    }

    @Override
    public Class<?> getType() {
        return Json.class;
    }

    @Override
    public String getCategory() {
        return field.group();
    }

    @Override
    public String getName() {
        return field.label();
    }

    /** The sheet shows this as the label's tooltip. */
    @Override
    public String getDescription() {
        return field.name();
    }

    @Override
    public Json getValue() {
        return currentMap.config().get(field.name());
    }

    @Override
    public void setValue(Object value) {
        edits.configure("Set " + field.label(), config -> config.setOrDrop(field.name(), (Json) value));
    }

    void reset() {
        edits.configure("Reset " + field.label(), config -> config.unset(field.name()));
    }

    @Override
    public Optional<ObservableValue<?>> getObservableValue() {
        return Optional.empty();
    }
}
