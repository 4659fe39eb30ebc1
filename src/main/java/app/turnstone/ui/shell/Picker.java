package app.turnstone.ui.shell;

import app.turnstone.assets.Catalogue;
import app.turnstone.assets.IdSpace;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Pictures;
import app.turnstone.unity.texture.Pixels;
import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** A pop-up that finds something as the user types. */
public final class Picker<T> {
    /** Something to pick. The detail is shown beside the title, dimmed. */
    public record Choice<T>(String title, String detail, T value, Optional<Pixels> swatch) {
        public Choice(String title, String detail, T value) {
            this(title, detail, value, Optional.empty());
        }

        public <U> Choice<U> map(Function<T, U> change) {
            return new Choice<>(title, detail, change.apply(value), swatch);
        }
    }

    private static final int MAX_CHOICES = 300;

    private final Popup popup = new Popup();
    private final ListView<Choice<T>> list = new ListView<>();
    private final TextField query;
    private final Consumer<T> pick;
    private final Label picked = Controls.hint("Add as many as you like. Escape closes this.");
    private final boolean stays;
    private String answered = "";
    private boolean pickWhenAnswered;

    Picker(
            Tasks tasks,
            String prompt,
            String whenEmpty,
            Function<String, Stream<Choice<T>>> search,
            boolean stays,
            Consumer<T> pick) {
        this.pick = pick;
        this.stays = stays;
        Controls.show(picked, stays);
        Latest<Map.Entry<String, List<Choice<T>>>> results =
                tasks.latest(found -> show(found.getKey(), found.getValue()));
        query = Controls.withId(new TextField(), "picker-query");
        query.setPromptText(prompt);
        Runnable ask = () -> {
            String text = query.getText();
            results.drop();
            results.request(() -> Map.entry(
                    text, search.apply(text.strip()).limit(MAX_CHOICES).toList()));
        };
        query.textProperty().addListener((property, old, text) -> ask.run());
        list.setId("picker-list");
        list.setFocusTraversable(false);
        list.setPlaceholder(Controls.styled(Controls.hint(whenEmpty), "placeholder-text"));
        list.setCellFactory(view -> new ChoiceCell());
        VBox box = Controls.styled(
                new VBox(6, query, Controls.styled(list, Styles.DENSE), picked), "form-panel", "picker");
        box.addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
        popup.getContent().add(box);
        popup.setAutoHide(true);
        ask.run();
    }

    /** Finds the choices for what has been typed. It runs off the JavaFX thread. */
    @FunctionalInterface
    public interface Search<T> {
        Stream<Choice<T>> find(Catalogue catalogue, String query);
    }

    /** The matching assets of an id space, after a typed id that nothing installed has. Those that players may lack come last. */
    public static Stream<Choice<Integer>> byId(Catalogue catalogue, IdSpace space, String query) {
        return Stream.concat(
                notInstalled(catalogue, space, query),
                catalogue.search(query).stream()
                        .filter(asset -> catalogue.find(space, asset.id()).orElse(null) == asset
                                && !asset.is("VehicleRedirector"))
                        .sorted(Comparator.comparing(asset -> !catalogue.reachesPlayers(asset)))
                        .map(asset -> new Choice<>(
                                asset.label(),
                                asset.type() + ", " + asset.source().label(),
                                asset.id())));
    }

    /** A typed id, if nothing installed has it. */
    public static Stream<Choice<Integer>> notInstalled(Catalogue catalogue, IdSpace space, String query) {
        int id = NumberUtils.toInt(query);
        return id > 0 && id <= 65535 && catalogue.find(space, id).isEmpty()
                ? Stream.of(new Choice<>(StringUtils.capitalize(space.label()) + " " + id, "by id; not installed", id))
                : Stream.empty();
    }

    void showBelow(Button button) {
        Bounds bounds = button.localToScreen(button.getLayoutBounds());
        popup.show(button.getScene().getWindow(), bounds.getMinX(), bounds.getMaxY() + 2);
        query.requestFocus();
    }

    private void show(String text, List<Choice<T>> choices) {
        answered = text;
        list.getItems().setAll(choices);
        list.getSelectionModel().selectFirst();
        list.scrollTo(0);
        if (pickWhenAnswered) {
            pickWhenAnswered = false;
            choose(list.getSelectionModel().getSelectedItem());
        }
    }

    private void onKey(KeyEvent key) {
        int step = key.getCode() == KeyCode.DOWN ? 1 : key.getCode() == KeyCode.UP ? -1 : 0;
        if (step != 0) {
            list.getSelectionModel().select(Math.max(0, list.getSelectionModel().getSelectedIndex() + step));
            list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - 4));
        } else if (key.getCode() == KeyCode.ESCAPE) {
            popup.hide();
        } else if (key.getCode() != KeyCode.ENTER) {
            return;
        } else if (answered.equals(query.getText())) {
            choose(list.getSelectionModel().getSelectedItem());
        } else {
            pickWhenAnswered = true;
        }
        key.consume();
    }

    private void choose(@Nullable Choice<T> choice) {
        if (choice != null && popup.isShowing()) {
            if (stays) {
                picked.setText("Added " + choice.title() + ". Add another, or press Escape.");
                query.requestFocus();
                query.selectAll();
            } else {
                popup.hide();
            }
            pick.accept(choice.value());
        }
    }

    private final class ChoiceCell extends ListCell<Choice<T>> {
        private final Label title = Controls.rigid(new Label());
        private final Label detail = Controls.label("", Styles.TEXT_MUTED, Styles.TEXT_SMALL);
        private final HBox line = Controls.row(title, detail);

        ChoiceCell() {
            setPrefWidth(0);
            // A double click picks once.
            setOnMouseClicked(click -> choose(click.getClickCount() == 2 ? null : getItem()));
        }

        @Override
        protected void updateItem(@Nullable Choice<T> choice, boolean empty) {
            super.updateItem(choice, empty);
            setGraphic(choice == null ? null : line);
            if (choice != null) {
                title.setText(choice.title());
                title.setGraphic(choice.swatch().map(Pictures::swatch).orElse(null));
                detail.setText(choice.detail());
            }
        }
    }
}
