package app.turnstone.ui.controls;

import app.turnstone.base.Refusal;
import app.turnstone.config.TypedInput;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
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
        TextField field = Controls.withId(
                new TextField(),
                "dial-"
                        + label.toLowerCase(Locale.ROOT)
                                .replaceAll(" ?\\(.*", "")
                                .replace(' ', '-'));
        field.setAccessibleText(label);
        TextBinding typed = new TextBinding(field, notice, text -> {
            float number = TypedInput.number(text);
            if (!(number >= (float) min && number <= (float) max)) {
                throw new Refusal("Type a number from " + shown(min) + " to " + shown(max));
            }
            value.set(number);
        });
        value.addListener((property, before, after) -> typed.show(shown(after.doubleValue())));
        typed.show(shown(value.get()));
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

    private static String shown(double number) {
        return BigDecimal.valueOf(number)
                .setScale(2, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
