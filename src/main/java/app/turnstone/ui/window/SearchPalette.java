package app.turnstone.ui.window;

import app.turnstone.base.Query;
import app.turnstone.level.Level;
import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Lists;
import app.turnstone.ui.shell.Actions;
import app.turnstone.ui.shell.Actions.Found;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.ui.shell.Dock;
import app.turnstone.ui.shell.Docks;
import app.turnstone.ui.shell.Latest;
import app.turnstone.ui.shell.MenuGroup;
import app.turnstone.ui.shell.Notices;
import app.turnstone.ui.shell.Tasks;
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
import org.jspecify.annotations.Nullable;

/** Ctrl+K: one field that finds any action, tab, setting or placed thing. */
final class SearchPalette {
    private static final int EACH = 40;

    private final CurrentMap currentMap;
    private final Notices notices;
    private final Docks docks;
    private final Actions actions;
    private final TextField query = new TextField();
    private final ListView<Found> results = new ListView<>();
    private final VBox box = new VBox(8, query, results);
    private final StackPane backdrop = new StackPane();
    private final Latest<List<Found>> search;
    private @Nullable Node focusBefore;
    private boolean openWhenFound;

    SearchPalette(CurrentMap currentMap, Tasks tasks, Notices notices, Docks docks, Actions actions) {
        this.currentMap = currentMap;
        this.notices = notices;
        this.docks = docks;
        this.actions = actions;
        search = tasks.latest(this::show);
        query.setId("palette-query");
        query.setPromptText("Type to find an action, a setting or a placed thing");
        query.textProperty().addListener((property, before, text) -> find(text));
        query.setOnKeyPressed(this::keyPressed);
        results.setFocusTraversable(false);
        results.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        results.setPlaceholder(Controls.label("Nothing found", Styles.TEXT_MUTED));
        results.setOnMouseClicked(event -> openSelected());
        Lists.cells(
                results,
                (cell, found) -> cell.setGraphic(Controls.row(
                        new Label(found.title()),
                        Controls.spacer(),
                        Controls.label(found.detail(), Styles.TEXT_MUTED))));
        box.getStyleClass().add("palette");
        box.setMaxSize(620, 400);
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
        // Only now, since JavaFX also styles what is hidden.
        backdrop.getChildren().setAll(box);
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
        Query typed = Query.of(text);
        Predicate<String> matches = typed::matches;
        List<Found> own = Stream.concat(actions(), tabs())
                .filter(found -> matches.test(found.title()))
                .toList();
        List<Actions.Searcher> searchers =
                text.isBlank() || currentMap.map().isEmpty() ? List.of() : actions.searchers();
        Level level = currentMap.level();
        search.request(() -> Stream.concat(
                        own.stream(),
                        searchers.stream()
                                .flatMap(searcher ->
                                        searcher.search(level, matches).limit(EACH)))
                .sorted(Comparator.comparing(found -> typed.fit(found.title(), "")))
                .toList());
    }

    private Stream<Found> actions() {
        return actions.all().stream()
                .filter(action -> action.enabled().getValue())
                .map(action -> new Found(
                        action.label(),
                        action.keys() == null
                                ? action.id().group().label()
                                : action.keys().getDisplayText(),
                        () -> actions.perform(action)));
    }

    private Stream<Found> tabs() {
        return docks.all().stream()
                .filter(dock -> currentMap.hasMap().get())
                .map(dock ->
                        new Found(docks.title(dock) + kindOf(dock), MenuGroup.WINDOW.label(), () -> docks.show(dock)));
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
            notices.attempt(found.open());
        }
    }

    private static String kindOf(Dock dock) {
        if (dock.parent().isPresent()) {
            return " page";
        }
        return dock.area() == Docks.Area.MAIN ? " tab" : " panel";
    }
}
