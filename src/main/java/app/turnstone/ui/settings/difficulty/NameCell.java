package app.turnstone.ui.settings.difficulty;

import app.turnstone.config.GameplayKey;
import app.turnstone.ui.controls.Controls;
import atlantafx.base.theme.Styles;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A setting's name and meaning, or a group's heading. */
final class NameCell extends TableCell<GridRow, GridRow> {
    private final Label name = new Label();
    private final Label meaning = Controls.label("", Styles.TEXT_MUTED, Styles.TEXT_SMALL);
    private final VBox box = new VBox(name, meaning);
    private final Tooltip tip = new Tooltip();

    NameCell() {
        box.setAlignment(Pos.CENTER_LEFT);
        tip.setWrapText(true);
        tip.setMaxWidth(420);
    }

    @Override
    protected void updateItem(@Nullable GridRow row, boolean empty) {
        super.updateItem(row, empty);
        GameplayKey key = row == null ? null : row.key();
        setText(row != null && key == null ? row.group() : null);
        setGraphic(key == null ? null : box);
        setTooltip(key == null ? null : tip);
        if (key != null) {
            String unit = StringUtils.substringBefore(key.unit(), ",");
            name.setText(key.label() + (unit.isEmpty() ? "" : " (" + unit + ")"));
            meaning.setText(key.meaning());
            tip.setText(key.name() + "\n" + key.meaning() + (unit.isEmpty() ? "" : " (" + key.unit() + ")"));
        }
    }
}
