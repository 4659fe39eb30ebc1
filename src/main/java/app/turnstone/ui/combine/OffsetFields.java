package app.turnstone.ui.combine;

import app.turnstone.config.TypedInput;
import app.turnstone.level.hierarchy.Scalars;
import app.turnstone.level.value.Vec3;
import app.turnstone.operation.combine.Offset;
import app.turnstone.ui.controls.Controls;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** An offset, typed as metres east, up and north. */
public final class OffsetFields {
    private final List<TextField> fields = new ArrayList<>();
    private final GridPane grid = new GridPane(6, 2);

    /** The fields' ids are {@code id} with -x, -y and -z. */
    public OffsetFields(String id) {
        for (String axis : List.of("x east", "y up", "z north")) {
            TextField field = Controls.withId(new TextField("0"), id + "-" + axis.charAt(0));
            field.setPrefColumnCount(5);
            fields.add(field);
            GridPane.setHgrow(field, Priority.ALWAYS);
            grid.addColumn(grid.getColumnCount(), Controls.hint(axis + " (m)"), field);
        }
    }

    public Node node() {
        return grid;
    }

    public void onChange(Runnable listener) {
        fields.forEach(field -> field.textProperty().addListener((property, before, after) -> listener.run()));
    }

    public void show(Vec3 offset) {
        fields.get(0).setText(Scalars.text(offset.x()));
        fields.get(1).setText(Scalars.text(offset.y()));
        fields.get(2).setText(Scalars.text(offset.z()));
    }

    /** Refuses what is not an offset. An empty field is 0. */
    public Offset value() {
        double[] metres = fields.stream()
                .mapToDouble(field -> field.getText().isBlank() ? 0 : TypedInput.number(field.getText()))
                .toArray();
        return Offset.of(metres[0], metres[1], metres[2]);
    }
}
