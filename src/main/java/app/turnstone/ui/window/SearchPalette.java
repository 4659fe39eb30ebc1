package app.turnstone.ui.window;

import app.turnstone.level.Level;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.Actions.Found;
import app.turnstone.ui.shell.Docks;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.Shell;
import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** Ctrl+K: one field that finds any action, tab, setting or placed thing. */
final class SearchPalette {
    private static final int EACH = 40;

    private final Shell shell;
    private final TextField query = new TextField();
    private final ListView<Found> results = new ListView<>();
    private final StackPane backdrop;
    private final Latest<List<Found>> search;
    private @Nullable Node focusBefore;
    private boolean openWhenFound;

    SearchPalette(Shell shell) {
        this.shell = shell;
        search = shell.tasks().latest(this::show);
        query.setId("palette-query");
        query.setPromptText("Type to find an action, a setting or a placed thing");
        query.textProperty().addListener((property, before, text) -> find(text));
        query.setOnKeyPressed(this::keyPressed);
        results.setFocusTraversable(false);
        results.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        results.setPlaceholder(Controls.label("Nothing found", Styles.TEXT_MUTED));
        results.setOnMouseClicked(event -> openSelected());
        Controls.cells(
                results,
                (cell, found) -> cell.setGraphic(Controls.row(
                        new Label(found.title()),
                        Controls.spacer(),
                        Controls.label(found.detail(), Styles.TEXT_MUTED))));
        VBox box = new VBox(8, query, results);
        box.getStyleClass().add("palette");
        box.setMaxSize(620, 400);
        backdrop = new StackPane(box);
        backdrop.getStyleClass().add("palette-backdrop");
        backdrop.setVisible(false);
        backdrop.setOnMousePressed(event -> {
            if (event.getTarget() == backdrop) {
                close();
            }
        });
    }

    Node node() {
        return backdrop;
    }

    void open() {
        focusBefore = backdrop.getScene().getFocusOwner();
        backdrop.setVisible(true);
        query.clear();
        find("");
        query.requestFocus();
    }

    private void close() {
        search.drop();
        openWhenFound = false;
        results.getItems().clear();
        backdrop.setVisible(false);
        if (focusBefore != null) {
            focusBefore.requestFocus();
        }
    }

    private void find(String text) {
        String[] words = StringUtils.split(text.replace('_', ' '));
        Predicate<String> matches = title -> Stream.of(words).allMatch(word -> Strings.CI.contains(title, word));
        List<Found> own = Stream.concat(actions(), tabs())
                .filter(found -> matches.test(found.title()))
                .toList();
        List<Actions.Searcher> searchers = words.length == 0 || shell.map().isEmpty()
                ? List.of()
                : shell.actions().searchers();
        Level level = shell.level();
        search.request(() -> Stream.concat(
                        own.stream(),
                        searchers.stream()
                                .flatMap(searcher ->
                                        searcher.search(level, matches).limit(EACH)))
                .sorted(Comparator.comparing(found -> !Strings.CI.startsWith(found.title(), text.strip())))
                .toList());
    }

    private Stream<Found> actions() {
        return shell.actions().all().stream()
                .filter(action -> action.enabled().getValue())
                .map(action -> new Found(
                        action.label(),
                        action.keys() == null ? action.group() : action.keys().getDisplayText(),
                        () -> shell.actions().perform(action)));
    }

    private Stream<Found> tabs() {
        return Stream.of(Docks.Area.values())
                .filter(area -> shell.hasMap().get())
                .flatMap(area -> shell.docks().pane(area).getTabs().stream()
                        .map(tab -> String.valueOf(tab.getUserData()))
                        .map(title -> new Found(
                                title + (area == Docks.Area.MAIN ? " tab" : " panel"),
                                "Window",
                                () -> shell.docks().show(title))));
    }

    private void show(List<Found> found) {
        results.getItems().setAll(found);
        select(0);
        if (openWhenFound) {
            openSelected();
        }
    }

    private void keyPressed(KeyEvent event) {
        switch (event.getCode()) {
            case ESCAPE -> close();
            case ENTER -> openSelected();
            case DOWN -> select(results.getSelectionModel().getSelectedIndex() + 1);
            case UP -> select(results.getSelectionModel().getSelectedIndex() - 1);
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void select(int index) {
        int row = Math.floorMod(index, Math.max(1, results.getItems().size()));
        results.getSelectionModel().select(row);
        results.scrollTo(Math.max(0, row - 5));
    }

    /** Someone who types fast presses Enter before the last letter's results are in. */
    private void openSelected() {
        openWhenFound = !search.isIdle();
        Found found = results.getSelectionModel().getSelectedItem();
        if (!openWhenFound && found != null) {
            close();
            shell.attempt(found.open());
        }
    }
}
