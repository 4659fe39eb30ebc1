package app.turnstone.ui.controls;

import app.turnstone.base.Query;
import atlantafx.base.controls.CustomTextField;
import java.util.function.BooleanSupplier;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** Search boxes, and the keys that lead from them to what they found. */
public final class SearchFields {
    private static final String SEARCH = "search-field";

    private SearchFields() {}

    public static TextField create(String id, String prompt, Runnable changed) {
        CustomTextField field = Controls.styled(Controls.withId(new CustomTextField(), id), SEARCH);
        field.setLeft(new FontIcon(MaterialDesignM.MAGNIFY));
        field.setPromptText(prompt);
        field.textProperty().addListener((property, old, text) -> changed.run());
        Controls.selectOnEntry(field, text -> true);
        return field;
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
        Controls.firstUsable(scene.getRoot(), SEARCH).ifPresent(Node::requestFocus);
    }

    /** Whether every word of the query is in the text, with underscores read as spaces. */
    public static boolean matches(String query, String text) {
        return Query.of(query).matches(text);
    }
}
