package app.turnstone.ui.controls;

import atlantafx.base.controls.CustomTextField;
import atlantafx.base.theme.Styles;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** Layout and keyboard helpers for forms. */
public final class Widgets {
    /** The style class of a panel's search box. */
    public static final String SEARCH = "search-field";

    private Widgets() {}

    public static <T extends Node> T styled(T node, String... classes) {
        node.getStyleClass().addAll(classes);
        return node;
    }

    public static Label heading(String text) {
        return Controls.wrapped(text, Styles.TEXT_BOLD);
    }

    /** A button small enough to sit among inputs. */
    public static Button smallButton(String text, Ikon icon, Runnable action) {
        return styled(Controls.button(text, icon, action), Styles.SMALL);
    }

    /** A button that is given its action later, as by {@link Picker#attach}. */
    public static Button smallButton(String id, String text, Ikon icon) {
        return Controls.withId(smallButton(text, icon, () -> {}), id);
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

    public static TextField search(String id, String prompt, Runnable changed) {
        CustomTextField field = styled(Controls.withId(new CustomTextField(), id), SEARCH);
        field.setLeft(new FontIcon(MaterialDesignM.MAGNIFY));
        field.setPromptText(prompt);
        field.textProperty().addListener((property, old, text) -> changed.run());
        return field;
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

    /** Lets the Down key go from a search box to what it found. */
    public static void leadsTo(TextField search, ListView<?> found) {
        leadsTo(search, found, () -> {
            if (found.getSelectionModel().isEmpty()) {
                found.getSelectionModel().selectFirst();
            }
        });
    }

    /** For a list that keeps its own selection. */
    public static void leadsTo(TextField search, ListView<?> found, Runnable chooseFirst) {
        onDown(search, () -> !found.getItems().isEmpty(), () -> {
            found.requestFocus();
            chooseFirst.run();
        });
    }

    /** Takes the Down key from a search box while the condition holds. */
    public static void onDown(TextField search, BooleanSupplier when, Runnable action) {
        search.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.DOWN && when.getAsBoolean()) {
                action.run();
                key.consume();
            }
        });
    }

    /** Puts the caret in the search box that is on show, if there is one. */
    public static void focusSearch(Scene scene) {
        scene.getRoot().lookupAll("." + SEARCH).stream()
                .filter(field ->
                        Stream.iterate(field, Objects::nonNull, Node::getParent).allMatch(Node::isVisible))
                .findFirst()
                .ifPresent(Node::requestFocus);
    }

    /** Whether every word of the query is in the text, with underscores read as spaces. */
    public static boolean matches(String query, String text) {
        String plain = text.replace('_', ' ').toLowerCase(Locale.ROOT);
        return Stream.of(StringUtils.split(query.toLowerCase(Locale.ROOT), " _"))
                .allMatch(plain::contains);
    }

    /** Shows a node, or hides it so that it takes no room. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    public static void mark(Node node, String pseudoClass, boolean on) {
        node.pseudoClassStateChanged(PseudoClass.getPseudoClass(pseudoClass), on);
    }

    /** A column of a table that only shows; it sorts by the value, not by its text. */
    public static <R, V> TableColumn<R, V> column(
            String title, double width, Function<R, V> value, Function<V, String> format) {
        TableColumn<R, V> column = new TableColumn<>(title);
        column.setPrefWidth(width);
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(value.apply(cell.getValue())));
        column.setCellFactory(ignored -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable V item, boolean empty) {
                super.updateItem(item, empty);
                setText(item == null ? null : format.apply(item));
            }
        });
        return column;
    }
}
