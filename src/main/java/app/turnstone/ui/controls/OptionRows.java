package app.turnstone.ui.controls;

import java.util.List;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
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

    /** A number that is only typed, for a range too wide for a slider. */
    public static Node number(String label, DoubleProperty value, double min, double max) {
        RefusalLabel notice = new RefusalLabel();
        TextField field = NumberSlider.field(label);
        TextBinding typed = new TextBinding(field, notice, text -> value.set(NumberSlider.parse(text, min, max)));
        value.addListener((property, before, after) -> typed.show(NumberSlider.shown(after.doubleValue(), 2)));
        typed.show(NumberSlider.shown(value.get(), 2));
        return Controls.styled(new VBox(Controls.row(Controls.grow(new Label(label)), field), notice), "dial");
    }

    /** A drop-down as wide as the pane. */
    public static <T> ComboBox<T> choice(String id, List<T> values, ObjectProperty<T> value, Function<T, String> name) {
        ComboBox<T> box = Controls.withId(Controls.choice(values, value.get(), name), id);
        box.setMaxWidth(Double.MAX_VALUE);
        box.valueProperty().bindBidirectional(value);
        return box;
    }

    /** Rows that show only while a condition holds. */
    public static Node when(ObservableValue<Boolean> condition, Node... rows) {
        return Controls.shownWhen(new VBox(4, rows), condition);
    }
}
