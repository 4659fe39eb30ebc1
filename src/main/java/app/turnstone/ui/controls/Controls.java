package app.turnstone.ui.controls;

import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** The small controls that every panel uses, in the house style. */
public final class Controls {
    private Controls() {}

    public static Button button(String text, Ikon icon, Runnable action) {
        Button button = new Button(text, new FontIcon(icon));
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** A flat button with only an icon; the text is its tooltip and its name for screen readers. */
    public static Button iconButton(Ikon icon, String text, Runnable action) {
        Button button = button("", icon, action);
        button.getStyleClass().addAll(Styles.BUTTON_ICON, Styles.FLAT, "compact");
        button.setTooltip(new Tooltip(text));
        button.setAccessibleText(text);
        return button;
    }

    public static Label label(String text, String... styles) {
        Label label = new Label(text);
        label.getStyleClass().addAll(styles);
        return label;
    }

    /** A label that takes as many lines as it needs. */
    public static Label wrapped(String text, String... styles) {
        Label label = label(text, styles);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    public static Label hint(String text) {
        return wrapped(text, Styles.TEXT_MUTED, Styles.TEXT_SMALL);
    }

    /** Takes up the spare room in a row. */
    public static Region spacer() {
        Region spacer = new Region();
        HBox.setHgrow(spacer, Priority.ALWAYS);
        return spacer;
    }

    public static HBox row(Node... children) {
        HBox row = new HBox(8, children);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    /** Two aligned columns; add to it with {@link #field}. */
    public static GridPane form() {
        GridPane form = new GridPane(10, 8);
        ColumnConstraints labels = new ColumnConstraints();
        labels.setMinWidth(Region.USE_PREF_SIZE);
        ColumnConstraints fields = new ColumnConstraints();
        fields.setHgrow(Priority.ALWAYS);
        form.getColumnConstraints().addAll(labels, fields);
        return form;
    }

    public static void field(GridPane form, String name, Node control) {
        Label label = new Label(name);
        label.setLabelFor(control);
        if (control instanceof Region region) {
            region.setMaxWidth(Double.MAX_VALUE);
        }
        form.addRow(nextRow(form), label, control);
    }

    /** The click that enters a box selects its text, if that is of a kind which people replace whole. */
    public static void selectOnEntry(TextInputControl input, Predicate<String> replaced) {
        input.addEventFilter(MouseEvent.MOUSE_PRESSED, press -> {
            if (!input.isFocused() && replaced.test(input.getText())) {
                Platform.runLater(input::selectAll);
            }
        });
    }

    /** The grid's own count leaves out rows that are hidden for now, which would then share a row with the next. */
    public static int nextRow(GridPane grid) {
        return grid.getChildren().stream()
                .mapToInt(child -> 1 + Objects.requireNonNullElse(GridPane.getRowIndex(child), 0))
                .max()
                .orElse(0);
    }

    /** A drop-down of values shown by {@code name}. */
    public static <T> ComboBox<T> choice(List<T> values, T selected, Function<T, String> name) {
        ComboBox<T> box = new ComboBox<>(FXCollections.observableArrayList(values));
        box.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T value) {
                return value == null ? "" : name.apply(value);
            }

            @Override
            public T fromString(String text) {
                return box.getValue();
            }
        });
        box.setValue(selected);
        return box;
    }

    /** Hides a node, and gives up its room, while the condition is false. */
    public static <N extends Node> N shownWhen(N node, ObservableValue<Boolean> condition) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(condition);
        return node;
    }

    public static <N extends Node> N withId(N node, String id) {
        node.setId(id);
        return node;
    }

    public static void copyToClipboard(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }

    public static <T extends Node> T styled(T node, String... classes) {
        node.getStyleClass().addAll(classes);
        return node;
    }

    public static Label heading(String text) {
        return wrapped(text, Styles.TEXT_BOLD);
    }

    /** A button small enough to sit among inputs. */
    public static Button smallButton(String text, Ikon icon, Runnable action) {
        return styled(button(text, icon, action), Styles.SMALL);
    }

    /** A button that is given its action later, as by {@link Pickers#attach}. */
    public static Button smallButton(String id, String text, Ikon icon) {
        return withId(smallButton(text, icon, () -> {}), id);
    }

    /** Never narrower than its content. */
    public static <T extends Region> T rigid(T node) {
        node.setMinWidth(Region.USE_PREF_SIZE);
        return node;
    }

    /** Takes the space that is left in a row or a column. */
    public static <T extends Region> T grow(T node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        node.setMaxWidth(Double.MAX_VALUE);
        return node;
    }

    public static ScrollPane scrolling(Node content) {
        ScrollPane scroll = new ScrollPane(content);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return scroll;
    }

    /** A text area that Tab moves on from, where JavaFX's would type a tab. */
    public static TextArea textArea() {
        TextArea area = new TextArea();
        area.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.TAB && !key.isControlDown()) {
                key.consume();
                area.fireEvent(
                        new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, key.isShiftDown(), true, false, false));
            }
        });
        return area;
    }

    /** Shows a node, or hides it so that it takes no room. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    public static void mark(Node node, String pseudoClass, boolean on) {
        node.pseudoClassStateChanged(PseudoClass.getPseudoClass(pseudoClass), on);
    }

    /** Its text is shown as it is, underscores included. */
    public static MenuItem menuItem(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** The first input with this style class that the user can see and use. */
    public static Optional<Node> firstUsable(Node within, String styleClass) {
        return within.lookupAll("." + styleClass).stream()
                .filter(node -> !node.isDisabled()
                        && Stream.iterate(node, Objects::nonNull, Node::getParent)
                                .allMatch(Node::isVisible))
                .min(Comparator.comparingDouble(node -> node.localToScene(0, 0).getY()));
    }
}
