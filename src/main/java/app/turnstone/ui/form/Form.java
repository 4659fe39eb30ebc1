package app.turnstone.ui.form;

import app.turnstone.assets.Asset;
import app.turnstone.level.value.Rgb;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.RefusalLabel;
import app.turnstone.ui.controls.TextBinding;
import app.turnstone.ui.shell.Picker;
import app.turnstone.ui.shell.Pickers;
import app.turnstone.ui.viewport.scene.WorldCanvas;
import atlantafx.base.controls.CustomTextField;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Labelled rows over some value. Each row knows how to show it, so the form is built once and shown again after every
 * change, and typing is not interrupted. A refused edit is explained under its row.
 */
public final class Form<T> extends GridPane {
    private final List<Consumer<T>> rows = new ArrayList<>();

    public Form(double labelWidth) {
        getStyleClass().add("editor-form");
        ColumnConstraints values = new ColumnConstraints(0, 80, Double.MAX_VALUE, Priority.ALWAYS, HPos.LEFT, true);
        getColumnConstraints().addAll(new ColumnConstraints(labelWidth), values);
    }

    public void show(T value) {
        rows.forEach(row -> row.accept(value));
    }

    /** For controls that the caller made. */
    public void onShow(Consumer<T> row) {
        rows.add(row);
    }

    /** Such as {@code edit-most-zombies}. */
    public static String id(String label) {
        return "edit-"
                + StringUtils.strip(
                        label.toLowerCase(Locale.ROOT).replaceAll("\\(.*", "").replaceAll("[^a-z0-9]+", "-"), "-");
    }

    public void wide(Node node) {
        add(node, 0, Controls.nextRow(this), 2, 1);
    }

    /** Gives back the place for the row's refusals. */
    public RefusalLabel row(String label, Node control) {
        RefusalLabel notice = new RefusalLabel();
        addRow(Controls.nextRow(this), Controls.wrapped(label), control);
        wide(notice);
        GridPane.setMargin(control, new Insets(2, 0, 2, 0));
        return notice;
    }

    public void fact(String label, Function<T, String> text) {
        Label value = Controls.hint("");
        row(label, value);
        rows.add(shown -> value.setText(text.apply(shown)));
    }

    /** A text of null stands for several values that differ. */
    public void text(String label, Function<T, @Nullable String> text, Consumer<String> edit) {
        TextField field = Controls.withId(new TextField(), id(label));
        bind(field, row(label, field), text, edit);
    }

    /** Several short fields side by side under one label, each with a letter of its own. */
    public void texts(
            String label,
            List<String> names,
            BiFunction<T, Integer, @Nullable String> text,
            BiConsumer<Integer, String> edit) {
        RefusalLabel notice = new RefusalLabel();
        HBox fields = new HBox(4);
        for (int i = 0; i < names.size(); i++) {
            int index = i;
            CustomTextField field = Controls.withId(
                    new CustomTextField(), id(label) + "-" + names.get(i).toLowerCase(Locale.ROOT));
            field.setLeft(Controls.label(names.get(i).substring(0, 1), "axis", "axis-" + i));
            field.setTooltip(new Tooltip(names.get(i)));
            field.setPrefWidth(10);
            field.setMinWidth(0);
            fields.getChildren().add(Controls.grow(field));
            bind(field, notice, shown -> text.apply(shown, index), typed -> edit.accept(index, typed));
        }
        wide(Controls.label(label, "caption"));
        wide(fields);
        wide(notice);
    }

    private void bind(TextField field, RefusalLabel notice, Function<T, @Nullable String> text, Consumer<String> edit) {
        TextBinding binding = new TextBinding(field, notice, edit);
        rows.add(shown -> {
            String value = text.apply(shown);
            field.setPromptText(value == null ? "mixed" : "");
            binding.show(value == null ? "" : value);
        });
    }

    public void check(String label, Function<T, @Nullable Boolean> state, Consumer<Boolean> edit) {
        CheckBox box = Controls.withId(new CheckBox(), id(label));
        box.setAccessibleText(label);
        RefusalLabel notice = row(label, box);
        box.setOnAction(event -> {
            if (!notice.attempt(() -> edit.accept(box.isSelected()))) {
                box.setSelected(!box.isSelected());
            }
        });
        rows.add(shown -> {
            Boolean value = state.apply(shown);
            box.setIndeterminate(value == null);
            box.setSelected(Boolean.TRUE.equals(value));
        });
    }

    public void choice(
            String label,
            Function<T, List<String>> choices,
            Function<T, @Nullable String> chosen,
            Consumer<String> edit) {
        ComboBox<String> box = Controls.grow(Controls.withId(new ComboBox<>(), id(label)));
        box.setMinWidth(0);
        box.setPromptText("mixed");
        RefusalLabel notice = row(label, box);
        AtomicBoolean showing = new AtomicBoolean();
        box.valueProperty().addListener((property, before, after) -> {
            if (!showing.get() && after != null && !notice.attempt(() -> edit.accept(after))) {
                showing.set(true);
                box.setValue(before);
                showing.set(false);
            }
        });
        rows.add(shown -> {
            showing.set(true);
            if (!box.getItems().equals(choices.apply(shown))) {
                box.getItems().setAll(choices.apply(shown));
            }
            box.setValue(chosen.apply(shown));
            showing.set(false);
        });
    }

    public void colour(String label, Function<T, Rgb> colour, Consumer<Rgb> edit) {
        ColorPicker picker = Controls.grow(Controls.withId(new ColorPicker(), id(label)));
        picker.setMinWidth(0);
        RefusalLabel notice = row(label, picker);
        picker.setOnAction(event -> notice.attempt(() -> edit.accept(new Rgb(
                (int) Math.round(255 * picker.getValue().getRed()),
                (int) Math.round(255 * picker.getValue().getGreen()),
                (int) Math.round(255 * picker.getValue().getBlue())))));
        rows.add(shown -> picker.setValue(WorldCanvas.colour(colour.apply(shown).packed())));
    }

    /** A button that shows a name and opens a search. */
    public <V> void picker(
            Pickers pickers, String label, Function<T, String> name, Picker.Search<V> search, Consumer<V> edit) {
        Button button = Controls.grow(Controls.styled(Controls.withId(new Button(), id(label)), "picker-button"));
        button.setMnemonicParsing(false);
        button.setMinWidth(0);
        pickers.attach(button, "Name, id or GUID", search, row(label, button), edit);
        rows.add(shown -> button.setText(name.apply(shown)));
    }

    /** A link to a spawn table's editor, shown while there is a table. */
    public void tableLink(Pickers pickers, Function<T, Optional<Asset>> table) {
        Hyperlink link = new Hyperlink("Open the table");
        add(link, 1, Controls.nextRow(this));
        rows.add(shown -> {
            Optional<Asset> found = table.apply(shown);
            Controls.show(link, found.isPresent());
            link.setOnAction(event -> found.ifPresent(pickers::openTable));
        });
    }
}
