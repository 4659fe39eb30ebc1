package app.turnstone.ui.window;

import app.turnstone.ui.controls.Controls;
import app.turnstone.ui.controls.Lists;
import app.turnstone.ui.shell.CurrentMap;
import app.turnstone.workspace.History;
import app.turnstone.workspace.OpenMap;
import app.turnstone.workspace.Workspace;
import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import org.jspecify.annotations.Nullable;

/** The undo steps; choosing one goes there. */
final class HistoryPanel {
    private final ListView<String> steps = new ListView<>();
    private boolean following;

    HistoryPanel(CurrentMap currentMap, Workspace workspace) {
        steps.setId("history");
        steps.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        Lists.cells(steps, (cell, name) -> {
            boolean undone = currentMap
                    .map()
                    .filter(open -> cell.getIndex() > open.history().position())
                    .isPresent();
            boolean saved = currentMap
                    .map()
                    .flatMap(open -> open.history().steps().stream()
                            .skip(cell.getIndex())
                            .findFirst())
                    .filter(History.Step::saved)
                    .isPresent();
            Label label = undone ? Controls.label(name, Styles.TEXT_SUBTLE, Styles.TEXT_ITALIC) : new Label(name);
            cell.setGraphic(
                    saved
                            ? Controls.row(label, Controls.label("saved here", Styles.ACCENT, Styles.TEXT_SMALL))
                            : label);
        });
        steps.getSelectionModel().selectedIndexProperty().addListener((property, before, index) -> {
            if (!following && index.intValue() >= 0) {
                Platform.runLater(() -> workspace.jumpTo(index.intValue()));
            }
        });
        currentMap.mapProperty().addListener((property, before, now) -> {
            if (now == null || before == null || before.history() != now.history()) {
                follow(now == null ? null : now.history());
            }
        });
        follow(currentMap.map().map(OpenMap::history).orElse(null));
    }

    Node node() {
        return steps;
    }

    private void follow(@Nullable History history) {
        following = true;
        List<String> names = history == null
                ? List.of()
                : history.steps().stream().map(History.Step::name).toList();
        if (!names.equals(steps.getItems())) {
            steps.getItems().setAll(names);
            steps.scrollTo(names.size());
        }
        steps.getSelectionModel().select(history == null ? -1 : history.position());
        steps.refresh();
        following = false;
    }
}
