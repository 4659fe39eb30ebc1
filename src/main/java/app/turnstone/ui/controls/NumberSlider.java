package app.turnstone.ui.controls;

import app.turnstone.base.Refusal;
import app.turnstone.config.TypedInput;
import atlantafx.base.theme.Styles;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import javafx.beans.property.DoubleProperty;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;

/** A labelled slider whose value can also be typed. */
public final class NumberSlider extends VBox {
    private final Slider slider = new Slider(0, 1, 0);
    private final TextBinding typed;
    private final double min;
    private final double max;
    private double power = 1;
    private double value;
    private boolean showing;

    /**
     * @param moving takes each value while the slider is dragged
     * @param settled takes the last of those, and any value that is typed or stepped to; it may throw a {@link Refusal}
     */
    public NumberSlider(String label, double min, double max, DoubleConsumer moving, DoubleConsumer settled) {
        this.min = min;
        this.max = max;
        RefusalLabel notice = new RefusalLabel();
        TextField field = field(label);
        typed = new TextBinding(field, notice, text -> settled.accept(parse(text, min, max)));
        slider.setBlockIncrement(0.02);
        slider.setAccessibleText(label);
        slider.valueProperty().addListener((property, before, after) -> {
            if (!showing) {
                notice.attempt(() -> (slider.isPressed() ? moving : settled).accept(slid()));
            }
        });
        slider.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> notice.attempt(() -> settled.accept(value)));
        getStyleClass().add("dial");
        getChildren()
                .addAll(
                        Controls.row(Controls.grow(new Label(label)), field),
                        Controls.styled(slider, Styles.SMALL),
                        notice);
    }

    /** Shows and sets a property. */
    public static NumberSlider of(String label, DoubleProperty property, double min, double max) {
        NumberSlider dial = new NumberSlider(label, min, max, property::set, property::set);
        property.addListener((observed, before, after) -> dial.show(after.doubleValue()));
        dial.show(property.get());
        return dial;
    }

    /** Gives the small values more of the slider's length. */
    public NumberSlider curved() {
        power = 2.5;
        show(value);
        return this;
    }

    public void show(double next) {
        value = next;
        typed.show(format(next));
        if (!slider.isPressed()) {
            showing = true;
            slider.setValue(Math.pow(Math.max(0, (next - min) / (max - min)), 1 / power));
            showing = false;
        }
    }

    private double slid() {
        return Double.parseDouble(format(min + (max - min) * Math.pow(slider.getValue(), power)));
    }

    private String format(double number) {
        return shown(number, max - min > 20 ? 1 : 2);
    }

    static TextField field(String label) {
        TextField field = Controls.withId(
                new TextField(),
                "dial-"
                        + label.toLowerCase(Locale.ROOT)
                                .replaceAll(" ?\\(.*", "")
                                .replace(' ', '-'));
        field.setAccessibleText(label);
        return field;
    }

    static float parse(String text, double min, double max) {
        float number = TypedInput.number(text);
        if (!(number >= (float) min && number <= (float) max)) {
            throw new Refusal("Type a number from " + shown(min, 2) + " to " + shown(max, 2));
        }
        return number;
    }

    static String shown(double number, int decimals) {
        return Double.isFinite(number)
                ? BigDecimal.valueOf(number)
                        .setScale(decimals, RoundingMode.HALF_UP)
                        .stripTrailingZeros()
                        .toPlainString()
                : "";
    }
}
