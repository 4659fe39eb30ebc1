package app.turnstone.ui.terrain;

import app.turnstone.config.TypedInput;
import app.turnstone.edit.terrain.Heightmaps;
import app.turnstone.level.hierarchy.Scalars;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.FileField;
import app.turnstone.ui.shell.Dialogs;
import java.nio.ByteOrder;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;

/** The choices that say how a heightmap file's values stand for heights. */
public final class HeightmapFields {
    private final TextField low = Controls.withId(new TextField(), "height-low");
    private final TextField high = Controls.withId(new TextField(), "height-high");
    private final CheckBox bigEndian = new CheckBox("RAW is big-endian (Mac order)");

    /** Adds its rows to a form. */
    public HeightmapFields(GridPane form, Heightmaps.Range initial, Runnable changed) {
        set(initial);
        Stream.of(low, high)
                .forEach(field -> field.textProperty().addListener((property, before, after) -> changed.run()));
        bigEndian.setOnAction(event -> changed.run());
        Controls.field(form, "Black is (m)", low);
        Controls.field(form, "White is (m)", high);
        Controls.field(form, "", bigEndian);
    }

    public static FileField file(Dialogs dialogs, Runnable changed) {
        return new FileField(
                "heightmap-file",
                () -> dialogs.chooseFile(
                        "Choose a picture",
                        "Pictures and RAW",
                        "*.png",
                        "*.raw",
                        "*.r16",
                        "*.tif",
                        "*.tiff",
                        "*.jpg",
                        "*.jpeg",
                        "*.bmp"),
                changed);
    }

    void set(Heightmaps.Range range) {
        low.setText(Scalars.text((float) range.low()));
        high.setText(Scalars.text((float) range.high()));
    }

    public Heightmaps.Range range() {
        return new Heightmaps.Range(TypedInput.number(low.getText()), TypedInput.number(high.getText()));
    }

    public ByteOrder order() {
        return bigEndian.isSelected() ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
    }
}
